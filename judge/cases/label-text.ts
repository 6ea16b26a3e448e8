import type { LabelFault } from '../model/diagnostic.ts';

// `Case #n:` labels in a text that is already in memory. labels.ts finds them in a file of any size.

const LABEL = /^[ \t]*case[ \t]+#(\d+):/gim;
const SLOPPY_LABEL = /^\s*case[ \t]*#?\d+:/i;

export interface CaseText {
  number: number;
  /** All that follows the label, white space included. */
  text: string;
}

export function beginsWithLabel(text: string): boolean {
  return text.trimStart().search(LABEL) === 0;
}

export function withoutLabel(line: string): string {
  return line.replace(SLOPPY_LABEL, '').trim();
}

/** The text with its row of labels counting from `first`. */
export function renumbered(text: string, first: number): string {
  let [due, number] = [Number.NaN, first];
  return text.replace(LABEL, (label, digits) => {
    if (number > first && Number(digits) !== due) return label;
    due = Number(digits) + 1;
    return label.replace(digits, `${number++}`);
  });
}

/** The case that a checker's message speaks of, as "wrong answer (test case 3)" does. */
export function caseNamedIn(message: string): number | undefined {
  const number = /\bcase #?(\d+)\b/i.exec(message)?.[1];
  return number === undefined ? undefined : Number(number);
}

/** Cuts a text at its labels. One that is out of the row starts a case only if `startsCase` says so. */
export function splitAtLabels(
  text: string,
  startsCase: (number: number, within: number) => boolean = () => true,
): { preamble: string; cases: CaseText[] } {
  const labels: { number: number; at: number; end: number }[] = [];
  for (const { 0: label, 1: digits, index: at } of text.matchAll(LABEL)) {
    const number = Number(digits);
    const within = labels.at(-1)?.number;
    if (within === undefined || number === within + 1 || startsCase(number, within))
      labels.push({ number, at, end: at + label.length });
  }
  return {
    preamble: text.slice(0, labels[0]?.at).trim(),
    cases: labels.map(({ number, end }, index) => ({ number, text: text.slice(end, labels[index + 1]?.at) })),
  };
}

/** How the start of an output misspells the label with which the answer starts, if it does. */
export function firstLabelFault(answer: string, output: string): LabelFault | undefined {
  const unspaced = /^case\s+#1:\S/i;
  if (!/^case\s+#1:/i.test(answer)) return undefined;
  if (/^case\s*#?0\b/i.test(output)) return 'from-zero';
  if (/^case\s*\d/i.test(output)) return 'no-hash';
  if (unspaced.test(output) && !unspaced.test(answer)) return 'no-space';
  return beginsWithLabel(output) ? undefined : 'absent';
}
