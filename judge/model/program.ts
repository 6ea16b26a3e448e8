import type { SourceOptions } from './schema/source.ts';

export type { FunctionDriver, Grader, ProgramSource, SuiteDriver } from './schema/source.ts';

/** All that it takes to start a program. */
export interface Runnable {
  /** With `values`, its words may hold those placeholders and the sizes that follow from the memory limit. */
  command: string[];
  values?: Record<string, string>;
  environment?: Record<string, string>;
  /** Runs here and not in a fresh folder. */
  folder?: string;
  /** Its files are copied into the fresh working folder, before the test's own. */
  filesFolder?: string;
  /** The user's files that went into it. */
  sources: string[];
  /** Its compiler may have read other files than those. */
  mayReadMore?: boolean | undefined;
  /** The files and folders that it needs at run time, beyond the system's own. Complete only in the sandbox. */
  reads: string[];
  /** For one that runs where it lies: the folder for a copy of it, should it be saved during the run. */
  snapshot?: string;
}

/** A program that is built. */
export interface Program extends Runnable {
  /** The row of the language table, or null for an executable or a shell command. */
  language: string | null;
  /** The file or folder that it was made from. */
  sourcePath?: string;
  /** The name by which its stack traces call that file, where its compiler wanted another. */
  builtAs?: string | undefined;
  /** A pattern for what its runtime prints when the heap is full, which is MLE and not a crash. */
  outOfMemory?: string;
  /** As in its row of the language table. */
  imitates?: string | undefined;
  /** The files that were submitted to an output-only task. It then has no command. */
  outputs?: string[];
  /** Leads from a bundle's lines back to the user's. */
  sourceMap?: string;
}

/** Chooses a language's finder of imports, and any build steps that a command alone cannot express. */
export type Family = 'gcc' | 'java' | 'go' | 'bundle' | 'python' | 'ruby' | 'perl' | 'haskell' | 'rust';

/** `crash-line`: a crash must name its line. `debugger`: it is to be stepped through. */
export type Purpose = NonNullable<SourceOptions['purpose']>;

interface BuildChange {
  /** Added to `compile`, and taken from it. */
  flags?: string[];
  without?: string[];
  environment?: Record<string, string>;
}

export interface MissingLibrarySign {
  /** Its first group is the library's name. That goes into a command, so it must match only plain letters. */
  sign: RegExp;
  /** The first command whose pattern matches the name installs it. `{name}` stands for the name. */
  installs: [RegExp, string][];
  /** The option that leads to a copy that is installed elsewhere. */
  namedBy?: 'include-path' | 'class-path';
}

/**
 * A row of the language table. A command's first word may list alternatives, as in `g++|clang++`.
 * The placeholders are described in docs/languages.md.
 */
export interface Language {
  name: string;
  label: string;
  extensions: string[];
  /** What its sources end in where another row has that extension, as PyPy's end in `.py`. */
  usualExtension?: string;
  /** Other files that a source may include or import. */
  moduleExtensions?: string[];
  /** Matches the first line of a script that asks for this language. */
  shebang?: RegExp;
  /** Compiles, or for an interpreter checks the syntax. */
  compile?: string[];
  run: string[];
  /** Added to `compile` by `--debug`. */
  debugFlags?: string[];
  /** How it is built for other ends than a verdict. */
  purposes?: Partial<Record<Purpose, BuildChange>>;
  environment?: Record<string, string>;
  /** The user's variables that lead it to libraries, and so are passed on. */
  pathVariables?: string[];
  /** Arguments with which its first tool prints the folders of installed libraries, one on a line. */
  listLibraries?: string[];
  /** What its toolchain says of a library that is not installed. */
  missingLibrary?: MissingLibrarySign[];
  /** Set if it only imitates a toolchain, so that no failure is surely the program's. It says what is missing. */
  imitates?: string;
  /** How to get the toolchain. */
  install: string;
  versionFlag?: string;
  /** A source that does nothing, and that only a broken toolchain fails to build and start. */
  emptyProgram?: string;
  outOfMemory?: RegExp;
  family?: Family;
  /** What starts a comment that runs to the end of the line. Left out, it is `//`. */
  lineComment?: string;
  /** A compiler that spends most of a build on its own start, and can be kept loaded. */
  compiler?: 'javac' | 'kotlinc' | 'mcs' | 'python';
  /**
   * What `compile` reads, where the family does not tell: only the `sources` that the finder gives, or what
   * javac or rustc reports. Left out, it is run every time.
   */
  inputs?: 'sources' | 'java' | 'rust';
  /** Paths below the home folder whose change calls for a new build. */
  settings?: string[];
}
