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

/** Runs the row's command. Any `.d` file that it leaves names the other files that it read. */
export async function buildPlainly(job: Job, reads: string[] = []): Promise<Product> {
  if (job.toolchain.compile) await runCompiler(job, compileCommand(job), { reads });
  const dependencies = listFolder(job.out)
    .files.filter((name) => name.endsWith('.d'))
    .flatMap((name) => prerequisites(readFileSync(join(job.out, name), 'utf8')));
  return { dependencies };
}
