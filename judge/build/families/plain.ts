import { compileCommand, type Job, type Product, runCompiler } from '../job.ts';
import { inputsOfRow } from './row-inputs.ts';

export async function buildPlainly(job: Job): Promise<Product> {
  if (job.toolchain.compile) await runCompiler(job, compileCommand(job));
  return { inputs: inputsOfRow(job) };
}
