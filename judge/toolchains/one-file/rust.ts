import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileAbove, isFile } from '../../files/listing.ts';
import { readText } from '../../files/text.ts';
import { COMMENT_OR_LITERAL, type RustImport, rustImports } from '../../sources/finders/rust.ts';
import { cargoProject } from '../as-written/cargo.ts';
import type { Recipe } from '../cached-build.ts';

// Puts a Rust source's modules in place of their `mod NAME;` lines, and the user's own crates after it as modules.

const EXPORTED_MACRO = /#\[macro_export[^\]]*\]\s*(?:#\[[^\]]*\]\s*|\/\/.*\s*)*macro_rules!\s*(\w+)/g;

interface Crate {
  name: string;
  /** Its `lib.rs`. */
  root: string;
}

function rawString(text: string): string {
  const longest = Math.max(0, ...(text.match(/"#*/g) ?? []).map(({ length }) => length));
  return `r${'#'.repeat(longest)}"${text}"${'#'.repeat(longest)}`;
}

/** A raw string cannot hold a CR, which `include_str!` keeps. */
function exactString(text: string): string {
  if (!text.includes('\r')) return rawString(text);
  return `concat!(${text.split('\r').map(rawString).join(', "\\r", ')})`;
}

function inlined({ kind, head, homeOf }: RustImport, found: string): string {
  if (kind === 'include_bytes')
    return `(&[${[...readFileSync(found)].map((byte) => `${byte}u8`).join(',')}])`;
  if (kind === 'include_str') return exactString(readFileSync(found, 'utf8'));
  const text = inlineModules(found, homeOf(found));
  if (kind === 'mod') return `${head} {\n${text.trimEnd()}\n}`;
  return /[;}]\s*$/.test(text) ? text : `(${text})`;
}

/** `home` is the folder in which the file's own modules lie. One that is missing keeps its line. */
function inlineModules(path: string, home = dirname(path)): string {
  const text = readText(path);
  return [...rustImports(text, path, home)].reduceRight((joined, named) => {
    const found = named.paths.find(isFile);
    if (!found) return joined;
    const [content, rest] = [inlined(named, found), joined.slice(named.end)];
    // Items take no semicolon after them, and an expression does.
    const holdsItems = named.kind === 'include' && /[;}]\s*$/.test(content);
    return joined.slice(0, named.start) + content + (holdsItems ? rest.replace(/^\s*;/, '') : rest);
  }, text);
}

/** Replaces in the code, and not in comments or literals. `pattern` has no groups. */
function replaceInCode(text: string, pattern: string, replacement: (found: string) => string): string {
  const tokens = new RegExp(`${COMMENT_OR_LITERAL.source}|(${pattern})`, 'g');
  return text.replace(tokens, (token, _hashes, found) => (found ? replacement(found) : token));
}

/** Leads each path that starts with a crate's name to the module that the crate has become. */
function withCratesAsModules(text: string, crates: Crate[]): string {
  const names = `(?:${crates.map(({ name }) => name).join('|')})`;
  const pattern = `(?:#\\[macro_use\\]\\s*)?extern crate ${names}\\s*;|(?<![\\w:.$>])(?:::)?${names}(?=::(?!<))|(?<=\\buse )${names}(?= as )|\\buse ${names};`;
  return replaceInCode(text, pattern, (found) => {
    if (found.startsWith('#')) return `use crate::${/(\w+)\s*;/.exec(found)?.[1]}::exported_macros::*;`;
    return found.endsWith(';') ? '' : `crate::${found.replace('::', '')}`;
  });
}

/** An exported macro lands at the root of the bundle, so it gets a name of its own there, and its old one in the module. */
function asModule({ name, root }: Crate, crates: Crate[]): string {
  const whole = inlineModules(root);
  const macros = [...new Set([...whole.matchAll(EXPORTED_MACRO)].map(([, macro]) => macro))];
  const pattern = [
    '\\bcrate(?=::)',
    ...macros.map((macro) => `macro_rules!\\s*${macro}\\b|(?<![\\w:$])${macro}!(?!=)`),
  ];
  const text = replaceInCode(whole, pattern.join('|'), (found) => {
    if (found === 'crate') return `crate::${name}`;
    return found.endsWith('!') ? `crate::${name}::${found}` : found.replace(/\w+$/, `${name}_$&`);
  });
  const exported = macros.map((macro) => `pub use crate::${name}_${macro} as ${macro};`).join(' ');
  const ending = `pub mod exported_macros { ${exported} }\npub use self::exported_macros::*;`;
  return `#[allow(unused)]\npub mod ${name} {\n${withCratesAsModules(text, crates).trimEnd()}\n${ending}\n}`;
}

/** The library of the project around a source, and those that it takes from a `path`. */
async function ownCrates({ source, toolchain }: Recipe): Promise<Crate[]> {
  const manifests = new Set([fileAbove(source.main, 'Cargo.toml') ?? []].flat());
  const crates = new Map<string, Crate>();
  for (const manifest of manifests) {
    for (const { targets, dependencies } of (await cargoProject(toolchain, manifest))?.packages ?? []) {
      const library = targets.find(({ kind }) => kind.some((word) => /^r?lib$/.test(word)));
      const name = library?.name.replaceAll('-', '_');
      if (library && name) crates.set(name, { name, root: library.src_path });
      for (const { path } of dependencies) if (path) manifests.add(join(path, 'Cargo.toml'));
    }
  }
  return [...crates.values()];
}

/** `needsProject`: the source did not build alone. */
export async function inlineRust(recipe: Recipe, needsProject: boolean): Promise<string> {
  const text = inlineModules(recipe.source.main);
  const crates = needsProject ? await ownCrates(recipe) : [];
  if (crates.length === 0) return text;
  const parts = new Map([['', withCratesAsModules(text, crates)]]);
  for (const part of parts.values()) {
    for (const crate of crates.filter(({ name }) => !parts.has(name) && part.match(`crate::${name}\\b`)))
      parts.set(crate.name, asModule(crate, crates));
  }
  return [...parts.values()].join('\n');
}
