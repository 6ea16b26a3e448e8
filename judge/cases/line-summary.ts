import { NEWLINE, SPACE } from './line-index.ts';

/** Only this many values at the start of a line can be named. */
const NAMEABLE_VALUES = 64;
const ZERO = 48;
const MINUS = 45;

/** What a shape can ask of a line of any length, gathered piece by piece. */
export class LineSummary {
  /** How many values it has. */
  width = 0;
  /** Its first values, with NaN for any that is not made of digits alone. */
  numbers: number[] = [];
  startsWithNumber = false;
  private inValue = false;

  /** Returns whether the line has ended. */
  scan(bytes: Buffer, from: number): boolean {
    for (let at = from; at < bytes.length; at++) {
      const byte = bytes[at] ?? NEWLINE;
      if (byte === NEWLINE) return true;
      if (byte <= SPACE) {
        this.inValue = false;
        continue;
      }
      const digit = byte >= ZERO && byte <= ZERO + 9 ? byte - ZERO : Number.NaN;
      if (!this.inValue) {
        this.inValue = true;
        if (++this.width === 1) this.startsWithNumber = byte === MINUS || digit >= 0;
        if (this.width <= NAMEABLE_VALUES) this.numbers.push(digit);
      } else if (this.width <= NAMEABLE_VALUES) {
        this.numbers[this.width - 1] = (this.numbers[this.width - 1] ?? 0) * 10 + digit;
      }
    }
    return false;
  }
}
