import type { Tolerance } from '../../model/judging.ts';

// Changes to a right answer, each with the result that it must get.

export interface Damage {
  name: string;
  text: string;
  isRight: boolean;
}

export const OFF_BY_ONE = 'an integer off by one';

const INTEGER = /(?<!\S)-?\d+(?!\S)/g;
const DECIMAL = /(?<!\S)-?\d+\.\d+(?:e[-+]?\d+)?(?!\S)/gi;
const SEARCHED_LENGTH = 200_000;

export function hasDecimals(answer: string): boolean {
  return answer.search(DECIMAL) >= 0;
}

/** Changes the largest number near the start, which a relative tolerance would be likeliest to let through. */
function changeLargest(
  answer: string,
  pattern: RegExp,
  change: (token: string) => string,
): string | undefined {
  let largest: RegExpExecArray | undefined;
  for (const match of answer.matchAll(pattern)) {
    if (!largest || Math.abs(Number(match[0])) > Math.abs(Number(largest[0]))) largest = match;
    if (match.index > SEARCHED_LENGTH) break;
  }
  if (!largest) return undefined;
  return (
    answer.slice(0, largest.index) + change(largest[0]) + answer.slice(largest.index + largest[0].length)
  );
}

function shifted({ absolute, relative }: Tolerance, share: number): (token: string) => string {
  return (token) => {
    const value = Number(token);
    return (value + share * Math.max(absolute ?? 0, (relative ?? 0) * Math.abs(value))).toPrecision(17);
  };
}

export function damagesOf(answer: string, tolerance: Tolerance | null): Damage[] {
  const lastCase = answer.lastIndexOf('Case #');
  const changes: [string, string | undefined, boolean][] = [
    [OFF_BY_ONE, changeLargest(answer, INTEGER, (token) => String(BigInt(token) + 1n)), false],
    ['a case dropped', answer.slice(0, Math.max(lastCase, 0)), false],
    ['garbage', answer.replace(/^(Case #1:)[\s\S]*?(?=^Case #2:|$(?![\s\S]))/m, '$1 qwerty uiop\n'), false],
  ];
  if (tolerance) {
    changes.push(
      ['a decimal outside the tolerance', changeLargest(answer, DECIMAL, shifted(tolerance, 1.3)), false],
      ['a decimal inside the tolerance', changeLargest(answer, DECIMAL, shifted(tolerance, 0.9)), true],
    );
  }
  return changes.flatMap(([name, text, isRight]) => (text === undefined ? [] : [{ name, text, isRight }]));
}
