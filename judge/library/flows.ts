import { extractCase as caseFlow } from '../flows/case.ts';
import { check as checkFlow } from '../flows/check.ts';
import { doctor as doctorFlow } from '../flows/doctor.ts';
import { getProblems as getFlow } from '../flows/get.ts';
import { grade as gradeFlow } from '../flows/grade/grade.ts';
import { type ListRequest, listProblems as listFlow } from '../flows/list.ts';
import { run as runFlow } from '../flows/run/run.ts';
import { solve as solveFlow } from '../flows/solve/solve.ts';
import { stress as stressFlow } from '../flows/stress/stress.ts';
import { time as timeFlow } from '../flows/time/time.ts';
import { verify as verifyFlow } from '../flows/verify/verify.ts';
import { watch as watchFlow } from '../flows/watch/watch.ts';
import type { Listener, SessionEvent } from '../model/events.ts';
import type { Leniency } from '../model/judging.ts';
import type { CaseRange } from '../model/result.ts';
import { warningsOf } from '../report/timing/warnings.ts';
import { type CallOptions, call, libraryFlow } from './calls.ts';
import { releasedProblem } from './released-problem.ts';
import { worded } from './worded.ts';

export const run = libraryFlow(runFlow);
export const watch = libraryFlow(watchFlow);
export const grade = libraryFlow(gradeFlow);
export const verify = libraryFlow(verifyFlow);
export const stress = libraryFlow(stressFlow);
export const solve = libraryFlow(solveFlow);
export const time = libraryFlow(async (...args: Parameters<typeof timeFlow>) => {
  const timing = await timeFlow(...args);
  return { ...timing, warnings: warningsOf(timing) };
});
export const getProblems = libraryFlow(getFlow);

export function check(
  expected: string,
  actual: string,
  tolerance?: number,
  signal?: AbortSignal,
  options: CallOptions & Leniency = {},
) {
  return call(options, () => checkFlow(expected, actual, { ...options, tolerance }, signal)).then(worded);
}

export function extractCase(
  path: string,
  cases: number | CaseRange,
  emit?: Listener<SessionEvent>,
  options: CallOptions = {},
) {
  return call(options, () => caseFlow(path, cases, emit));
}

export async function listProblems(request: ListRequest & CallOptions = { words: [] }) {
  const listing = await call(request, () => listFlow(request));
  return 'problems' in listing ? { ...listing, problems: listing.problems.map(releasedProblem) } : listing;
}

export function doctor(options: CallOptions = {}) {
  return call(options, doctorFlow);
}
