import { caseAt, nextCase } from '../cases/answer-cases.ts';
import { type Label, labelBefore, labelFrom } from '../cases/labels.ts';
import type { Mismatch, TokenComparer } from './tokens.ts';

/** Told of each failing case while both sources are confined to it. */
export interface CaseFaults {
  differs(number: number, mismatch: Mismatch): void;
  /** `instead` is where output that belongs to no case stands in its place. */
  missing(label: Label, instead: number | undefined): void;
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
  #lookedAhead: { from: number; next: Label | undefined } | undefined;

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

  #expectedLabel(): Label {
    const label = labelFrom(this.#comparer.expected, this.#expectedAt);
    if (!label) throw new Error('the answer changed while it was being read');
    return label;
  }

  #skipAgreedCases({ expectedAt, actualAt }: Mismatch): void {
    const { expected, actual } = this.#comparer;
    const { at } = caseAt(expected, expectedAt, this.#expectedLabel());
    let inExpected = labelBefore(expected, expectedAt, at);
    let inActual = labelBefore(actual, actualAt, this.#actualAt);
    // Up to the mismatch, the output has the same labels within the case as the answer.
    while (inExpected && inActual && inExpected.at > at) {
      inExpected = labelBefore(expected, inExpected.at, at);
      inActual = labelBefore(actual, inActual.at, this.#actualAt);
    }
    if (!inExpected || !inActual) return;
    this.#expectedAt = at;
    this.#actualAt = inActual.at;
  }

  /** The output's case ends at its next label, other than those that the answer has within this case. */
  #actualEnd(label: Label, expectedEnd: number): number {
    const { expected, actual } = this.#comparer;
    let next = labelFrom(actual, this.#actualAt + 1);
    let inner = labelFrom(expected, label.at + 1);
    for (; next && inner && inner.at < expectedEnd; inner = labelFrom(expected, inner.at + 1)) {
      if (next.number === inner.number && next.isExact === inner.isExact)
        next = labelFrom(actual, next.at + 1);
    }
    return next?.at ?? actual.size;
  }

  /** Remembered, since each of a row of missing cases asks about the same label. */
  #labelAfter({ at }: Label): Label | undefined {
    if (this.#lookedAhead?.from !== at)
      this.#lookedAhead = { from: at, next: labelFrom(this.#comparer.actual, at + 1) };
    return this.#lookedAhead.next;
  }

  /** Moves past stray output to the case `number`, and says whether it is there. */
  #seek(number: number): boolean {
    const { actual } = this.#comparer;
    for (let label = labelFrom(actual, this.#actualAt); label; ) {
      this.#actualAt = label.at;
      if (label.number === number) return true;
      const next = this.#labelAfter(label);
      // A later number means that this case is missing, unless the count falls back right after it.
      if (label.number > number && (!next || next.number >= label.number)) return false;
      label = next;
    }
    this.#actualAt = actual.size;
    return false;
  }

  #step(): void {
    const { expected, actual } = this.#comparer;
    const label = this.#expectedLabel();
    const expectedEnd = nextCase(expected, label)?.at ?? expected.size;
    const from = this.#actualAt;
    const isThere = this.#seek(label.number);
    const strayAt = this.#actualAt > from ? from : undefined;
    const actualEnd = isThere ? this.#actualEnd(label, expectedEnd) : this.#actualAt;

    expected.limit = expectedEnd;
    actual.limit = this.#actualAt;
    if (!isThere) this.#faults.missing(label, strayAt);
    else {
      if (strayAt !== undefined) this.#faults.stray(this.#previous ?? label.number, strayAt);
      actual.limit = actualEnd;
      const mismatch = this.#comparer.firstMismatch(label.at, this.#actualAt);
      if (mismatch) this.#faults.differs(label.number, mismatch);
    }
    expected.limit = expected.size;
    actual.limit = actual.size;
    this.#expectedAt = expectedEnd;
    this.#actualAt = actualEnd;
    this.#previous = label.number;
  }
}
