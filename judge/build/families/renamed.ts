import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../../files/text.ts';
import { CompileError, type Job, type Product } from '../job.ts';
import { buildPlainly } from './plain.ts';

/** Builds a lone source under the name that its compiler insists on. */
export async function buildRenamed(job: Job, name: string, build = buildPlainly): Promise<Product> {
  if (job.files.main !== job.source.path) return build(job);
  const copy = join(job.out, 'renamed', name);
  mkdirSync(join(job.out, 'renamed'));
  writeFileSync(copy, readText(job.files.main));
  try {
    return await build({ ...job, files: { main: copy, all: [copy] } });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    const mention = new RegExp(`\\S*/renamed/${name.replace(/[.$]/g, '\\$&')}`, 'g');
    throw new CompileError(error.message.replace(mention, () => job.files.main));
  }
}

/** Go passes over files whose names start with `_` or end in `_test` or a system's name. */
export function buildGo(job: Job): Promise<Product> {
  return buildRenamed(job, 'main.go');
}
