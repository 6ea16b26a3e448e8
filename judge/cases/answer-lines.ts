import { openText } from '../files/byte-source.ts';
import { sizeOf } from '../files/listing.ts';

// Where the cases start in an answer without `Case #n:`, as far as the answer alone shows that.

const FIRST_LABEL = /^(\D*[a-z]\D*)1(?!\d|\.\d)/i;
const WORD = /^\s*[a-z]/i;

export interface CaseStarts {
  /** The line on which each case starts. */
  starts: number[];
  /** Those lines number the cases, as `Case 1:` and `Scenario #1:` do. */
  isNumbered: boolean;
}

/** The lines of a file that are not blank, with one character for each byte. */
export function filledLines(path: string): string[] {
  const source = openText(path, true, sizeOf(path));
  try {
    source.at(source.start);
    return source
      .text(source.start, source.size)
      .split('\n')
      .filter((line) => /[^\t-\r ]/.test(line));
  } finally {
    source.close();
  }
}

export function looksNumbered(firstLine: string): boolean {
  return FIRST_LABEL.test(firstLine);
}

/** By labels that count from 1, by one line each, or by a word such as YES before each case's numbers. */
export function caseStarts(lines: string[], count: number): CaseStarts | undefined {
  const where = (startsCase: (line: string, number: number) => boolean) => {
    const starts: number[] = [];
    for (const [at, line] of lines.entries()) if (startsCase(line, starts.length + 1)) starts.push(at);
    return starts.length === count && starts[0] === 0 ? starts : undefined;
  };
  const words = FIRST_LABEL.exec(lines[0] ?? '')?.[1];
  const numbered =
    words &&
    where(
      (line, number) => line.startsWith(words) && Number.parseInt(line.slice(words.length), 10) === number,
    );
  const starts = numbered || (where(() => true) ?? where((line) => WORD.test(line)));
  return starts && { starts, isNumbered: Boolean(numbered) };
}

export function linesToBytes(lines: string[]): Buffer {
  return Buffer.from(lines.map((line) => `${line}\n`).join(''), 'latin1');
}
