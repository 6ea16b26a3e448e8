import { demand, integer, readCases } from '../_kit/input.ts';
import { solve } from '../skyscrapers/solver.ts';

readCases((lines) => {
  const words = /^\[\s*\[(.*)\]\s*\]$/.exec(lines.line())?.[1]?.split(',');
  demand(words !== undefined, 'a case is a JSON array that holds the array of clues, as in [[0,3,...]]');
  demand(words.length === 24, `a puzzle has 24 clues, not ${words.length}`);
  demand(!words.some((word) => /^\s*0\d/.test(word)), 'JSON allows no leading zero in a number');
  const answer = solve(words.map((word, index) => integer(word.trim(), `clue ${index + 1}`, 0, 6)));
  demand(typeof answer !== 'string', `a puzzle has exactly one solution, but this one is ${answer}`);
}, 20);
