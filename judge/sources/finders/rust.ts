import { basename, dirname, join, parse, resolve } from 'node:path';
import { fileAbove } from '../../files/listing.ts';
import type { Finder } from './finder.ts';

export const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\b[bc]?r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.[^']*|[^'\\])'/;
const MODULE =
  /(?<head>(?:#\[[^\]]*\]\s*)*(?:\bpub(?:\([^)]*\))?\s+)?\bmod\s+(?:r#)?(?<name>\w+))\s*(?<end>[;{])/;
const PATH = /#\[path\s*=\s*"([^"]+)"\]\s*/;
const INCLUDE = /\b(?<macro>include(?:_str|_bytes)?)!\s*\(\s*"(?<file>[^"]+)"\s*\)/;

/** A `mod NAME;` or an `include!`, at these offsets of the text. */
export interface RustImport {
  start: number;
  end: number;
  name: string;
  paths: string[];
  /** `mod`, or the macro's name. */
  kind: string;
  /** The declaration without its `path` attribute and its semicolon. */
  head: string;
  /** The folder in which the modules of the file that was found lie. */
  homeOf(found: string): string;
}

/** `home` is the folder in which the file's own modules lie. */
export function* rustImports(text: string, file: string, home: string): Generator<RustImport> {
  const tokens = new RegExp(
    [COMMENT_OR_LITERAL, MODULE, INCLUDE, /[{}]/].map(({ source }) => source).join('|'),
    'gu',
  );
  /** For each open brace, the folder of the modules that are declared within. */
  const homes = [home];
  for (const { 0: token, index: start, groups = {} } of text.matchAll(tokens)) {
    const { head = '', name = '', end, macro = '', file: included } = groups;
    const stated = PATH.exec(head)?.[1];
    const within = homes.at(-1) ?? home;
    const place = { start, end: start + token.length, head: head.replace(PATH, '') };
    if (token === '}') homes.pop();
    if (token === '{') homes.push(within);
    if (end === '{') homes.push(join(within, stated ?? name));
    if (included)
      yield {
        ...place,
        kind: macro,
        name: included,
        paths: [resolve(dirname(file), included)],
        homeOf: dirname,
      };
    if (end !== ';') continue;
    const paths = stated
      ? [resolve(within === home ? dirname(file) : within, stated)]
      : [join(within, `${name}.rs`), join(within, name, 'mod.rs')];
    const homeOf = (found: string) =>
      join(dirname(found), stated || basename(found) === 'mod.rs' ? '' : parse(found).name);
    yield { ...place, kind: 'mod', name: stated ?? name, paths, homeOf };
  }
}

export const rust: Finder = {
  imports(text, file) {
    // Which of the two it is depends on how the file was reached.
    const homes = [dirname(file), file.replace(/\.rs$/, '')];
    const manifest = fileAbove(file, 'Cargo.toml');
    const project = manifest ? [manifest, join(dirname(manifest), 'src', 'lib.rs')] : [];
    return [
      ...homes.flatMap((home) => [...rustImports(text, file, home)]),
      ...project.map((path) => ({ name: path, paths: [path] })),
    ];
  },
};
