import { isFile } from '../../files/listing.ts';
import { shownPath } from '../../files/places.ts';
import { decodeText, readEnd } from '../../files/text.ts';
import { UsageError } from '../../model/errors.ts';
import { suggest } from '../../model/names.ts';
import type { Attempt, Expectation } from '../../model/problem.ts';
import type { SolutionResult } from '../../model/result.ts';
import { overallVerdict, VERDICTS } from '../../model/verdict.ts';

const HEADER_LINES = 10;
const DECLARATION = /^\W*expect:\s*(.*?)[\s*/}-]*$/i;

/** `set` is undefined for the whole result. */
interface Claim {
  set: string | undefined;
  verdicts: string[];
}

function breachOf({ set, verdicts }: Claim, result: SolutionResult): string | null {
  const tests = result.tests.filter((test) => set === undefined || test.set === set);
  if (set !== undefined && tests.length === 0) {
    return `declares a set ${set} that does not exist. ${suggest(
      set,
      result.tests.map((test) => test.set),
    )}`;
  }
  const verdict = set === undefined || result.verdict === 'CE' ? result.verdict : overallVerdict(tests);
  return verdicts.includes(verdict)
    ? null
    : `gets ${verdict}${set ? ` on ${set}` : ''}, not ${verdicts.join(' or ')}`;
}

/** Reads `AC`, `TLE|MLE` or `small=AC large=TLE`. `origin` is named in an error. */
function parseExpectation(description: string, origin: string): Expectation {
  const claims = description.split(/[\s,]+/).map((word): Claim => {
    const split = word.lastIndexOf('=');
    const verdicts = word
      .slice(split + 1)
      .toUpperCase()
      .split('|');
    const unknown = verdicts.find((verdict) => !VERDICTS.some((known) => known === verdict));
    if (unknown !== undefined) {
      throw new UsageError(`${origin}: "${unknown}" is no verdict. Choose from: ${VERDICTS.join(', ')}.`);
    }
    return { set: split < 0 ? undefined : word.slice(0, split), verdicts };
  });
  const declared = claims.map(({ verdicts }) => verdicts.join('|'));
  return {
    description,
    speed: declared.includes('TLE') ? 'slow' : declared.every((verdict) => verdict === 'AC') ? 'fast' : null,
    breach: (result) => claims.map((claim) => breachOf(claim, result)).find(Boolean) ?? null,
  };
}

/** What a source declares in a comment at its top: `// expect: WA`. */
function declaredExpectation(path: string): Expectation | null {
  const lines = decodeText(readEnd(path, 'head', 4096))
    .split('\n')
    .slice(0, HEADER_LINES);
  const index = lines.findIndex((line) => DECLARATION.test(line));
  const description = DECLARATION.exec(lines[index] ?? '')?.[1];
  return description === undefined ? null : parseExpectation(description, `${shownPath(path)}:${index + 1}`);
}

/** A problem's own solution must be accepted; its other attempts say what they expect. */
export function attemptsOf(solution: string | undefined, others: string[]): Attempt[] {
  const own = solution ? [{ source: { path: solution }, expectation: parseExpectation('AC', solution) }] : [];
  return [
    ...own,
    ...others.map((path) => ({
      source: { path },
      // Read on demand, so that a slip in one attempt's comment keeps no other from being judged.
      get expectation() {
        return isFile(path) ? declaredExpectation(path) : null;
      },
    })),
  ];
}
