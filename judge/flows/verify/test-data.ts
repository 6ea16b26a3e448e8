import { rmSync } from 'node:fs';
import { compareFiles } from '../../check/compare.ts';
import { withLimits } from '../../engine/default-limits.ts';
import { generate } from '../../engine/inputs.ts';
import { judgeOutput } from '../../engine/run-job.ts';
import type { Session } from '../../engine/session.ts';
import { hashOfFile } from '../../files/hash.ts';
import { cacheFolder, isInside, shownPath } from '../../files/places.ts';
import type { Comparison } from '../../model/judging.ts';
import type { LimitedProblem } from '../../model/problem.ts';
import { needsAnswer, type Test } from '../../model/test.ts';
import type { Remark, Verification } from '../../model/verification.ts';
import { counted, shellLine } from '../../model/wording.ts';
import { problemWord } from '../targets/problem-word.ts';
import type { Trials } from './trials.ts';

const FAULTS_SHOWN = 10;

const SAME_BYTES: Comparison = {
  rules: 'kattis',
  caseSensitive: true,
  spaceSensitive: true,
  tolerance: null,
};

/** By its file, unless that is only the cache's. */
export function nameOf({ input, name, recipe }: Test): string {
  return typeof input === 'string' && !(recipe && isInside(cacheFolder(), input)) ? shownPath(input) : name;
}

type Fault = string | Pick<Remark, 'message' | 'advice'> | undefined;

/** One finding for each of the first faults, or a single one to say that there is none. */
function tally(topic: Remark['topic'], faults: Fault[], allRight: string): Remark[] {
  const found = faults.filter((message) => message !== undefined);
  if (found.length === 0) return faults.length > 0 ? [{ topic, status: 'ok', message: allRight }] : [];
  const more = found.length - FAULTS_SHOWN;
  const shown = more > 1 ? [...found.slice(0, FAULTS_SHOWN), `and ${more} more like these`] : found;
  return shown.map((fault) => ({
    topic,
    status: 'failed',
    ...(typeof fault === 'string' ? { message: fault } : fault),
  }));
}

function asUnknown(remark: Remark): Remark {
  return remark.status === 'failed' ? { ...remark, status: 'unknown' } : remark;
}

export async function checkInputs(
  session: Session,
  trials: Trials,
  { tests, format, verification }: LimitedProblem,
): Promise<Remark[]> {
  const missing = tests.flatMap((test) => (test.recipe ? [] : (test.missing ?? [])));
  const checked = tests.filter((test) => !test.missing && test.validators?.length);
  const refusals = await Promise.all(
    checked.map(async (test) => {
      const reason = await trials.refusal(test.validators ?? [], session.scratch.fileOf(test.input));
      return reason && `${nameOf(test)} is invalid: ${reason}`;
    }),
  );
  const hasValidator = verification?.unchecked.length || tests.some((test) => test.validators?.length);
  return [
    // A package that is only read may be a partial copy of one that is in order.
    ...(format === 'workspace' || format === 'loose'
      ? tally('inputs', missing, '')
      : tally('inputs', missing, '').map(asUnknown)),
    ...tally('inputs', refusals, `${counted(refusals.length, 'input')} valid`),
    ...(hasValidator
      ? []
      : [{ topic: 'inputs', status: 'remark', message: 'there is no validator' } as const]),
  ];
}

export async function checkKnownInputs(
  trials: Trials,
  { knownInputs, unchecked }: Verification,
): Promise<Remark[]> {
  const faults = knownInputs.map(async ({ input, validators, valid }) => {
    const reason = await trials.refusal(validators, input);
    if (valid) return reason && `${shownPath(input)} is meant to be valid: ${reason}`;
    return reason ? undefined : `${shownPath(input)} is meant to be invalid, but no validator refuses it`;
  });
  const remarks = tally(
    'inputs',
    await Promise.all(faults),
    `${counted(faults.length, 'known input')} ruled as declared`,
  );
  // The validator that refuses it may be one that cannot be run.
  return unchecked.length > 0 ? remarks.map(asUnknown) : remarks;
}

export function checkAnswers(problem: LimitedProblem): Remark[] {
  const faults = problem.tests.filter(needsAnswer).map((test): Fault => {
    if (test.answer !== null) return undefined;
    const path = test.answerTarget && shownPath(test.answerTarget);
    const advice = path
      ? ({ kind: 'write-answers', path, problem: problemWord(problem) } as const)
      : undefined;
    return { message: `${nameOf(test)} has no expected answer.`, advice };
  });
  return tally('answers', faults, 'every input has one');
}

/** A recipe that could not be tried is not known to be at fault. */
export function checkRecipes({ tests }: LimitedProblem): Remark[] {
  const faults = (wereTried: boolean) =>
    tests.flatMap(({ recipe, toMake, missing }) => (recipe && !toMake === wereTried && missing) || []);
  return [...tally('generator', faults(true), ''), ...tally('generator', faults(false), '').map(asUnknown)];
}

/** Whether the inputs that problem.yaml gives a seed for come out the same again. */
export async function checkGenerated(session: Session, problem: LimitedProblem): Promise<Remark[]> {
  if (problem.format !== 'workspace' && problem.format !== 'loose') return [];
  const generated = problem.tests.filter((test) => test.recipe && !test.missing);
  const calls = generated.flatMap((test) =>
    test.recipe?.generator ? { test, ...test.recipe.generator } : [],
  );
  if (calls.length < generated.length)
    return tally('generator', ['problem.yaml gives seeds, but there is no generator'], '');
  const faults = calls.map(async ({ test, source, args }) => {
    const fresh = session.scratch.path('generated');
    const failure = await generate(session, await session.buildForJury(source, 'generator'), args, fresh);
    if (failure) return `the generator failed for ${test.name}: ${failure}`;
    const { outcome } = compareFiles(session.scratch.fileOf(test.input), fresh, SAME_BYTES);
    rmSync(fresh);
    if (outcome === 'accepted') return undefined;
    if (nameOf(test) === test.name) return `the seed of ${test.name} gives another input each time`;
    const command = shellLine(['judge', 'generate', problemWord(problem)]);
    return `${nameOf(test)} is not what its seed gives. Make it again with: ${command}`;
  });
  return tally(
    'generator',
    await Promise.all(faults),
    `${counted(faults.length, 'input')} the same from the seed`,
  );
}

export async function checkKnownOutputs(
  session: Session,
  trials: Trials,
  { knownOutputs }: Verification,
): Promise<Remark[]> {
  const faults = knownOutputs.map(async ({ test, output, outcome }) => {
    const checkerResult = await trials.ruling(test, hashOfFile(output), () =>
      judgeOutput(session, withLimits(test), output),
    );
    if (checkerResult?.outcome === outcome) return undefined;
    return `${shownPath(output)} should be ${outcome === 'broken' ? 'a judge error' : outcome}${checkerResult?.message ? `: ${checkerResult.message}` : ''}`;
  });
  return tally(
    'checker',
    await Promise.all(faults),
    `${counted(faults.length, 'known output')} ruled as declared`,
  );
}
