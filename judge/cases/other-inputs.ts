import { plainOpening } from './openings.ts';
import { Readings } from './readings.ts';
import type { Shape } from './shape.ts';
import { weighFit } from './weigh-fit.ts';

const MOST_FILES = 6;
const MOST_BYTES = 8 << 20;
const COMPARED_BYTES = 4096;
/** One file cannot outvote the input: all its cases may be a special kind that the input's are not. */
const MOST_BITS_A_FILE = 14;
/** Not a veto, since a test typed by hand may itself be malformed. */
const MISFIT_BITS = -6;

/** A problem's other inputs as witnesses for a shape. They are opened only when first asked. */
export class OtherInputs {
  private readonly paths: readonly string[];
  private readonly input: Readings;
  private witnesses: Readings[] | undefined;

  constructor(paths: readonly string[], input: Readings) {
    this.paths = paths;
    this.input = input;
  }

  bitsFor(shape: Shape): number {
    this.witnesses ??= this.open();
    let bits = 0;
    for (const witness of this.witnesses) {
      const fit = weighFit(witness.lines(shape.blanksCount), shape);
      bits += fit ? Math.min(fit.bits, MOST_BITS_A_FILE) : MISFIT_BITS;
    }
    return bits;
  }

  close(): void {
    for (const { file } of this.witnesses ?? []) file.close();
  }

  private open(): Readings[] {
    const witnesses: Readings[] = [];
    // A copy of a file, as samples often have, is no second opinion.
    const seen = new Set([fingerprint(this.input)]);
    let bytesLeft = MOST_BYTES;
    for (const path of this.paths) {
      if (witnesses.length === MOST_FILES) break;
      const other = Readings.open(path);
      if ('reason' in other) continue;
      const print = fingerprint(other);
      if (print !== '' && other.file.size <= bytesLeft && !seen.has(print) && !hasOneCase(other)) {
        seen.add(print);
        bytesLeft -= other.file.size;
        witnesses.push(other);
      } else other.file.close();
    }
    return witnesses;
  }
}

/** A file of one case shows no boundary between cases, and `--save` makes such files from the input itself. */
function hasOneCase(other: Readings): boolean {
  return plainOpening(other.lines(false))?.caseCount === 1;
}

function fingerprint({ file }: Readings): string {
  return file.read(0, COMPARED_BYTES).toString('latin1').replace(/\s+/g, ' ').trim();
}
