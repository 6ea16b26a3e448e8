import type { ProgramSource } from './program.ts';

/** One run of a generator, in an empty folder. One that reads its own files gets them by `amongOwnFiles`. */
export interface GeneratorCall {
  source: ProgramSource;
  args: string[];
  /** The arguments of further tries, in order, should it fail. */
  retries?: string[][];
  /** The names under which it may leave the input in its folder. If it leaves none, the input is what it prints. */
  inputFiles?: string[];
  /** It names its inputs itself. The test stands for all whose file matches this, and the first group is their name. */
  inputPattern?: string;
  /** What its folder must be called. */
  folderName?: string;
  /** Files of the package that it finds in its folder, by their names there. */
  files?: Record<string, string>;
  /** Its stderr is left under this name. */
  stderrFile?: string;
  /** The name under which it may leave the answer, which no solution then has to make. */
  answerFile?: string;
  /** The name under which it may leave a test's settings. They come too late, so arguments among them are refused. */
  settingsFile?: string;
  /** Files that go before and after what it gives. */
  header?: string;
  footer?: string;
}

export type TestPart = 'input' | 'answer';

/** How a test's input and answer are made. The engine runs it, and stores them by content. */
export interface TestRecipe {
  /** The file that states it, for messages. */
  statedIn: string;
  generator?: GeneratorCall;
  /** It is built and run as any solution of the problem, under generous limits, and its output is the answer. */
  solution?: ProgramSource;
  /** Regular expressions that the files should match somewhere. `source` is JavaScript's, for the flags `ms`. */
  patterns?: { part: TestPart; stated: string; source: string }[];
  /** SHA-256 of the files as the jury made them, and the file that says so. */
  published?: { statedIn: string } & Partial<Record<TestPart, string>>;
}
