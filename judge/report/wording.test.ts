import { expect, test } from 'vitest';
import { withAdvice } from './advice.ts';
import { hintsOf } from './diagnostics.ts';

// Other tests assert on Diagnostics. These few show how the ones that hold data are worded.

test('a hint gives the facts of its diagnostic', () => {
  const diagnostics = [
    { kind: 'letter-case', case: 2, isIgnored: true },
    { kind: 'case-label', fault: 'from-zero' },
    { kind: 'close-numbers', error: 3e-8, hasTolerance: true },
    { kind: 'input-encoding', isUtf16: false, hasBom: true, hasCrlf: true },
    { kind: 'last-case', last: 56, total: 100, canLocate: true },
    { kind: 'missing-library', name: 'numpy', command: 'pip install numpy' },
    { kind: 'leaking-state', case: 3, alone: 'right' },
    { kind: 'leaking-state', case: 1, alone: 'different' },
    { kind: 'times-add-up', case: 7, ms: 1250 },
  ];
  expect(hintsOf({ diagnostics })).toMatchInlineSnapshot(`
    [
      "Only the letter case differs. It is ignored for A to Z only.",
      "Cases are numbered from 1, not from 0.",
      "The numbers agree to 1e-7, which is outside the tolerance. Are enough digits printed?",
      "The input starts with a BOM and has CRLF line ends, and the solution gets its bytes unchanged.",
      "The last case printed was #56 of 100. --locate finds the case at fault.",
      "numpy was not found. If it is a library, install it: pip install numpy",
      "Alone, case #3 gets the right answer. State is probably leaking between cases: reset it for each one.",
      "Alone, case #1 gets another answer. The program probably reads past the end of that case, or uses a value that it never set.",
      "No case that was run is too slow alone, so their times add up. The slowest is #7, with 1.25 s.",
    ]
  `);
});

test('advice follows the cause, and its command can be pasted into a shell', () => {
  const advice = { kind: 'write-answers', path: 'large.out', problem: 'bus stops' };
  expect(withAdvice('large.in has no expected answer.', advice)).toMatchInlineSnapshot(`
    "large.in has no expected answer.
    Add large.out, or write it from a trusted solution: judge verify 'bus stops' --write-answers"
  `);
});
