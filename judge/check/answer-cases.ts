import { openText } from './byte-source.ts';
import { countCases, headerBefore, headerFrom, startsWithCase } from './headers.ts';

/** The number of cases in an answer or output file, or undefined if it has no `Case #n:` form. */
export function casesIn(path: string): { count: number; last: number } | undefined {
  const source = openText(path, true);
  try {
    if (!startsWithCase(source)) return undefined;
    return { count: countCases(source), last: headerBefore(source, source.size, source.start)?.number ?? 1 };
  } finally {
    source.close();
  }
}

/** One case of an answer or output, renumbered as the only one. Undefined if it is not there. */
export function caseAlone(path: string, number: number, newNumber = 1): Buffer | undefined {
  const source = openText(path, true);
  try {
    let header = headerFrom(source, source.start);
    while (header && header.number !== number) header = headerFrom(source, header.at + 1);
    if (!header) return undefined;
    const end = headerFrom(source, header.at + 1)?.at ?? source.size;
    return Buffer.from(source.text(header.at, end).replace(/\d+/, String(newNumber)), 'latin1');
  } finally {
    source.close();
  }
}
