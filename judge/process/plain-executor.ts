import {
  closeSync,
  fstatSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  rmSync,
  writeSync,
} from 'node:fs';
import { join } from 'node:path';
import { causeOf } from '../files/failures.ts';
import { Interrupted } from '../model/errors.ts';
import { wallLimitMs } from '../model/limits.ts';
import { faultyRun, type Interaction, type Measurement } from '../model/measurement.ts';
import type { Execution, Executor, JoinedExecutions } from './executor.ts';
import { lookAtDisk, watchDisk } from './full-disk.ts';
import { place } from './placement.ts';
import { type PlainProcess, startPlain } from './plain-process.ts';

function record(transcript: number, speaker: string, chunk: Buffer): void {
  const lines = chunk.toString('latin1').replace(/\n$/, '').split('\n');
  try {
    writeSync(transcript, lines.map((line) => `${speaker} ${line}\n`).join(''), null, 'latin1');
  } catch {
    // Nobody could catch it here, and a full disk is reported when the run ends.
  }
}

/** On Windows a child that escaped holds on to its working folder, so the next run then gets another. */
function emptyFolderAt(path: string): string {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    return mkdtempSync(path);
  }
  mkdirSync(path);
  return path;
}

/** The job slot where there is no supervisor. It judges on wall time and measures no memory. */
export class PlainExecutor implements Executor {
  readonly folder: string;
  readonly #running = new Set<PlainProcess>();
  #isClosed = false;

  constructor(folder: string) {
    this.folder = folder;
  }

  async run(execution: Execution): Promise<Measurement> {
    const opened: number[] = [];
    const open = (path: string | undefined, mode: string) => {
      if (path === undefined) return undefined;
      opened.push(openSync(path, mode));
      return opened.at(-1);
    };
    try {
      let stdio: [number | undefined, number | undefined];
      try {
        stdio = [open(execution.input, 'r'), open(execution.output, 'w')];
      } catch (error) {
        return faultyRun(
          `cannot open ${opened.length ? execution.output : execution.input}: ${causeOf(error)}`,
        );
      }
      const checkDisk = watchDisk(execution);
      const run = checkDisk(await this.#finish(this.#start(execution, 'work', ...stdio)));
      // Only a run among files needs to know, and Node can tell a position only by reading on from it.
      const [input] = execution.folders ? stdio : [];
      return {
        ...run,
        hasReadStdin: input !== undefined && readFileSync(input).length < fstatSync(input).size,
      };
    } finally {
      for (const descriptor of opened) closeSync(descriptor);
    }
  }

  async interact(execution: JoinedExecutions): Promise<Interaction> {
    const checkDisk = watchDisk(execution.solution);
    const transcript = execution.transcript ? openSync(execution.transcript, 'w') : undefined;
    const { limits } = execution.interactor;
    const patient = { ...limits, timeMs: limits.timeMs + wallLimitMs(execution.solution.limits.timeMs) };
    const interactor = this.#start(
      { ...execution.interactor, limits: patient },
      'interactor',
      'pipe',
      'pipe',
    );
    const solution = this.#start(execution.solution, 'work', 'pipe', 'pipe');
    interactor.onSilence(solution.endInput);
    const relay = async (from: PlainProcess, to: PlainProcess, speaker: string) => {
      from.talkTo(to, (chunk) => {
        if (transcript !== undefined) record(transcript, speaker, chunk);
      });
      const run = await this.#finish(from);
      const accepts = run.exitCode === execution.acceptCode || run.exitCode === execution.scoreCode;
      if (from === interactor && !accepts) to.stop('partner');
      // Only now may the other side see the end of its input, so its reaction always comes second.
      to.endInput();
      return run;
    };
    try {
      const runs = await Promise.all([relay(solution, interactor, '>'), relay(interactor, solution, '<')]);
      const interactorEndedFirst = interactor.endedAt <= solution.endedAt;
      return { solution: checkDisk(runs[0]), interactor: runs[1], interactorEndedFirst, leftUnread: false };
    } finally {
      if (transcript !== undefined) closeSync(transcript);
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const running of this.#running) running.stop('partner');
    await Promise.all([...this.#running].map((running) => running.ended));
  }

  #start(
    execution: Execution,
    name: string,
    input?: number | 'pipe',
    output?: number | 'pipe',
  ): PlainProcess {
    if (this.#isClosed) throw new Interrupted();
    const freshFolder = emptyFolderAt(join(this.folder, name));
    const started = startPlain(place(execution, freshFolder, this.folder), execution.limits, input, output);
    this.#running.add(started);
    return started;
  }

  async #finish(running: PlainProcess): Promise<Measurement> {
    const run = await running.ended;
    this.#running.delete(running);
    if (this.#isClosed) throw new Interrupted();
    lookAtDisk(this.folder);
    return run;
  }
}
