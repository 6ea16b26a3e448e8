import { type Header, headerBefore, headerFrom } from './headers.ts';
import type { Mismatch, TokenComparer } from './tokens.ts';

/** Told of each failing case while both sources are confined to it. */
export interface CaseFaults {
  differs(number: number, mismatch: Mismatch): void;
  /** `instead` is where output that belongs to no case stands in its place. */
  missing(header: Header, instead: number | undefined): void;
  /** Output that belongs to no case stands next to this one. */
  stray(number: number, at: number): void;
}

/**
 * Compares two `Case #n:` outputs in bulk, and case by case only around a mismatch. There the cases
 * are matched by number, so that one short, missing or repeated case does not fail those after it.
 */
export class CaseWalk {
  readonly #comparer: TokenComparer;
  readonly #faults: CaseFaults;
  /** Each at the start of a case, or of stray output. */
  #expectedAt: number;
  #actualAt: number;
  #previous: number | undefined;
  #lookedAhead: { from: number; next: Header | undefined } | undefined;

  constructor(comparer: TokenComparer, faults: CaseFaults) {
    this.#comparer = comparer;
    this.#faults = faults;
    this.#expectedAt = comparer.expected.skipSpaces(comparer.expected.start);
    this.#actualAt = comparer.actual.skipSpaces(comparer.actual.start);
  }

  run(): void {
    const { expected, actual } = this.#comparer;
    while (this.#expectedAt < expected.size) {
      const mismatch = this.#comparer.firstMismatch(this.#expectedAt, this.#actualAt);
      if (!mismatch) return;
      this.#skipAgreedCases(mismatch);
      do this.#step();
      while (this.#expectedAt <= mismatch.expectedAt && this.#expectedAt < expected.size);
    }
    if (this.#actualAt < actual.size) this.#faults.stray(this.#previous ?? 1, this.#actualAt);
  }

  #skipAgreedCases({ expectedAt, actualAt }: Mismatch): void {
    const inExpected = headerBefore(this.#comparer.expected, expectedAt, this.#expectedAt);
    const inActual = headerBefore(this.#comparer.actual, actualAt, this.#actualAt);
    if (!inExpected || !inActual) return;
    this.#expectedAt = inExpected.at;
    this.#actualAt = inActual.at;
  }

  /** Remembered, since each of a row of missing cases asks about the same header. */
  #headerAfter({ at }: Header): Header | undefined {
    if (this.#lookedAhead?.from !== at)
      this.#lookedAhead = { from: at, next: headerFrom(this.#comparer.actual, at + 1) };
    return this.#lookedAhead.next;
  }

  /** Moves past stray output to the case `number`, and says whether it is there. */
  #seek(number: number): boolean {
    const { actual } = this.#comparer;
    for (let header = headerFrom(actual, this.#actualAt); header; ) {
      this.#actualAt = header.at;
      if (header.number === number) return true;
      const next = this.#headerAfter(header);
      // A later number means that this case is missing, unless the count falls back right after it.
      if (header.number > number && (!next || next.number >= header.number)) return false;
      header = next;
    }
    this.#actualAt = actual.size;
    return false;
  }

  #step(): void {
    const { expected, actual } = this.#comparer;
    const header = headerFrom(expected, this.#expectedAt);
    if (!header) throw new Error('the answer changed while it was being read');
    const expectedEnd = headerFrom(expected, header.at + 1)?.at ?? expected.size;
    const from = this.#actualAt;
    const isThere = this.#seek(header.number);
    const strayAt = this.#actualAt > from ? from : undefined;
    const actualEnd = isThere ? (headerFrom(actual, this.#actualAt + 1)?.at ?? actual.size) : this.#actualAt;

    expected.limit = expectedEnd;
    actual.limit = this.#actualAt;
    if (!isThere) this.#faults.missing(header, strayAt);
    else {
      if (strayAt !== undefined) this.#faults.stray(this.#previous ?? header.number, strayAt);
      actual.limit = actualEnd;
      const mismatch = this.#comparer.firstMismatch(header.at, this.#actualAt);
      if (mismatch) this.#faults.differs(header.number, mismatch);
    }
    expected.limit = expected.size;
    actual.limit = actual.size;
    this.#expectedAt = expectedEnd;
    this.#actualAt = actualEnd;
    this.#previous = header.number;
  }
}
