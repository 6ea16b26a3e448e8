import { basename, isAbsolute } from 'node:path';
import { assetPath } from '../../assets.ts';
import { ignoresCase, spacingOf } from '../../check/compare.ts';
import { UNBUFFERED } from '../../check/unbuffered.ts';
import { judgeOutput } from '../../engine/run-job.ts';
import { isFile } from '../../files/listing.ts';
import { shownPath, withSlashes } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import { UnavailableError } from '../../model/errors.ts';
import {
  type Checker,
  type Comparison,
  type Convention,
  checkersOf,
  type Judging,
} from '../../model/judging.ts';
import { getOrCreate } from '../../model/maps.ts';
import type { Problem } from '../../model/problem.ts';
import type { Test } from '../../model/test.ts';
import { filesOf } from '../../sources/main-file.ts';
import { type Draft, inexpressible } from './package.ts';
import { addProgram, addScripts, HERE, portable } from './programs.ts';

// The format's default validator knows no line breaks, and its own validators know one convention. kit/ has the rest.

const FOLDER = 'output_validators/validator';
const SAME_AS: Partial<Record<Convention, Convention>> = { tps: 'cms', module: 'kattis' };
const KNOWN = [
  'kattis',
  'testlib',
  'cms',
  'sinol',
  'dmoj',
  'hustoj',
  'qduoj',
  'cph',
  'google',
  'google-status',
];

function judgesOf({ tests }: Problem): Checker[] {
  const judgings = new Set(tests.map(({ task }) => task.judging));
  return [...judgings].flatMap((judging) =>
    [judging.kind === 'interact' ? judging.interactor : [], checkersOf(judging)].flat(),
  );
}

const textOf = ({ source }: Pick<Checker, 'source'>) => (isFile(source.path) ? readText(source.path) : '');

/** Whether a checker may give a part of a test's points, in a problem whose subtasks count that. */
export function hasPartialPoints(problem: Problem): boolean {
  const judges = judgesOf(problem);
  const scoring = judges.find((judge) => /\bquitp\s*\(|\b_points\b/.test(textOf(judge)));
  if (scoring)
    throw inexpressible(problem, `the points that ${shownPath(scoring.source.path)} gives by quitp`);
  const mayGivePart = (judge: Checker) =>
    /^(cms|tps|sinol)$/.test(judge.convention) || /\b_pc\s*\(/.test(textOf(judge));
  return problem.scoring.kind === 'subtasks' && judges.some(mayGivePart);
}

/** For kit/compare_output.py. */
export function comparisonRules(comparison: Comparison) {
  const { rules, tolerance } = comparison;
  if (rules === 'values') return { spacing: rules, tolerance };
  const letterCase = { withCases: ignoresCase(comparison, true), without: ignoresCase(comparison, false) };
  return {
    spacing: spacingOf(comparison),
    tolerance,
    asDoubles: rules === 'kattis',
    ignoresCase: letterCase,
  };
}

function flagsFor(judging: Judging): string[] | undefined {
  if (judging.kind !== 'compare') return undefined;
  const { spacing, tolerance, asDoubles, ignoresCase } = comparisonRules(judging.comparison);
  const isPlain = /^(free|bytes)$/.test(spacing) && (!tolerance || (asDoubles && !tolerance.exactIntegers));
  if (!isPlain || ignoresCase?.withCases !== ignoresCase?.without) return undefined;
  const bounds = (['absolute', 'relative'] as const).flatMap((kind) =>
    typeof tolerance?.[kind] === 'number' ? [`float_${kind}_tolerance`, `${tolerance[kind]}`] : [],
  );
  return [
    ignoresCase?.without ? [] : 'case_sensitive',
    spacing === 'bytes' ? 'space_change_sensitive' : [],
    bounds,
  ].flat();
}

/** Here a wrong guess at a checker's convention is a judge error. There it would accept anything. */
async function demandKnownConvention({ session, problem }: Draft): Promise<void> {
  const test = problem.tests.find(
    ({ task }) =>
      task.judging.kind === 'check' && checkersOf(task.judging).some(({ isUnstated }) => isUnstated),
  );
  const result = test?.answer && (await judgeOutput(session, test, session.scratch.fileOf(test.answer)));
  if (result && result.outcome === 'broken')
    throw new UnavailableError(result.message ?? 'The checker fails.');
}

/** The flags with which the default validator judges every test as it is judged here, if there are any. */
export function defaultValidatorFlags({ tests }: Problem): string[] | undefined {
  const [flags, ...others] = tests.map(({ task }) => flagsFor(task.judging));
  return others.every((other) => other?.join() === flags?.join()) ? flags : undefined;
}

/** Gives the `output_validator_flags` of a test that is worth so many points. */
export async function addOutputValidator(draft: Draft, hasParts: boolean) {
  const { problem, files } = draft;
  await demandKnownConvention(draft);

  const programs = new Map<string, Promise<ReturnType<typeof addProgram>>>();
  async function callOf({
    source,
    convention: stated,
    leadingArgs = [],
    args = [],
    reads = [],
    isUnbuffered,
  }: Checker) {
    const convention = SAME_AS[stated] ?? stated;
    if (!KNOWN.includes(convention))
      throw inexpressible(problem, `a checker of the ${convention} convention`);
    const { run } = await getOrCreate(programs, JSON.stringify(source), async () => {
      const loadsFiles = leadingArgs.some((arg) => isAbsolute(arg));
      const program = await portable(draft, source, loadsFiles);
      const text = textOf({ source });
      const data = reads.flatMap(filesOf).filter((file) => loadsFiles || text.includes(basename(file.path)));
      for (const file of data.filter(({ path }) => !path.includes('__pycache__')))
        if (!program.files.has(file.name)) program.files.set(withSlashes(file.name), file.path);
      return addProgram(draft, FOLDER, program);
    });
    const leading = leadingArgs.map((arg) => (isAbsolute(arg) ? `${HERE}/${basename(arg)}` : arg));
    return { command: [...(isUnbuffered ? UNBUFFERED : []), ...run, ...leading], convention, args };
  }
  const partial = hasParts ? 'counts' : problem.scoring.kind === 'none' ? 'rejects' : 'unsupported';
  async function ruleOf(judging: Judging) {
    if (judging.kind === 'compare') return { compare: comparisonRules(judging.comparison), partial };
    const interactor = judging.kind === 'interact' ? await callOf(judging.interactor) : undefined;
    return { interactor, checkers: await Promise.all(checkersOf(judging).map(callOf)), partial };
  }

  const stated = new Map<Judging, string>();
  for (const { judging } of problem.tests.map(({ task }) => task))
    if (!stated.has(judging)) stated.set(judging, JSON.stringify(await ruleOf(judging)));
  const rules = [...new Set(stated.values())];
  files.set(`${FOLDER}/rules.json`, { text: `[\n${rules.join(',\n')}\n]\n` });
  for (const script of ['judge_output.py', 'compare_output.py'])
    files.set(`${FOLDER}/${script}`, assetPath(`flows/export/kit/${script}`));
  const builds = (await Promise.all(programs.values())).flatMap((program) => program.builds);
  addScripts(draft, FOLDER, builds, 'exec python3 -B "$here/judge_output.py" "$@"');
  return ({ task }: Test, points = 0) => {
    const rule = rules.indexOf(stated.get(task.judging) ?? '');
    if (hasParts) return `${rule} ${points}`;
    return rules.length > 1 ? `${rule}` : undefined;
  };
}
