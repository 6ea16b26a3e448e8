import { join } from 'node:path';
import { writeBelow } from '../../files/atomic.ts';
import { readText } from '../../files/text.ts';
import { withVariables } from '../as-written/retry.ts';
import { type Compilation, CompileError, type Product } from '../compilation.ts';
import { buildPlainly } from './plain.ts';

/** Builds a lone source under the name that its compiler insists on. */
export async function buildRenamed(
  compilation: Compilation,
  name: string,
  build = buildPlainly,
): Promise<Product> {
  if (compilation.files.main !== compilation.source.main) return build(compilation);
  const copy = writeBelow(join(compilation.out, 'renamed'), name, readText(compilation.files.main));
  try {
    return { ...(await build({ ...compilation, files: { main: copy, all: [copy] } })), builtAs: name };
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const mention = new RegExp(
      `(?:[A-Z]:[^:\\n]*|\\S*)[/\\\\]renamed[/\\\\]${name.replace(/[.$]/g, '\\$&')}`,
      'g',
    );
    throw new CompileError(error.message.replace(mention, () => compilation.files.main));
  }
}

/** Go passes over files whose names start with `_` or end in `_test` or a system's name. */
export function buildGo(compilation: Compilation): Promise<Product> {
  // The compiler and the linker end before collecting garbage often could pay off. The solution keeps Go's default.
  return buildRenamed(withVariables(compilation, { GOGC: '800' }), 'main.go');
}
