import { dirname, join, posix } from 'node:path';
import { fileAbove, filesIn } from '../../files/listing.ts';
import { readText } from '../../files/text.ts';
import { foldersAround } from '../search-path.ts';
import { captured, type Finder } from './finder.ts';

const IMPORTS = /\bimport\s*(\([^)]*\)|[^\n;]*)/g;
/** `embed` and `C` are left out, since they read other files. */
const STANDARD =
  /^(archive|bufio|bytes|cmp|compress|container|context|crypto|encoding|errors|flag|fmt|hash|index|io|iter|log|maps|math|os|path|reflect|regexp|runtime|slices|sort|strconv|strings|sync|syscall|testing|text|time|unicode|unique|unsafe)(\/|$)/;

const sourcesIn = (folder: string) => filesIn(folder, (name) => /^[^._].*(?<!_test)\.go$/.test(name));

function packagesIn(text: string): string[] {
  const code = text.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, '');
  const names = captured(code, IMPORTS).flatMap((clause) => captured(clause, /["`]([^"`]*)["`]/g));
  return names.filter((name) => !STANDARD.test(name));
}

/** The files of its package that are no programs of their own. */
export function goHelpers(main: string): string[] {
  const isHelper = (text: string) => /^package main\b/m.test(text) && !/^func main\(/m.test(text);
  return sourcesIn(dirname(main)).filter((file) => file !== main && isHelper(readText(file)));
}

/** Before modules, a program imported its own repository by its address. Gives that address and its folder here. */
function ownRepository(name: string, file: string): { address: string; root: string } | undefined {
  const [, address, below = ''] =
    /^([\w-]+\.[\w.-]+\/\w[\w.-]*\/\w[\w.-]*)((?:\/\w[\w.-]*)*)$/.exec(name) ?? [];
  if (address === undefined) return undefined;
  const isOfPackage = (source: string) =>
    /^package (\w+)/m.exec(readText(source))?.[1] === posix.basename(name).replace(/\W/g, '');
  const root = foldersAround({ main: file, options: {} }).find((folder) =>
    sourcesIn(join(folder, below)).some(isOfPackage),
  );
  return root === undefined ? undefined : { address, root };
}

/** The folder of each address by which these files import their own repository. */
export function ownGoRepositories(files: string[]): Map<string, string> {
  const found = files.flatMap((file) =>
    packagesIn(readText(file)).flatMap((name) => ownRepository(name, file) ?? []),
  );
  return new Map(found.map(({ address, root }) => [address, root]));
}

function folderOfPackage(name: string, file: string, manifest: string | undefined): string | undefined {
  if (name.startsWith('.')) return join(dirname(file), name);
  const own = manifest ? undefined : ownRepository(name, file);
  if (own) return join(own.root, name.slice(own.address.length));
  const module = manifest && /^module\s+"?([^\s"]+)/m.exec(readText(manifest))?.[1];
  return module && `${name}/`.startsWith(`${module}/`)
    ? join(dirname(manifest), name.slice(module.length))
    : undefined;
}

export const go: Finder = {
  imports(text, file) {
    const manifest = fileAbove(file, 'go.mod');
    const folders = packagesIn(text).flatMap((name) => folderOfPackage(name, file, manifest) ?? []);
    const helpers = /^func main\(/m.test(text) ? goHelpers(file) : [];
    const paths = [...helpers, ...folders.flatMap(sourcesIn), ...(manifest ? [manifest] : [])];
    return paths.map((path) => ({ name: path, paths: [path] }));
  },
  mayReadMore: (text) => packagesIn(text).length > 0,
};
