import type { BareSource, ProgramSource, SourceOptions } from './schema/source.ts';

export type { SourceOptions };

/** A program whose language, files and options are settled. Its paths are full ones. */
export interface Source extends BareSource {
  /** Its own files, and the user's other files that they name. */
  files: SourceFile[];
  /** Where a file that appeared would be one of them. A packed source, whose files never change, has none. */
  awaited?: string[];
}

export interface SourceFile {
  path: string;
  /** SHA-256 of the content, in hex. */
  hash: string;
  /** No import names it, only a word that may mean it. */
  isMention?: boolean | undefined;
  /** It is reached by a full path, so a copy of the program would load this very file. */
  isFixed?: boolean;
}

export function isResolved(program: ProgramSource | Source): program is Source {
  return 'main' in program;
}

/** The same program as it is tried on a test on which it crashed, if it is. */
export function sourceAfterCrash(source: Source): Source | undefined {
  const { languageAfterCrash: language, ...options } = source.options;
  return language === undefined
    ? undefined
    : { ...source, language, options: { ...options, dialect: 'python2' } };
}
