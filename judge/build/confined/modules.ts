import { basename, dirname, extname, join, relative, sep } from 'node:path';
import { filesAt, isFile, isFolder, listFolder } from '../../files/listing.ts';
import { foldersUpFrom, isInside, shownPath } from '../../files/places.ts';
import { readEnd } from '../../files/text.ts';
import { MB } from '../../model/limits.ts';
import type { Language } from '../../model/program.ts';
import { realPathOf } from '../../process/real-path.ts';
import { CompileError } from '../job.ts';

// Which of the user's files belong to a program. No compiler can be asked, since it would have to see
// them all to answer. So names are read off the source, and only other sources can answer to a name.

const HEADERS = ['.h', '.hh', '.hpp', '.hxx', '.h++', '.inc', '.inl', '.ipp', '.tcc', '.c', '.cc', '.cpp'];
const SCRIPTS = ['.ts', '.mts', '.cts', '.tsx', '.js', '.mjs', '.cjs'];
const NAMING_LINE =
  /^.*\b(include|include_str|import|from|require|require_relative|load|use|mod|path|source|do)\b.*$|^\s*\. .*$/gm;
const QUOTED = /"([^"\n]+)"|'([^'\n]+)'/g;
const BARE = /[\p{L}\d_./:-]+/gu;
const FOLDER_MODULES = ['index', '__init__', 'mod'];
/** Each is a mount of its own. */
const MAX_MODULES = 500;

function endingsOf({ name, family, endings }: Language): string[] {
  if (family === 'gcc') return [...endings, ...HEADERS];
  if (family === 'bundle') return SCRIPTS;
  return [...endings, ...(name.startsWith('py') ? ['.py'] : name === 'perl' ? ['.pm'] : [])];
}

/** The program's own folder, the current one, and the package or the workspace's sources around it. */
function territoryOf(folder: string): string[] {
  const around = foldersUpFrom(folder).flatMap((above) => {
    if (['problem.yaml', 'problem.xml'].some((name) => isFile(join(above, name)))) return [above];
    const isWorkspace = ['problems', 'solutions'].includes(basename(above));
    return isWorkspace ? ['problems', 'solutions'].map((name) => join(dirname(above), name)) : [];
  });
  return [folder, process.cwd(), ...around];
}

function namesIn(file: string): Set<string> {
  const lines =
    readEnd(file, 'head', 4 * MB)
      .toString()
      .match(NAMING_LINE) ?? [];
  const names = lines.flatMap((line) => [
    ...[...line.matchAll(QUOTED)].map((quoted) => quoted[1] ?? quoted[2] ?? ''),
    ...(line.match(BARE) ?? []).flatMap((word) => [
      word,
      word.replace(/::|\b\.\b/g, '/').replace(/^\.\b/, ''),
    ]),
  ]);
  return new Set(names.filter((name) => !name.includes('\0')));
}

/** All that these names could mean. One that starts with `/` may be the rest of `"$folder/name"`. */
function meaningsIn(folder: string, names: string[], endings: string[]): string[] {
  // Most names are mere words. One listing rules them out, where each would cost dozens of look-ups.
  const stemOf = (name: string) => /^\/*([^./]*)/.exec(name)?.[1];
  const present = new Set(['', ...Object.values(listFolder(folder)).flat().map(stemOf)]);
  return names
    .filter((name) => present.has(stemOf(name)))
    .flatMap((name) => {
      const stems = [
        name,
        name.replace(/\.[cm]?js$/, ''),
        ...FOLDER_MODULES.map((file) => `${name}/${file}`),
      ];
      return [name, ...stems.flatMap((stem) => endings.map((ending) => stem + ending))];
    })
    .map((file) => join(folder, file));
}

/** Python finds a package's modules by names that need not stand on the line of the import. */
function packageAround(file: string): string[] {
  if (basename(file) !== '__init__.py') return [];
  return filesAt(dirname(file));
}

/** `path` is a source file or a folder of them, below a real path. Returns it and all that it needs. */
export function filesOfProgram(path: string, language: Language): string[] {
  const home = isFolder(path) ? path : dirname(path);
  const endings = endingsOf(language);
  const territory = territoryOf(home);
  const isModule = (file: string) => {
    const real = isFile(file) && realPathOf(file);
    const isOpen = (folder: string) =>
      real &&
      !relative(folder, real)
        .split(sep)
        .some((part) => part.startsWith('.'));
    return real && [file, real].every((name) => endings.includes(extname(name))) && territory.some(isOpen);
  };

  const own = filesAt(path);
  const linked = isFolder(path) ? own.filter((file) => !isInside(path, realPathOf(file) ?? file)) : [];
  // A folder is copied for some builds, links followed.
  const stray = linked.find((file) => !isModule(file));
  if (stray) {
    throw new CompileError(
      `${shownPath(stray)} is a link out of the program's folder, which --sandbox refuses.`,
    );
  }

  const found = new Set(own.filter((file) => file === path || isModule(file)));
  for (const file of found) {
    const folders = [...new Set([dirname(file), home, join(home, 'lib'), file.replace(/\.rs$/, '')])].filter(
      isFolder,
    );
    const names = [...namesIn(file)];
    const meanings = folders.flatMap((folder) => meaningsIn(folder, names, endings));
    for (const other of [...meanings, ...packageAround(file)]) if (isModule(other)) found.add(other);
    if (found.size > own.length + MAX_MODULES) {
      throw new CompileError(`With --sandbox, a program may name at most ${MAX_MODULES} other files.`);
    }
  }
  return [path, ...[...found].filter((file) => !own.includes(file)), ...linked];
}
