import type { Worded } from './library/worded.ts';
import type * as events from './model/events.ts';
import type * as judging from './model/judging.ts';
import type * as results from './model/result.ts';
import type * as stressing from './model/stress.ts';
import type * as timing from './model/timing.ts';

export { extractCase } from './flows/case.ts';
export { doctor } from './flows/doctor.ts';
export type { GetRequest } from './flows/get.ts';
export { type ListRequest, listProblems } from './flows/list.ts';
export type { RunRequest } from './flows/run/plan.ts';
export type { StressRequest } from './flows/stress/stress.ts';
export type { TimeRequest } from './flows/time/time.ts';
export type { VerifyRequest } from './flows/verify/verify.ts';
export { check, getProblems, run, stress, time, verify, watch } from './library/flows.ts';
export type { Diagnostic } from './model/diagnostic.ts';
export { Interrupted, JudgeError, UnavailableError, UsageError } from './model/errors.ts';
export type { SessionEvent } from './model/events.ts';
export type { CaseChecker, CaseTally, CheckedCase, Difference } from './model/judging.ts';
export type { Limits } from './model/limits.ts';
export type { Problem, Test } from './model/problem.ts';
export type { Score } from './model/result.ts';
export type { StressEvent } from './model/stress.ts';
export type { Verdict } from './model/verdict.ts';
export type { Finding, VerifyEvent } from './model/verification.ts';

export type CheckerResult = Worded<judging.CheckerResult>;
/** @deprecated The earlier name of `CheckerResult`. */
export type Ruling = CheckerResult;
export type RunEvent = Worded<events.RunEvent>;
export type WatchEvent = Worded<events.WatchEvent>;
export type TestResult = Worded<results.TestResult>;
export type SolutionResult = Worded<results.SolutionResult>;
export type StressResult = Worded<stressing.StressResult>;
export type Timing = Worded<timing.Timing>;
