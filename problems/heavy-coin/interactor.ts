// interactor INPUT ANSWER FEEDBACK/, in the Kattis convention: stdin and stdout are joined to the solution's.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decode, demand, InputError, integer, parseCases, quote } from '../_kit/input.ts';
import { readSecret, type Secret } from './format.ts';
import { hear, say } from './talk.ts';

const ACCEPTED = 42;
const REJECTED = 43;

function weigh({ coins, heavy }: Secret, words: string[]): string {
  const pan = integer(words[2], 'K', 1, coins);
  const left = integer(words[0], 'A', 1, coins - pan + 1);
  const right = integer(words[1], 'B', 1, coins - pan + 1);
  demand(Math.abs(left - right) >= pan, 'a coin is in both pans');
  const holdsHeavy = (first: number) => first <= heavy && heavy < first + pan;
  if (holdsHeavy(left)) return 'LEFT';
  return holdsHeavy(right) ? 'RIGHT' : 'EVEN';
}

function play(secret: Secret): void {
  say(`${secret.coins} ${secret.weighings}`);
  for (let used = 0; ; used++) {
    const [sign, ...words] = hear();
    demand(sign !== undefined, 'the solution ended without an answer');
    if (sign === '!' && words.length === 1) {
      const named = integer(words[0], 'C', 1, secret.coins);
      demand(named === secret.heavy, `the heavy coin is ${secret.heavy}, not ${named}`);
      return;
    }
    demand(
      sign === '?' && words.length === 3,
      `expected ? A B K or ! C, got ${quote([sign, ...words].join(' '))}`,
    );
    demand(used < secret.weighings, `more than ${secret.weighings} weighings`);
    say(weigh(secret, words));
  }
}

const [input = '', , feedback = ''] = process.argv.slice(2);
// Outside the try: a broken test must crash the interactor, and so be no fault of the solution.
const secrets = parseCases(decode(readFileSync(input)), readSecret);
let number = 0;
try {
  say(String(secrets.length));
  for (const secret of secrets) {
    number++;
    play(secret);
  }
  demand(hear().length === 0, 'there is output after the last answer');
  process.exitCode = ACCEPTED;
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  writeFileSync(join(feedback, 'judgemessage.txt'), `Case #${number}: ${error.message}`);
  process.exitCode = REJECTED;
}
