import type { LimitedTest } from './problem.ts';
import type { ProgramSource } from './program.ts';
import type { Task } from './task.ts';

// A Job that names its files by content. It means the same on every machine and on every day.

export interface Content {
  /** SHA-256, in hex. */
  hash: string;
  size: number;
}

/** Starts each path of a parcel's value, which then counts from the parcel's root. No real argument can hold it. */
export const PARCEL_ROOT = '\0/';

/** A value and the files that it names. */
export interface Parcel<Value> {
  value: Value;
  files: (Content & { path: string; isExecutable: boolean })[];
}

/** What decides no verdict, or travels on its own. */
type LeftOut = 'name' | 'set' | 'ignored' | 'missing' | 'validators' | 'answerTarget' | 'generatedBy';

export interface PackedTest {
  input: Content;
  answer: Content | null;
  task: Parcel<Task>;
  rules: Parcel<Omit<LimitedTest, LeftOut | 'input' | 'answer' | 'task'>>;
}

export interface PackedJob {
  program: Parcel<ProgramSource>;
  test: PackedTest;
}

export function contentsOf({ task, rules, input, answer }: PackedTest): Content[] {
  return [...task.files, ...rules.files, input, answer ?? []].flat();
}

/** For each program of a job, the rows of the language table that could build it. */
export type Needs = string[][];

/** All that a result owes to the place where it was found. */
export interface Machine {
  name: string;
  cpu: string;
  /** Of jamjudge's own code. */
  version: string;
  isConfined: boolean;
  /** For each installed language, a stamp that changes with its tools and their settings. */
  toolchains: Record<string, string>;
}

/** The stamps of the toolchains that the machine would use. Undefined if it lacks one. */
export function toolchainsFor({ toolchains }: Machine, needs: Needs): string[] | undefined {
  const found = needs.flatMap((rows) => rows.flatMap((row) => toolchains[row] ?? []).slice(0, 1));
  return found.length === needs.length ? found : undefined;
}
