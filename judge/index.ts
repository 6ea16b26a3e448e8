import type * as library from './library/flows.ts';
import type { releasedProblem, releasedTest } from './library/released-problem.ts';
import type { Worded } from './library/worded.ts';
import type * as events from './model/events.ts';
import type * as judging from './model/judging.ts';
import type * as results from './model/result.ts';
import type * as stressing from './model/stress.ts';
import type * as timing from './model/timing.ts';

export * from './library/flows.ts';
export { type JudgeRequest, judge, loadProblem } from './library/problems.ts';
export type { Diagnostic } from './model/diagnostic.ts';
export { Interrupted, JudgeError, UnavailableError, UsageError } from './model/errors.ts';
export type { SessionEvent } from './model/events.ts';
export type { CaseChecker, CaseTally, CheckedCase, Difference } from './model/judging.ts';
export type { Limits } from './model/limits.ts';
export type { Score } from './model/result.ts';
export type { StressEvent } from './model/stress.ts';
export type { Verdict } from './model/verdict.ts';
export type { Finding, VerifyEvent } from './model/verification.ts';

export type Problem = ReturnType<typeof releasedProblem>;
export type Test = ReturnType<typeof releasedTest>;
type RequestOf<Name extends keyof typeof library> = NonNullable<Parameters<(typeof library)[Name]>[0]>;

export type RunRequest = RequestOf<'run'>;
export type VerifyRequest = RequestOf<'verify'>;
export type StressRequest = RequestOf<'stress'>;
export type SolveRequest = RequestOf<'solve'>;
export type TimeRequest = RequestOf<'time'>;
export type GetRequest = RequestOf<'getProblems'>;
export type ListRequest = RequestOf<'listProblems'>;
export type CheckerResult = Worded<judging.CheckerResult>;
/** @deprecated The earlier name of `CheckerResult`. */
export type Ruling = CheckerResult;
export type RunEvent = Worded<events.RunEvent>;
export type WatchEvent = Worded<events.WatchEvent>;
export type TestResult = Worded<results.TestResult>;
export type SolutionResult = Worded<results.SolutionResult>;
export type StressResult = Worded<stressing.StressResult>;
export type Timing = Worded<timing.Timing>;
