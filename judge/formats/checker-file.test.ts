import { join } from 'node:path';
import { expect, test } from 'vitest';
import { looksLikeCrash } from '../check/conventions/convention.ts';
import { folderWith } from '../dev/testing/cli.ts';
import { refusal } from '../dev/testing/refusal.ts';
import { checkerAt } from './checker-file.ts';

const conventionOf = (name: string, text: string) =>
  checkerAt(join(folderWith({ [name]: text }), name)).convention;

test.each([
  ['\ufeffexport function check() {}', 'module'],
  ['const f = () => {};\nexport { f as default };', 'module'],
  ['function check(files) {}\ncheck(process.argv);', 'testlib'],
])('the checker %j follows the %s convention', (text, convention) => {
  expect(conventionOf('a.ts', text)).toBe(convention);
});

test.each([
  ['a.ts', 'export function checker() {}'],
  ['a.js', 'function check({ actual }) { return "no"; }'],
  ['a.py', 'def check(output, answer, input):\n    return False'],
])('%s that only defines a function is refused, as it would accept anything: %j', (name, text) => {
  expect(() => conventionOf(name, text)).toThrow(refusal(name));
});

test.each([
  ['WA: line 1: expected 2', false],
  ['Mismatch at output line 1.', false],
  ['Died at /p/check.pl line 1.', true],
  ['/p/check.sh: line 3: x: unbound variable', true],
])("a checker's words %j are a crash: %s", (words, isCrash) => {
  expect(looksLikeCrash(words)).toBe(isCrash);
});
