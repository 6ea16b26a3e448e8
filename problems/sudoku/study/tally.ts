import { Random } from '../../_kit/random.ts';
import type { Finding } from './findings.ts';

/** An even sample of all that was added, in bounded memory (reservoir sampling). */
export class Sample<Item> {
  readonly items: Item[] = [];
  count = 0;
  readonly #random = new Random(1);

  add(item: Item): void {
    const slot = this.count < 2000 ? this.count : this.#random.between(0, this.count);
    if (slot < 2000) this.items[slot] = item;
    this.count++;
  }
}

export interface Race {
  microseconds: number;
  seconds: number;
}

/** What the summary and the charts need to know of any number of findings. */
export class Tally {
  readonly outcomes = { unique: 0, ambiguous: 0, impossible: 0 };
  readonly givenSolutions = { agree: 0, disagree: 0 };
  badRows = 0;

  // The rest is about puzzles with one solution.
  readonly microsecondsByUnknowns = new Map<number, Sample<number>>();
  readonly puzzlesByRounds = new Map<number, { finished: number; stuck: number }>();
  readonly againstEstimate = new Sample<Race>();
  readonly againstMeasured = new Sample<Race>();

  get puzzles(): number {
    return this.outcomes.unique + this.outcomes.ambiguous + this.outcomes.impossible;
  }

  add(finding: Finding): void {
    const { outcome, unknowns, rounds, microseconds, solution_agrees: agrees } = finding;
    this.outcomes[outcome]++;
    if (agrees !== undefined) this.givenSolutions[agrees ? 'agree' : 'disagree']++;
    if (outcome !== 'unique') return;

    const times = this.microsecondsByUnknowns.get(unknowns) ?? new Sample();
    times.add(microseconds);
    this.microsecondsByUnknowns.set(unknowns, times);

    const puzzles = this.puzzlesByRounds.get(rounds) ?? { finished: 0, stuck: 0 };
    puzzles[finding.finished_by_rounds ? 'finished' : 'stuck']++;
    this.puzzlesByRounds.set(rounds, puzzles);

    const { estimated_human_seconds: estimated, measured_human_seconds: measured } = finding;
    if (estimated) this.againstEstimate.add({ microseconds, seconds: estimated });
    if (measured) this.againstMeasured.add({ microseconds, seconds: measured });
  }
}
