import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { Interrupted } from '../model/errors.ts';
import { type Dialogue, faultyRun, type Measurement } from '../model/measurement.ts';
import { watchDisk } from './full-disk.ts';
import { baseEnvironment, type Confine, place } from './placement.ts';
import { decodeDialogue, decodeRun, encodeRequest, programFields } from './protocol.ts';
import type { DialogueLaunch, Launch, Runner } from './runner.ts';

const DIED = 'the supervisor was killed during the run';
const FRESH_FOLDERS = { program: 'work', interactor: 'interactor' };

/** A job slot served by one supervisor process, which is started again if it dies. */
export class SupervisedRunner implements Runner {
  readonly folder: string;
  readonly #command: [string, string[]];
  readonly #confine: Confine | undefined;
  #supervisor: { requests: Writable; ended: Promise<unknown> } | undefined;
  #onReply: ((reply: string | null) => void) | undefined;
  #isClosed = false;

  /** The supervisor removes `scratchRoot` when the judge goes, even by SIGKILL. */
  constructor(executable: string, scratchRoot: string, folder: string, confine?: Confine) {
    this.folder = folder;
    this.#confine = confine;
    this.#command = [executable, [scratchRoot]];
    this.#supervisor = this.#start();
  }

  async run(launch: Launch): Promise<Measurement> {
    const checkDisk = watchDisk(launch);
    const reply = await this.#ask(['run', ...this.#fields(launch, 'program')]);
    return reply === null ? faultyRun(DIED) : checkDisk(decodeRun(reply));
  }

  async converse(launch: DialogueLaunch): Promise<Dialogue> {
    const { solution, interactor, acceptCode, scoreCode = acceptCode, transcript } = launch;
    const checkDisk = watchDisk(solution);
    const programs = [...this.#fields(solution, 'program'), ...this.#fields(interactor, 'interactor')];
    const reply = await this.#ask(['dialogue', ...programs, acceptCode, scoreCode, transcript ?? '']);
    if (reply !== null) {
      const dialogue = decodeDialogue(reply);
      return { ...dialogue, solution: checkDisk(dialogue.solution) };
    }
    const lost = faultyRun(DIED);
    return { solution: lost, interactor: lost, interactorEndedFirst: false, leftUnread: false };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#supervisor?.requests.end();
    await this.#supervisor?.ended;
  }

  #fields(launch: Launch, role: keyof typeof FRESH_FOLDERS) {
    const placement = place(launch, join(this.folder, FRESH_FOLDERS[role]), this.folder);
    return programFields(launch, this.#confine?.(launch, placement) ?? placement);
  }

  #start() {
    // Detached, so that Ctrl-C reaches the judge alone, which then ends things in order.
    // Node's own spawn, because loading execa would add a fifth to the time of a small run.
    const subprocess = spawn(...this.#command, {
      detached: true,
      stdio: ['pipe', 'pipe', 'ignore'],
      env: baseEnvironment(),
    });
    // Either failure is followed by `close`, which deals with it.
    subprocess.on('error', () => {}).stdin.on('error', () => {});
    let partial = '';
    subprocess.stdout.on('data', (chunk: Buffer) => {
      partial += chunk.toString('latin1');
      if (!partial.endsWith('\n')) return;
      const reply = partial;
      partial = '';
      this.#onReply?.(reply);
    });
    const ended = new Promise((resolve) => subprocess.once('close', resolve)).then(() => {
      this.#supervisor = undefined;
      this.#onReply?.(null);
    });
    return { requests: subprocess.stdin, ended };
  }

  /** Null if the supervisor died before it answered. */
  async #ask(fields: (string | number)[]): Promise<string | null> {
    if (this.#isClosed) throw new Interrupted();
    const request = encodeRequest(fields);
    const reply = await new Promise<string | null>((resolve) => {
      this.#onReply = resolve;
      this.#supervisor ??= this.#start();
      this.#supervisor.requests.write(request);
    });
    if (this.#isClosed) throw new Interrupted();
    // A supervisor that dies leaves the working folders as they were, and the next run needs them fresh.
    for (const name of reply === null ? Object.values(FRESH_FOLDERS) : []) {
      rmSync(join(this.folder, name), { recursive: true, force: true });
    }
    return reply;
  }
}
