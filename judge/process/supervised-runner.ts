import { join } from 'node:path';
import type { Writable } from 'node:stream';
import { execa } from 'execa';
import { Interrupted } from '../model/errors.ts';
import { type Dialogue, faultyRun, type Measurement } from '../model/measurement.ts';
import { baseEnvironment, place } from './placement.ts';
import { decodeDialogue, decodeRun, encodeRequest, programFields } from './protocol.ts';
import type { DialogueLaunch, Launch, Runner } from './runner.ts';

const DIED = 'the supervisor was killed during the run';

/** A job slot served by one supervisor process, which is started again if it dies. */
export class SupervisedRunner implements Runner {
  readonly folder: string;
  readonly #command: [string, string[]];
  #supervisor: { requests: Writable; ended: Promise<unknown> } | undefined;
  #onReply: ((reply: string | null) => void) | undefined;
  #isClosed = false;

  /** The supervisor removes `scratchRoot` when the judge goes, even by SIGKILL. */
  constructor(executable: string, scratchRoot: string, folder: string) {
    this.folder = folder;
    this.#command = [executable, [scratchRoot]];
    this.#supervisor = this.#start();
  }

  async run(launch: Launch): Promise<Measurement> {
    const reply = await this.#ask(['run', ...this.#fields(launch, 'work')]);
    return reply === null ? faultyRun(DIED) : decodeRun(reply);
  }

  async converse({ solution, interactor, acceptCode, transcript }: DialogueLaunch): Promise<Dialogue> {
    const programs = [...this.#fields(solution, 'work'), ...this.#fields(interactor, 'interactor')];
    const reply = await this.#ask(['dialogue', ...programs, acceptCode, transcript ?? '']);
    if (reply !== null) return decodeDialogue(reply);
    const lost = faultyRun(DIED);
    return { solution: lost, interactor: lost, interactorEndedFirst: false, leftUnread: false };
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#supervisor?.requests.end();
    await this.#supervisor?.ended;
  }

  #fields(launch: Launch, name: string) {
    return programFields(launch, place(launch, join(this.folder, name), this.folder));
  }

  #start() {
    // Detached, so that Ctrl-C reaches the judge alone, which then ends things in order.
    const subprocess = execa(...this.#command, {
      detached: true,
      buffer: false,
      reject: false,
      stderr: 'ignore',
      extendEnv: false,
      env: baseEnvironment(),
    });
    let partial = '';
    subprocess.stdout.on('data', (chunk: Buffer) => {
      partial += chunk.toString('latin1');
      if (!partial.endsWith('\n')) return;
      const reply = partial;
      partial = '';
      this.#onReply?.(reply);
    });
    const ended = subprocess.then(() => {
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
    return reply;
  }
}
