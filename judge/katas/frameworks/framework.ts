import type { Family } from '../families.ts';
import type { ReportFormat } from '../reports/reports.ts';

/** A test framework: how its tests are known, how they are joined, built and run, and what report they give. */
export interface Framework {
  name: string;
  family: Family;
  /** Matches the code of a file of its tests. */
  sign: RegExp;
  /** Ordinary programs show this sign too. */
  isSignWeak?: boolean;
  /** A name stands for one of our runners, which load the files themselves: see toolchains/katas/recipe.ts. */
  runner: 'javascript' | 'python' | 'ruby' | 'java' | Project;
  /** Left out, it prints the protocol of Codewars. */
  report?: ReportFormat;
  /** For each run. `report` is the file for a report that is not printed. */
  args?(run: { report: string; seed: number }): string[];
  /** What it prints by itself, where its report is a file. The rest was printed by the kata. */
  noise?: RegExp;
  /** These would leave the other tests out, and are blanked. */
  focusMarks?: RegExp;
  /** Exercism blanks these, so that every test runs. */
  skipMarks?: RegExp;
}

/** Builds copies of a kata's files with the framework's own tools. */
export interface Project {
  join(kata: KataCopies, tools: Tools): Joined;
  /** Left out, the language's own command starts it. `{out}` and `{main}` are filled in. */
  run?(tools: Tools): string[];
  /** For its runs. */
  variables?: Record<string, string>;
  /** For what a compiler says when something is not installed, the sentence that tells how to get it. */
  absent?: [RegExp, (name: string, output: string) => string][];
  /** Matches the start of a compiler's output where the first error is one of syntax. */
  syntaxError: RegExp;
}

/** The folder of a build below which each copy has its file's full path. */
export const COPIES = 'copies';

export interface Copy {
  /** The user's file. */
  path: string;
  /** Where it goes in the build. The copies lie to each other as the files do. */
  copy: string;
  code: string;
}

export interface KataCopies {
  solution: Copy;
  /** The solution's own Copy, where one file holds both. */
  tests: Copy;
  preloaded: Copy | undefined;
  /** These three, and the files that they use. */
  all: Copy[];
  /** Whether the tests name the solution's file, or its header. */
  importsSolution: boolean;
  out: string;
}

export interface Tools {
  tests: string;
  compiler: string;
  /** The language's own commands. */
  compile(sources: string[]): string[];
  run: string[];
  classPath: string[];
  variables: Record<string, string>;
  find(tool: string): string | undefined;
}

export interface Joined {
  /** The text of each file to write, by its full path. */
  files: Record<string, string>;
  /** A part that is slow to build and seldom changes. The folder `product` that it makes is cached under `key`. */
  library?: { command: string[]; key: string; product: string };
  /** Each runs in the build's folder. */
  commands: string[][];
  /** Tried after a compile error. If it builds, the fault is this machine's, for that reason. */
  excuse?: { command: string[]; reason: string } | undefined;
  variables?: Record<string, string | undefined>;
  /** The value of `{main}`. */
  main?: string;
}

export function needs(what: string, install: string): string {
  return `The tests need ${what}, which was not found: ${install}`;
}

export function written(copies: Copy[], text = (file: Copy) => file.code): Joined['files'] {
  return Object.fromEntries(copies.map((file) => [file.copy, text(file)]));
}
