// expect: sample=AC small=WA large=WA
// Narrows the lines until nothing changes, and takes a puzzle that is still open for an ambiguous one.

import { readCases } from '../../problems/_kit/input.ts';
import { formatAnswers } from '../../problems/_kit/output.ts';
import { formatAnswer, readClues } from '../../problems/skyscrapers/format.ts';
import { isSingle, tallest } from '../../problems/skyscrapers/heights.ts';
import { narrowLine } from '../../problems/skyscrapers/line.ts';
import { blankNotes, type Clues, inRows, linesOf, notesOn } from '../../problems/skyscrapers/puzzle.ts';
import type { Answer } from '../../problems/skyscrapers/solver.ts';

function solve(clues: Clues): Answer {
  const notes = blankNotes(clues.length / 4);
  for (let before = ''; before !== notes.join(); ) {
    before = notes.join();
    for (const line of linesOf(clues)) {
      const narrowed = narrowLine(notesOn(line, notes), line.front, line.back);
      for (const [place, square] of line.squares.entries()) notes[square] = narrowed[place] ?? 0;
    }
  }
  if (notes.includes(0)) return 'IMPOSSIBLE';
  return notes.every(isSingle) ? inRows(notes.map(tallest)) : 'AMBIGUOUS';
}

console.log(formatAnswers(readCases(readClues).map(solve).map(formatAnswer)));
