// Measures case splitting on a copy of github.com/google/coding-competitions-archive.
// Usage: npx tsx judge/dev/split-survey.ts ARCHIVE [--list]
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { casesIn } from '../cases/answer-cases.ts';
import type { Split, SplitResult } from '../cases/cut.ts';
import { caseSize, readCase, writeCases } from '../cases/extract.ts';
import { ShapeError } from '../cases/shape.ts';
import { splitInput } from '../cases/split.ts';

const FIRST_SET = join('data', 'secret', 'subtask1', '1.in');
const EXCERPT_SIZES = [2, 3, 5, 10];
const OUTCOMES = ['certain', 'likely', 'ambiguous', 'unknown', 'certain, wrong', 'likely, wrong'] as const;
type Outcome = (typeof OUTCOMES)[number];

const [archive = '', flag] = process.argv.slice(2);
const firstSets = existsSync(archive) ? filesBelow(archive).filter((path) => path.endsWith(FIRST_SET)) : [];
if (firstSets.length === 0) {
  console.error('Give the path of a copy of the Code Jam archive: split-survey.ts ARCHIVE [--list]');
  process.exit(2);
}

const table: Record<string, Record<string, number>> = {};
const scratch = mkdtempSync(join(tmpdir(), 'split-survey-'));
try {
  for (const firstSet of firstSets) surveyProblem(firstSet);
} finally {
  rmSync(scratch, { recursive: true });
}
console.table(table);

function surveyProblem(firstSet: string): void {
  const inputs = filesBelow(firstSet.slice(0, -FIRST_SET.length)).filter((path) =>
    /(\.in|_sample_ts\d+_input\.txt)$/.test(path),
  );
  const caseCount = casesInAnswer(firstSet);
  const split = splitInput(firstSet, { caseCount, evidence: inputs });
  record('first sets', firstSet, split);
  if (split.kind !== 'split') return;
  record('first sets, file alone', firstSet, splitInput(firstSet), split);

  // The first set's shape is the reference for everything else of the problem.
  for (const path of inputs.filter((each) => each !== firstSet)) {
    const reference = splitByStatedShape(path, split.shape);
    const result = splitInput(path, { caseCount: casesInAnswer(path), evidence: inputs });
    if (reference) {
      record('other inputs', path, result, reference);
      record('other inputs, file alone', path, splitInput(path), reference);
      continue;
    }
    // The first set may hold only a special kind of case. Then the wider shape must cut it alike.
    record('inputs with another shape', path, result);
    const recut = result.kind === 'split' && splitByStatedShape(firstSet, result.shape);
    if (recut) record('first sets, against that shape', firstSet, split, recut);
  }
  for (const size of EXCERPT_SIZES.filter((each) => each < split.count)) {
    const excerpt = join(scratch, 'excerpt.in');
    const first = Math.ceil((split.count - size) / 2);
    writeCases(firstSet, split, [{ first, last: first + size - 1 }], excerpt);
    const result = splitInput(excerpt, { caseCount: size });
    record(`${size} cases, file alone`, firstSet, result, splitByStatedShape(excerpt, split.shape), excerpt);
    rmSync(excerpt);
  }
}

function record(row: string, source: string, result: SplitResult, reference?: Split, path = source): void {
  let outcome: Outcome = result.kind === 'split' ? (result.certain ? 'certain' : 'likely') : result.kind;
  if (result.kind === 'split' && reference && !cutsAlike(path, result, reference)) {
    outcome = result.certain ? 'certain, wrong' : 'likely, wrong';
  }
  table[row] ??= Object.fromEntries(['files', ...OUTCOMES].map((column) => [column, 0]));
  for (const column of ['files', outcome]) table[row][column] = (table[row][column] ?? 0) + 1;
  if (flag !== '--list') return;
  const detail =
    result.kind === 'split' ? result.shape : result.kind === 'unknown' ? result.reason : result.shapes;
  console.log([row, outcome, relative(archive, source), detail].join('\t'));
}

/** Compares where the cases end, minding only on which side of a cut the values fall. */
function cutsAlike(path: string, one: Split, other: Split): boolean {
  if (one.count !== other.count) return false;
  const textOf = (split: Split, number: number) => readCase(path, split, number, Infinity).text.trim();
  for (let number = 1; number <= one.count; number++) {
    if (caseSize(one, number) !== caseSize(other, number) && textOf(one, number) !== textOf(other, number)) {
      return false;
    }
  }
  return true;
}

function splitByStatedShape(path: string, shape: string): Split | undefined {
  try {
    const result = splitInput(path, { shape });
    return result.kind === 'split' ? result : undefined;
  } catch (error) {
    if (error instanceof ShapeError) return undefined;
    throw error;
  }
}

function casesInAnswer(input: string): number | undefined {
  const answer = input.replace(/\.in$/, '.ans').replace(/_input\.txt$/, '_output.txt');
  return existsSync(answer) ? casesIn(answer)?.count : undefined;
}

function filesBelow(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .sort()
    .map((name) => join(folder, name));
}
