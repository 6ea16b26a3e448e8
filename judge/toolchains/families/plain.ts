import { type Compilation, compileCommand, type Product, runCompiler } from '../compilation.ts';
import { inputsOfRow, keepsToBuiltIn } from '../compiler-reports/rows.ts';

/** Only a compiler that we know, with its built-in command, can be made faster. False where it has not built. */
async function compileQuickly(compilation: Compilation, command: string[]): Promise<boolean> {
  const { toolchain, warmCompilers } = compilation;
  if (!toolchain.language.compiler || !keepsToBuiltIn(compilation)) return false;
  if (await warmCompilers?.compile(toolchain, command)) return true;
  return (await import('../precompiled/classes.ts')).compileFromArchive(compilation, command);
}

export async function buildPlainly(compilation: Compilation): Promise<Product> {
  const command = compileCommand(compilation);
  if (compilation.toolchain.compile && !(await compileQuickly(compilation, command)))
    await runCompiler(compilation, command);
  return { inputs: inputsOfRow(compilation) };
}
