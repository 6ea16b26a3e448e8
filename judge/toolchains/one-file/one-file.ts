import { extname, join } from 'node:path';
import { shownPath } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import { UsageError } from '../../model/errors.ts';
import type { Family, Program } from '../../model/program.ts';
import type { BuildReport } from '../../model/result.ts';
import type { Recipe } from '../cached-build.ts';
import { inlineHeaders } from './c.ts';
import type { Inlined } from './includes.ts';
import { inlinePythonModules } from './python.ts';
import { inlineRust } from './rust.ts';

// Makes one source of a program that has built, and the user's own files that it uses.

export interface OneFile extends Inlined {
  language: string;
  extension: string;
  /** How a line becomes a comment. */
  comment: string;
}

interface Built {
  recipe: Recipe;
  program: Program;
  report: BuildReport;
  scratchFile: string;
}

type Joiner = (built: Built) => Promise<Partial<OneFile>>;

/** A build of JavaScript or TypeScript is one file already. */
const builtScript: Joiner = async ({ program: { values: { out = '', main = '' } = {} } }) => ({
  text: readText(join(out, main)).replace(/^\/\/# sourceMappingURL=.*\n/m, ''),
  language: 'javascript',
  extension: extname(main) === '.mjs' ? '.mjs' : '.js',
});

const JOINERS: Partial<Record<Family, Joiner>> = {
  bundle: builtScript,
  gcc: ({ recipe, scratchFile }) => inlineHeaders(recipe, scratchFile),
  python: async ({ recipe }) => ({ text: await inlinePythonModules(recipe) }),
  rust: async ({ recipe, report: { assumptions = [] } }) => ({
    text: await inlineRust(
      recipe,
      assumptions.some(({ kind }) => kind === 'project'),
    ),
  }),
};

/**
 * A compiler says when the bundle lacks a file. A script would miss one only on the test that loads it,
 * and one with a full path not before it is submitted.
 */
function refuseLoadedFiles({ source, toolchain: { language, run } }: Recipe, hasJoiner: boolean): void {
  if (!run.some((word) => word.includes('{source}'))) return;
  const loaded = source.files.filter(
    ({ path, isMention, isFixed }) =>
      path !== source.main && (isMention ? isFixed && readText(source.main).includes(path) : !hasJoiner),
  );
  if (loaded.length === 0) return;
  throw new UsageError(
    `${shownPath(source.main)} loads ${loaded.map(({ path }) => shownPath(path)).join(', ')}, which cannot be bundled in ${language.label}. Paste the code into the source.`,
  );
}

/** A source in a language with no joiner is taken as it is. */
export async function toOneFile(built: Built): Promise<OneFile> {
  const { source, toolchain } = built.recipe;
  const {
    name,
    family,
    extensions,
    usualExtension = extensions[0] ?? '',
    lineComment = '//',
  } = toolchain.language;
  // The importer that goes into a bundle is for Python 3.
  const joiner = family && name !== 'python2' ? JOINERS[family] : undefined;
  refuseLoadedFiles(built.recipe, joiner !== undefined);
  const asItIs = {
    text: readText(source.main),
    leftOut: [],
    language: name,
    extension: usualExtension,
    comment: lineComment,
  };
  return { ...asItIs, ...(await joiner?.(built)) };
}
