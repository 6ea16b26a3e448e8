import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { parse } from 'yaml';

const workspace = fileURLToPath(new URL('../..', import.meta.url));

/** The committed input and expected answer of a test set. */
export function committedSet(slug: string, set: string): { input: string; answer: string } {
  return {
    input: readFileSync(join(workspace, 'inputs', slug, `${set}.in`), 'utf8'),
    answer: readFileSync(join(workspace, 'outputs', slug, `${set}.out`), 'utf8'),
  };
}

/** The arguments that problem.yaml gives the generator for a test set. */
export function generatorArgumentsOf(slug: string, set: string): string[] {
  const { sets } = parse(readFileSync(join(workspace, 'problems', slug, 'problem.yaml'), 'utf8'));
  const { seed, size, args = [] } = sets[set].generate;
  return [seed, size, ...args].map(String);
}

export function readJsonLines(file: string): unknown[] {
  return readFileSync(file, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** A program of the workspace, bundled as the judge does it and run by plain Node. Dispose of it after use. */
export class Program {
  readonly #folder = mkdtempSync(join(tmpdir(), 'jamjudge-program-'));
  readonly #bundle = join(this.#folder, 'program.cjs');

  constructor(source: string) {
    buildSync({
      entryPoints: [join(workspace, source)],
      outfile: this.#bundle,
      bundle: true,
      platform: 'node',
    });
  }

  run(input: string | Buffer, ...args: string[]): Outcome {
    const { status, stdout, stderr } = spawnSync(process.execPath, [this.#bundle, ...args], {
      input,
      encoding: 'utf8',
      env: {},
      maxBuffer: 2 ** 30,
    });
    return { status, stdout, stderr };
  }

  dispose(): void {
    rmSync(this.#folder, { recursive: true });
  }
}
