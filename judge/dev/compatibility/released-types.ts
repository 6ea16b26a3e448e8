// What the release's library gives, as its users' code reads it. Unions of words are wide, since they may grow.

export type Limits = { timeMs: number; memoryMb: number; outputMb: number };
export type CaseTally = { total: number; failed: number[] };
export type Difference = Record<'before' | 'expected' | 'actual', string[]> & {
  case: number | null;
  message: string;
  input?: string[];
};
type Remarks = { differences?: Difference[]; hints?: string[]; score?: number; scoreMultiplier?: number };
export type Ruling = Remarks & { outcome: string; message: string | null; cases?: CaseTally };
export type CheckedCase = { number: number | null; input: string; expected: string; actual: string };

export type Verdict = 'AC' | 'WA' | 'TLE' | 'MLE' | 'OLE' | 'RE' | 'CE' | 'JE' | 'SK';
export type TestResult = Remarks &
  Record<'cpuMs' | 'wallMs' | 'memoryMb', number | null> & {
    name: string;
    set: string;
    verdict: Verdict;
    message: string | null;
    limits: Limits;
    cases: CaseTally | null;
    stderr?: string;
    output?: string[];
    callMs?: number[];
    exchanges?: { from: string; text: string }[];
    failingCase?: Record<'input' | 'rerun', string[]> &
      Partial<Record<'output' | 'answer', string[]>> & { number: number; certain: boolean };
  };
type Points = { earned: number; possible: number | null };
export type Score = Points & { sets: (Points & { name: string })[] };
type About = {
  problem: string;
  solution: string;
  build: { language: string | null; wallMs: number | null } | null;
};
export type SolutionResult = About & {
  verdict: Verdict;
  message: string | null;
  score: Score | null;
  complete: boolean;
  tests: TestResult[];
};

type TestData = string | { parts: string[] } | { text: string };
export type Test = {
  name: string;
  set: string;
  input: TestData;
  answer: TestData | null;
  limits: Partial<Limits>;
};
export type Problem = Record<'name' | 'title' | 'format' | 'folder', string> & { tests: Test[] };
type ArchiveEntry = Record<'path' | 'contest' | 'round' | 'slug', string> & { year: number };
export type Listing =
  | { problems: Problem[] }
  | { entries: (ArchiveEntry & { title: string; folder: string | null; solved: boolean })[] };
export type Download = ArchiveEntry & { folder: string; isNew: boolean; name: string };

export type Finding = Record<'problem' | 'topic' | 'status' | 'message', string> & {
  suggestedTimeLimitMs?: number;
};

type HealthCheck = { name: string; isAvailable: boolean; detail: string };
export type Health = {
  languages: (HealthCheck & { endings: string[] })[];
  abilities: HealthCheck[];
  places: Record<'cache' | 'config' | 'data', string>;
};

export type StressResult = Record<'runs' | 'wallMs' | 'nextSeed', number> & {
  result: SolutionResult;
  failure:
    | (Record<'seed' | 'inputBytes' | 'foundBytes', number> & {
        size: number | null;
        cut: Record<'first' | 'last' | 'of', number> | null;
        culprit: string;
        repeatable: boolean;
        input: string;
        saved: { name: string; input: string; answer: string | null; isNew: boolean } | null;
      })
    | null;
};

type Estimate = Record<'value' | 'low' | 'high', number>;
type Ratio = Estimate & { against: string; finding: string };
type Sample = Record<'medianMs' | 'spread' | 'minMs' | 'maxMs', number> &
  Record<'runsMs' | 'outliers', number[]>;
type SizedTime = { size: number; ms: number };
export type Timing = {
  problem: string;
  clock: string;
  runs: number;
  warmups: number;
  baseline: { name: string; savedAt: string } | null;
  warnings: string[];
  solutions: {
    check: SolutionResult;
    rank: number | null;
    startupMs: number | null;
    total: Sample | null;
    tests: (Sample &
      Record<'timeLimitMs' | 'headroom' | 'wallMedianMs', number> & {
        name: string;
        memoryMb: number | null;
      })[];
    versusFastest: Ratio | null;
    versusBaseline: Ratio | null;
    slowCases: {
      test: string;
      total: number;
      method: string;
      typicalMs: number | null;
      slowest: { number: number; ms: number; failure: Verdict | null; preview: string | null }[];
    } | null;
    scaling: {
      timeLimitMs: number;
      points: SizedTime[];
      growth: { name: string; exponent: Estimate | null; curve: SizedTime[] } | null;
      projection: { size: number; ms: Estimate; isMeasured: boolean; outlook: string } | null;
    } | null;
  }[];
};

// Each event's fields, by its type.
export type SessionEvents = { note: { text: string }; progress: { text: string } };
export type RunEvents = SessionEvents & {
  start: About & { sources: string[]; tests: { name: string; limits: Limits }[]; defaults: string[] };
  test: { test: TestResult };
  result: { result: SolutionResult };
};
export type WatchEvents = RunEvents & {
  changed: { paths: string[] };
  waiting: { results: SolutionResult[]; error: string | null };
};
export type VerifyEvents = SessionEvents & { finding: { finding: Finding } };
export type StressEvents = SessionEvents & {
  start: { problem: string; solution: string; generator: string; trusted: string | null };
  found: { seed: number };
};
