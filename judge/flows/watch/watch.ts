import { Resident } from '../../engine/resident.ts';
import { causeOf } from '../../files/failures.ts';
import { shownPath } from '../../files/places.ts';
import { Saves } from '../../files/saves.ts';
import { Interrupted, JudgeError } from '../../model/errors.ts';
import type { Listener, RunEvent, WatchEvent } from '../../model/events.ts';
import { isFailure } from '../../model/verdict.ts';
import { type Entry, type Plan, planRun, type RunRequest } from '../run/plan.ts';
import { runPlan } from '../run/run.ts';
import { modulesOf, watchedBy, withTargets } from './watched-files.ts';

class Watch {
  readonly #request: RunRequest;
  readonly #emit: Listener<WatchEvent>;
  readonly #saves: Saves;
  /** For each problem, the first test that failed when it was last judged. */
  readonly #lastFailed = new Map<string, string>();
  readonly #resident = new Resident();
  #round = new AbortController();
  #changed: string[] = [];

  constructor(request: RunRequest, emit: Listener<WatchEvent>) {
    this.#request = request;
    this.#emit = emit;
    this.#saves = new Saves({
      onSave: (paths) => this.#startOver(paths),
      onNewNames: () => void this.#lookForTests(),
      onError: (error) => emit({ type: 'note', text: `Some saves may go unnoticed: ${causeOf(error)}` }),
    });
    request.signal?.addEventListener('abort', () => {
      this.#round.abort();
      this.#resident.close();
    });
  }

  async run(): Promise<never> {
    try {
      // A command line that is wrong from the start is refused, as it is without --watch.
      let plan: Plan | undefined = await planRun(this.#request, this.#emit);
      for (; !this.#request.signal?.aborted; plan = undefined) {
        const { signal } = this.#round;
        await this.#judge(plan, signal);
        if (!signal.aborted) await new Promise((resolve) => signal.addEventListener('abort', resolve));
        this.#round = new AbortController();
        const paths = [...new Set(this.#changed.splice(0))].map(shownPath);
        if (paths.length > 0) this.#emit({ type: 'changed', paths });
      }
      throw new Interrupted();
    } finally {
      this.#saves.close();
      await this.#resident.close();
    }
  }

  #startOver(changed: string[]): void {
    this.#changed = this.#changed.concat(changed);
    this.#round.abort();
  }

  /** Only the problem's reader knows which names make a test, so it is asked. Other new files start no run. */
  async #lookForTests(): Promise<void> {
    const plan = await planRun(this.#request, () => {}).catch(() => undefined);
    const fresh = plan ? watchedBy(plan).files.filter((file) => !this.#saves.knows(file)) : [];
    if (fresh.length > 0) this.#startOver(fresh);
  }

  async #judge(planned: Plan | undefined, signal: AbortSignal): Promise<void> {
    try {
      const plan = planned ?? (await planRun(this.#request, this.#emit));
      const { files, interests, folders } = watchedBy(plan);
      this.#saves.add(files, interests);
      this.#saves.addFolders(folders);
      const ordered = { ...plan, entries: plan.entries.map((entry) => this.#failedFirst(entry)) };
      const results = await runPlan(
        ordered,
        {
          ...this.#request,
          signal,
          resident: this.#resident,
          onSource: (source) => this.#saves.add(modulesOf(source)),
        },
        this.#follower(signal),
      );
      this.#emit({ type: 'waiting', results, error: null });
    } catch (error) {
      if (!(error instanceof JudgeError)) throw error;
      if (!signal.aborted)
        this.#emit({ type: 'waiting', results: [], error: error.message, advice: error.advice });
    }
  }

  #failedFirst(entry: Entry): Entry {
    const failed = this.#lastFailed.get(entry.problem.name);
    const tests = entry.problem.tests.toSorted(
      (left, right) => Number(right.name === failed) - Number(left.name === failed),
    );
    return { ...entry, problem: { ...entry.problem, tests } };
  }

  /** Passes a run's events on, learning from them what to watch and what failed. */
  #follower(signal: AbortSignal): Listener<RunEvent> {
    let problem: string | undefined;
    return (event) => {
      if (event.type === 'start') {
        problem = event.problem;
        this.#saves.add(withTargets(event.sources));
      } else if (event.type === 'test' && problem !== undefined && isFailure(event.test.verdict)) {
        this.#lastFailed.set(problem, event.test.name);
        problem = undefined;
      }
      if (!signal.aborted) this.#emit(event);
    };
  }
}

/** Judges again on every save, until the request's signal ends it with `Interrupted`: `judge run --watch`. */
export function watch(request: RunRequest, emit: Listener<WatchEvent>): Promise<never> {
  return new Watch(request, emit).run();
}
