import type { CheckerResult, Convention } from './judging.ts';
import type { Limits } from './limits.ts';
import type { ProgramSource } from './program.ts';
import type { Score, SolutionResult, TestResult } from './result.ts';
import type { Task } from './task.ts';

/** A file's path, the parts of a split file in order, or text that has no file of its own. */
export type TestData = string | { parts: string[] } | { text: string };

export interface Test {
  name: string;
  /** What `--set` selects by, besides the name. */
  set: string;
  input: TestData;
  /** Null if there is none. The test is then SK, unless an interactor judges it. */
  answer: TestData | null;
  /** Why the test cannot run. It is then SK, and the result incomplete. */
  missing?: string;
  /** It is run and shown, but the problem's verdict does not hang on it. */
  ignored?: boolean;
  /** Those that the problem states; defaults fill the rest. */
  limits: Partial<Limits>;
  task: Task;
  /** Arguments for the solution. */
  args?: string[];
  /** A folder whose files the solution finds in its working folder. */
  filesFolder?: string;
  /** Where `judge verify --write-answers` puts the answer. */
  answerTarget?: string;
  /** The generator's arguments that reproduce the input. */
  generatedBy?: string[];
  validators?: Validator[];
  /** Holds a checker's result to the format's own rules, such as the range of its score. */
  review?(checkerResult: CheckerResult): CheckerResult;
}

/** A test with every limit filled in. */
export interface LimitedTest extends Test {
  limits: Limits;
}

/** Reads an input on stdin and tells by its exit code whether it is valid. */
export interface Validator {
  source: ProgramSource;
  args: string[];
  validCodes: number[];
  /** A folder whose files it finds in its working folder. */
  filesFolder?: string;
}

/** A solution that comes with the problem. */
export interface Attempt {
  source: ProgramSource;
  /** Null if it declares nothing, as a user's own attempt need not. */
  expectation: Expectation | null;
}

export interface Expectation {
  /** As declared: `AC`, `small=AC large=TLE`, `wrong_answer`. */
  description: string;
  /** `fast`: it is accepted on every test. `slow`: it runs out of time on some. */
  speed: 'fast' | 'slow' | null;
  /** Where a package is more exact than `speed` about what bounds the time limit. */
  timing?: Timing;
  /** How the result departs from the declaration, or null if it does not. */
  breach(result: SolutionResult): string | null;
}

/** Each function picks some tests by their name. */
export interface Timing {
  /** On all of these the attempt bounds the time limit from below. */
  fastOn: ((testName: string) => boolean)[];
  /** The slowest test of each bounds it from above. */
  slowOn: ((testName: string) => boolean)[];
}

/** Run as `generator SEED [SIZE] [ARGS...]`; prints one input. */
export interface Generator {
  source: ProgramSource;
  sizes: { min?: number; stress?: number; max?: number };
}

export interface Problem {
  /** The slug, or the folder's or file's name. */
  name: string;
  title: string;
  format: 'workspace' | 'loose' | 'kattis' | 'polygon' | 'codejam';
  folder: string;
  tests: Test[];
  /** Every test that the problem has, where `tests` holds a choice of them. */
  allTests?: Test[];
  /** How a test that is added to the problem would be limited, judged and validated. */
  newTest: Pick<Test, 'limits' | 'task' | 'validators'>;
  /** Where a new test's files go. */
  placeTest(name: string): { input: string; answer: string };
  /** The problem's own solution. */
  solution: ProgramSource | null;
  attempts: Attempt[];
  /** What the problem asks of every solution's build: a kata's driver, a package's included files. */
  solutionBuild?: Pick<
    ProgramSource,
    'driver' | 'includeFolder' | 'includedMains' | 'constants' | 'flagsByLanguage' | 'maxSourceKb'
  >;
  /** Why a solution in this row of the language table is not allowed, or null. */
  refuseLanguage?(language: string): string | null;
  generator?: Generator;
  /** The shape of a case, in the notation of docs/case-shapes.md. */
  caseShape?: string;
  statement?: string;
  /** The result of every test goes in; one that did not run is SK. */
  score?(tests: TestResult[]): Score;
  /** For tests without a time limit: gives one from the slowest run of the `fast` attempts. */
  deriveTimeLimit?(slowestMs: number): number;
  /** `fast` attempts stay under the limit divided by `fast`; `slow` ones exceed it times `slow`. */
  timeMargins?: { fast: number; slow: number };
  /** Inputs that are no tests, to try the validators with. */
  knownInputs?: { input: string; validators: Validator[]; valid: boolean }[];
  /** Outputs on which the result is known, to try the checker with. */
  knownOutputs?: { test: Test; output: string; outcome: CheckerResult['outcome'] }[];
  /** The problem's path in Google's archive, under which solving it is recorded. */
  archivePath?: string;
  /** What `judge verify` should check and cannot, such as a validator in a language that is not supported. */
  unchecked?: string[];
  /** What the user should know of how the problem was read. */
  notes?: string[];
}

export interface LimitedProblem extends Problem {
  tests: LimitedTest[];
  /** The limits that nobody stated. */
  defaults: ('time' | 'memory')[];
}

/** A problem as its package gives it, before it has a place for the user's own tests. */
export type PackagedProblem = Omit<Problem, 'placeTest'>;

/** What the command line changes about a problem. */
export interface Overrides {
  /** Only the tests of these sets, or with these names. */
  sets?: string[];
  limits?: Partial<Limits>;
  tolerance?: number;
  checker?: string;
  interactor?: string;
  convention?: Convention;
}

/** An interactor needs no answer, unless a checker reads what it leaves. */
export function needsAnswer({ missing, task: { judging } }: Test): boolean {
  return !missing && (judging.kind !== 'interact' || judging.checker !== undefined);
}
