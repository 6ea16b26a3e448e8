import { extname, join, parse } from 'node:path';
import { filesAt, filesIn, isFile, listFolder } from '../../files/listing.ts';
import { readEnd } from '../../files/text.ts';
import type { Problem } from '../../model/problem.ts';
import type { ProgramSource } from '../../model/program.ts';
import { cppStandardFlag } from '../cpp-standard.ts';
import type { Package } from './problem-yaml.ts';

// A package's programs, and its names for languages.

/** The format's codes that differ from the rows of the language table. */
const ROWS_OF_CODE = new Map([
  ['bash', ['shell']],
  ['cgmp', ['c']],
  ['cppgmp', ['cpp']],
  ['javaalgs4', ['java']],
  ['python3', ['python', 'pypy']],
  ['python3numpy', ['python']],
]);

export const README = /^readme(.*\.(md|markdown|txt|rst|org|adoc|tex|html|pdf))?$/i;
const NO_PROGRAM = /^-|^__pycache__$|~$|\.(md|txt|ya?ml|h|hpp|class|o|pyc)$/i;
const DEFAULT_ENTRY_POINT = /^(__main__\.py|Main\.java|[Mm]ain\.kt|main\.(js|lisp|cl|php))$/;
const HOLDS_CONSTANTS = /^(include|generators|submissions|(input|input_format|output)_validators?)$/;

/** The format leaves them to the judge; these are Kattis's own. */
const STANDARDS = { cpp: [cppStandardFlag(23)] };

export function rowsOf(code: string): string[] {
  return ROWS_OF_CODE.get(code) ?? [code];
}

/** The programs in a folder, each a file or a folder. */
export function programsIn(folder: string): string[] {
  const { files, folders } = listFolder(folder);
  return [...files, ...folders]
    .filter((name) => !NO_PROGRAM.test(name) && !README.test(name))
    .sort()
    .map((name) => join(folder, name));
}

export function hasName(program: string, name: string): boolean {
  return parse(program).base === name || parse(program).name === name;
}

function constantsOf({ constants, folder }: Package): ProgramSource['constants'] {
  if (Object.keys(constants).length === 0) return undefined;
  // The format fills them into its example submissions, but BAPCtools does not.
  const isForBapctools = isFile(join(folder, 'generators', 'generators.yaml'));
  const within = listFolder(folder).folders.filter(
    (name) => HOLDS_CONSTANTS.test(name) && !(isForBapctools && name === 'submissions'),
  );
  return { values: constants, within: within.map((name) => join(folder, name)) };
}

/** In this format `.pl` is Prolog, unless the file itself asks for Perl. */
function isProlog(path: string): boolean {
  const files = filesAt(path);
  const asksForPerl = (file: string) => /^#!.*perl/.test(readEnd(file, 'head', 200).toString('latin1'));
  return (
    files.every((file) => extname(file) === '.pl' && isFile(file) && !asksForPerl(file)) && files.length > 0
  );
}

export function sourceAt(pack: Package, path: string): ProgramSource {
  const languages = isProlog(path) ? ['prolog'] : undefined;
  return { path, constants: constantsOf(pack), languages, flagsByLanguage: STANDARDS };
}

/**
 * The included files that are drivers. The format's table names them for some languages. In one language's
 * own folder, `main` also counts where the table is silent, and in legacy packages, whose tools went by that.
 */
function includedMains({ isLegacy }: Package, include: string, code: string): string[] {
  const goesByMain = code !== 'default' && (isLegacy || !code.startsWith('python'));
  const isMain = (name: string) => DEFAULT_ENTRY_POINT.test(name) || (goesByMain && /^main\./i.test(name));
  return filesIn(join(include, code), isMain);
}

/** Included files, the limit on the source's size and the allowed languages. */
export function solutionRules(pack: Package): Pick<Problem, 'solutionBuild' | 'allowedLanguages'> {
  const { languages, maxSourceKb } = pack;
  const include = join(pack.folder, 'include');
  const codes = listFolder(include).folders;
  // Of two codes for one language, the first wins.
  const folders = codes.toReversed().flatMap((code) => rowsOf(code).map((row) => [row, join(include, code)]));
  return {
    solutionBuild: {
      includeFolders: Object.fromEntries(folders),
      includedMains: codes.flatMap((code) => includedMains(pack, include, code)),
      constants: constantsOf(pack),
      flagsByLanguage: STANDARDS,
      maxSourceKb,
      // Kattis has Python 2, and a JavaScript shell with `readline`.
      dialects: ['python2', 'codeforces-javascript'],
    },
    allowedLanguages: languages?.flatMap(rowsOf),
  };
}
