import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { listFolder } from '../../files/listing.ts';
import { compileCommand, type Job, type Product, runCompiler } from '../job.ts';

/** The prerequisites in a Makefile rule, as gcc, clang and rustc write them. */
function prerequisites(rules: string): string[] {
  const [rule = ''] = rules.replace(/\\\r?\n/g, ' ').split('\n');
  const names = rule.slice(rule.indexOf(': ') + 2).match(/(?:\\ |\S)+/g) ?? [];
  return names.map((name) => name.replace(/\\([ #])/g, '$1').replaceAll('$$', '$'));
}

/** The files that a compiler says it read, in the `.d` files that it left. */
export function listedDependencies(out: string): string[] {
  return listFolder(out)
    .files.filter((name) => name.endsWith('.d'))
    .flatMap((name) => prerequisites(readFileSync(join(out, name), 'utf8')));
}

export async function buildPlainly(job: Job): Promise<Product> {
  if (job.toolchain.compile) await runCompiler(job, compileCommand(job));
  return { dependencies: listedDependencies(job.out) };
}
