import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder } from '../files/places.ts';
import { Interrupted, UnavailableError } from '../model/errors.ts';
import { faultyRun, type Interaction, type Measurement } from '../model/measurement.ts';
import type { Execution, Executor, JoinedExecutions, MakeExecutor } from './executor.ts';
import { watchDisk } from './full-disk.ts';
import { LineServer } from './line-server.ts';
import { type Confine, place } from './placement.ts';
import { decodeInteraction, decodeRun, encodeRequest, programFields } from './protocol.ts';
import { mayStart } from './tools.ts';
import type { Trust } from './trust.ts';

const DIED = 'the supervisor was killed during the run';
const FRESH_FOLDERS = { program: 'work', interactor: 'interactor' };

/** A job slot that a supervisor serves. */
class SupervisedExecutor implements Executor {
  readonly folder: string;
  readonly isConfined: boolean;
  readonly #supervisor: LineServer;
  readonly #trust: Trust;
  readonly #confine: Confine | undefined;

  constructor(supervisor: LineServer, folder: string, trust: Trust, confine?: Confine) {
    this.folder = folder;
    this.isConfined = confine !== undefined;
    this.#supervisor = supervisor;
    this.#trust = trust;
    this.#confine = confine;
  }

  async run(execution: Execution): Promise<Measurement> {
    const checkDisk = watchDisk(execution);
    const reply = await this.#ask(['run', ...this.#fields(execution, 'program')]);
    return reply === null ? faultyRun(DIED) : checkDisk(decodeRun(reply, this.#trust));
  }

  async interact(execution: JoinedExecutions): Promise<Interaction> {
    const { solution, interactor, acceptCode, scoreCode = acceptCode, transcript } = execution;
    const checkDisk = watchDisk(solution);
    const programs = [...this.#fields(solution, 'program'), ...this.#fields(interactor, 'interactor')];
    const reply = await this.#ask(['interaction', ...programs, acceptCode, scoreCode, transcript ?? '']);
    if (reply !== null) {
      const interaction = decodeInteraction(reply, this.#trust);
      return { ...interaction, solution: checkDisk(interaction.solution) };
    }
    const lost = faultyRun(DIED);
    return { solution: lost, interactor: lost, interactorEndedFirst: false, leftUnread: false };
  }

  close(): Promise<void> {
    return this.#supervisor.close();
  }

  #fields(execution: Execution, role: keyof typeof FRESH_FOLDERS) {
    const placement = place(execution, join(this.folder, FRESH_FOLDERS[role]), this.folder);
    return programFields(execution, this.#confine?.(execution, placement) ?? placement, this.#trust);
  }

  /** Null if the supervisor died before it answered. */
  async #ask(fields: (string | number)[]): Promise<string | null> {
    const reply = await this.#supervisor.ask(encodeRequest(fields));
    if (this.#supervisor.isClosed) throw new Interrupted();
    // A supervisor that dies leaves the working folders as they were, and the next run needs them fresh.
    for (const name of reply === null ? Object.values(FRESH_FOLDERS) : []) {
      rmSync(join(this.folder, name), { recursive: true, force: true });
    }
    return reply;
  }
}

/** Makes slots that have a supervisor each, or that all share one and so take turns. */
export function supervisedExecutors(
  executable: string,
  share: boolean,
  trust: Trust,
  confine?: Confine,
): MakeExecutor {
  if (!mayStart(executable)) {
    throw new UnavailableError(
      `No program may start from the cache ${cacheFolder()}, as on a disk mounted noexec.\n` +
        'Set JUDGE_CACHE to a folder on another disk.',
    );
  }
  let shared: LineServer | undefined;
  return (scratchRoot, folder, isApart) => {
    // It removes `scratchRoot` when the judge goes, even by SIGKILL.
    const supervisor = (isApart ? undefined : shared) ?? new LineServer([executable, scratchRoot]);
    if (share && !isApart) shared = supervisor;
    return new SupervisedExecutor(supervisor, folder, trust, confine);
  };
}
