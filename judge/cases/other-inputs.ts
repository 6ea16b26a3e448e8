import { plainOpening } from './openings.ts';
import type { Shape } from './shape.ts';
import { openInput, type TextInput } from './text-input.ts';
import { weighFit } from './weigh-fit.ts';

const MOST_FILES = 6;
const MOST_BYTES = 8 << 20;
const COMPARED_BYTES = 4096;
/** One file cannot outvote the input: all its cases may be a special kind that the input's are not. */
const MOST_BITS_A_FILE = 14;
/** Not a veto, since a test typed by hand may itself be malformed. */
const MISFIT_BITS = -6;

/** Opens those of a problem's other inputs that can speak for or against a shape of `input`. */
export function openOtherInputs(paths: readonly string[], input: TextInput): TextInput[] {
  const others: TextInput[] = [];
  // A copy of a file, as samples often have, is no second opinion.
  const seen = new Set([fingerprint(input)]);
  let bytesLeft = MOST_BYTES;
  for (const path of paths) {
    if (others.length === MOST_FILES) break;
    const other = openInput(path);
    if ('reason' in other) continue;
    const print = fingerprint(other);
    if (print !== '' && other.size <= bytesLeft && !seen.has(print) && !hasOneCase(other)) {
      seen.add(print);
      bytesLeft -= other.size;
      others.push(other);
    } else other.close();
  }
  return others;
}

export function bitsFromOthers(others: TextInput[], shape: Shape): number {
  let bits = 0;
  for (const other of others) {
    const fit = weighFit(other.lines(shape.blanksCount), shape);
    bits += fit ? Math.min(fit.bits, MOST_BITS_A_FILE) : MISFIT_BITS;
  }
  return bits;
}

/** A file of one case shows no boundary between cases, and `--save` makes such files from the input itself. */
function hasOneCase(other: TextInput): boolean {
  return plainOpening(other.lines(false))?.caseCount === 1;
}

function fingerprint(input: TextInput): string {
  return input.read(0, COMPARED_BYTES).toString('latin1').replace(/\s+/g, ' ').trim();
}
