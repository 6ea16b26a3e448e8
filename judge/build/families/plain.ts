import { type Compilation, compileCommand, type Product, runCompiler } from '../compilation.ts';
import { inputsOfRow } from './row-inputs.ts';

export async function buildPlainly(compilation: Compilation): Promise<Product> {
  if (compilation.toolchain.compile) await runCompiler(compilation, compileCommand(compilation));
  return { inputs: inputsOfRow(compilation) };
}
