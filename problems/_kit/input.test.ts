import { expect, test } from 'vitest';
import { decode, integer, parseCases, quote } from './input.ts';

const words = (lines) => lines.words();

test('blank lines, any line ends and runs of spaces do not matter', () => {
  expect(parseCases('\uFEFF2\r\n\r\n a \t b \rc\n\n', words)).toEqual([['a', 'b'], ['c']]);
});

test.each([
  ['UTF-8', Buffer.from('1\né')],
  ['UTF-16LE', Buffer.from('\uFEFF1\né', 'utf16le')],
  ['UTF-16LE without a mark', Buffer.from('1\né', 'utf16le')],
  ['UTF-16BE', Buffer.from('\uFEFF1\né', 'utf16le').swap16()],
  ['UTF-16BE without a mark', Buffer.from('1\né', 'utf16le').swap16()],
])('%s is decoded', (_, bytes) => {
  expect(decode(bytes)).toBe('1\né');
});

test.each([
  [' \n', 'the input is empty, but must start with the number of cases'],
  ['two\na\nb', 'the number of cases must be an integer, not "two"'],
  ['4\na\nb\nc\nd', 'the number of cases must be from 1 to 3, not "4"'],
  ['2\na', 'Case #2: the input ends too early'],
  ['1\na\nb', 'the input goes on after case #1, the last that it announces'],
])('%j is malformed', (text, message) => {
  expect(() => parseCases(text, words, 3)).toThrow(message);
});

test.each(['1.0', '1e1', '0x1', '1,000', ''])('%j is not an integer', (word) => {
  expect(() => integer(word, 'N', 0, 9999)).toThrow('N must be an integer');
});

test('quoted input is short and cannot steer a terminal', () => {
  expect(quote('\x1b[2J')).toBe('"\\u001b[2J"');
  expect(quote('\x9b2J\u200b')).toBe('"\\u{9b}2J\\u{200b}"');
  expect(quote('x'.repeat(99))).toBe(`"${'x'.repeat(30)}…"`);
});
