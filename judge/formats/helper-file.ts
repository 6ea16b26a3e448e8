import { dirname, join } from 'node:path';
import { fileFailure } from '../files/failures.ts';
import { filesBelow, isFile, isFolder } from '../files/listing.ts';
import { foldersUpFrom } from '../files/places.ts';
import { readEnd } from '../files/text.ts';
import type { Convention, Helper } from '../model/judging.ts';

const SEARCHED_BYTES = 4 * 1024 * 1024;

function textOf(path: string): string {
  try {
    const files = isFolder(path) ? filesBelow(path).map((name) => join(path, name)) : [path];
    return files.map((file) => readEnd(file, 'head', SEARCHED_BYTES).toString('latin1')).join('\n');
  } catch (error) {
    throw fileFailure('read', path, error);
  }
}

/** A wrong guess shows as a judge error, since each convention's exit codes mean nothing in the others. */
function detectConvention(path: string, text: string): Convention {
  const exportsCheck = /^export\s+(default\b|(async\s+)?(function|const)\s+check\b|\{[^}]*\bcheck\b)/m;
  const assignsExports = /^(module\.exports(\.check)?|exports\.check)\s*=/m;
  if (/\.[cm]?[jt]s$/i.test(path) && (exportsCheck.test(text) || assignsExports.test(text))) return 'module';
  if (/judgemessage|["<]validat(e|ion)\.h[">]/.test(text) && !/testlib\.h/.test(text)) return 'kattis';
  const exitsWith = (code: number) =>
    new RegExp(`(exit|return|[=?:]|else|#define\\s+\\w+)[\\s(]*${code}\\b`, 'i').test(text);
  return exitsWith(42) && exitsWith(43) && !/testlib\.h|wrong output format/.test(text)
    ? 'kattis'
    : 'testlib';
}

/** One testlib.h usually serves many programs, from a folder above them. */
function testlibFlags(path: string, text: string): string[] | undefined {
  if (!/#\s*include\s*["<]testlib\.h/.test(text)) return undefined;
  const home = foldersUpFrom(dirname(path)).find((folder) => isFile(join(folder, 'testlib.h')));
  return home ? ['-I', home] : undefined;
}

/** A checker or interactor that the user named, in the stated convention or the one that its text shows. */
export function helperAt(path: string, stated?: Convention): Helper {
  const text = textOf(path);
  const convention = stated ?? detectConvention(path, text);
  const build =
    convention === 'module' ? { driver: { kind: 'checker' as const } } : { flags: testlibFlags(path, text) };
  return { source: { path, ...build }, convention };
}
