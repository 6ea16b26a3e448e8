import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { replaceFile } from '../../files/atomic.ts';
import { isFile } from '../../files/listing.ts';
import { dataFolder } from '../../files/places.ts';
import { digest } from '../../files/store.ts';
import { readText } from '../../files/text.ts';
import type { Plan } from './plan.ts';

const number = v.pipe(v.number(), v.integer(), v.minValue(1));
const Kept = v.object({
  version: v.literal(1),
  /** The sample's output and the shape. A solution that now prints another has changed too much. */
  madeWith: v.string(),
  parts: v.array(v.object({ first: number, last: number, text: v.string() })),
});

export type Part = v.InferOutput<typeof Kept>['parts'][number];

/** The cases that a solution finished in a try that failed. They outlast an edit, as that is what comes next. */
export class KeptCases {
  readonly #path: string;

  constructor({ test, solution: { source } }: Plan) {
    const key = digest(`${digest(readFileSync(test.input))} ${source.path} ${source.command}`);
    this.#path = join(dataFolder(), 'unfinished', `${key}.json`);
  }

  get exist(): boolean {
    return isFile(this.#path);
  }

  /** A damaged file costs only the time to run its cases again. */
  read(madeWith: string): Part[] {
    const parsed = v.safeParse(
      v.pipe(v.string(), v.parseJson(), Kept),
      this.exist ? readText(this.#path) : '',
    );
    return parsed.success && parsed.output.madeWith === madeWith ? parsed.output.parts : [];
  }

  write(madeWith: string, parts: Part[]): void {
    replaceFile(this.#path, JSON.stringify({ version: 1, madeWith, parts }));
  }

  drop(): void {
    if (this.exist) rmSync(this.#path);
  }
}
