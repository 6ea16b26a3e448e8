import { expect, test } from 'vitest';
import { parseShape } from './parse-shape.ts';
import { formatShape, ShapeError } from './shape.ts';

test.each([
  '1 line',
  '_ N M, N+M-1 lines',
  'N, N*N lines, Q, 2*Q values',
  'N ..., N lines',
  'N, N times (K, K times (_ J, J lines)), 1 line',
  '_ D T, D lines; 1 line',
  '_ N, 3*N lines, blanks count',
])('"%s" is printed as it was written', (text) => {
  expect(formatShape(parseShape(text))).toBe(text);
});

test.each([
  ['  n   m ,2n + m - 1 Lines ', 'n m, 2*n+m-1 lines'],
  ['T; 1 lines', '1 line'],
  ['N…,\nN line', 'N ..., N lines'],
  ['N T, T lines', 'N T, T lines'],
])('%j is read as "%s"', (text, tidy) => {
  expect(formatShape(parseShape(text))).toBe(tidy);
});

test.each([
  ['', 'a step is empty'],
  ['N,, N lines', 'a step is empty'],
  ['3', '"3" is neither a list of names nor a number of lines'],
  ['lines', '"lines" is neither'],
  ['N, M lines', 'no earlier line of the case names M'],
  ['T lines', 'no earlier line of the case names T'],
  ['N, N times (K), K lines', 'no earlier line of the case names K'],
  ['N, N rows', 'did you mean "N lines"?'],
  ['N, N/2 lines', '"N/2" is not an amount'],
  ['N, N+ lines', '"N+" is not an amount'],
  ['N, N times (K, K lines', 'brackets do not match'],
  ['D, D lines; 1 line', 'must name the number of cases T'],
  ['T, T lines; 1 line', 'cannot depend on T'],
  ['T; N; 1 line', 'more than one ";"'],
  ['_ '.repeat(600), 'longer than 1000 characters'],
])('malformed shape %# is refused with its fault', (text, fault) => {
  expect(() => parseShape(text)).toThrow(ShapeError);
  expect(() => parseShape(text)).toThrow(fault);
});
