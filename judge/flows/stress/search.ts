import { schedule } from '../../engine/schedule.ts';
import type { Origin } from '../../model/stress.ts';
import { type Failure, freshFiles, generateInput, type RoundFiles, type Setup, tryInput } from './round.ts';

export interface Search {
  firstSeed: number;
  size: number | null;
  /** Rounds that are under way when either runs out are finished. */
  runs: number;
  ms: number;
  /** A failure that this refuses does not end the search. */
  wanted?(failure: Failure): boolean;
  /** Called after each round, while its input is still there. */
  onRound?(runs: number, input: string): void;
}

/** Tries one seed after another in every job slot. Whatever the timing, it finds the lowest that fails. */
export async function search(setup: Setup, plan: Search): Promise<{ runs: number; failure?: Failure }> {
  const deadline = performance.now() + plan.ms;
  const failures: Failure[] = [];
  let started = 0;
  let finished = 0;
  const hasBudget = () => started === 0 || (started < plan.runs && performance.now() < deadline);
  const slotFiles: RoundFiles[] = [];
  function* origins(): Generator<Origin> {
    while (failures.length === 0 && hasBudget())
      yield { seed: plan.firstSeed + started++, size: plan.size, cut: null };
  }
  await schedule(setup.session.pool, origins(), async (origin, slot) => {
    const files = slotFiles[slot] ?? freshFiles(setup);
    slotFiles[slot] = files;
    const message = await generateInput(setup, origin, files.input);
    const failure: Failure | undefined =
      message === undefined
        ? await tryInput(setup, files, origin)
        : { ...origin, files, culprit: 'generator', message };
    if (failure && (plan.wanted?.(failure) ?? true)) failures.push(failure);
    finished++;
    if (!failure) plan.onRound?.(finished, files.input);
  });
  return { runs: finished, failure: failures.sort((left, right) => left.seed - right.seed)[0] };
}
