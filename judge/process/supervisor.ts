import { spawn } from 'node:child_process';
import type { Writable } from 'node:stream';
import { baseEnvironment } from './placement.ts';

interface Question {
  request: string;
  answer(reply: string | null): void;
}

/** One supervisor process. It serves requests one at a time and in order, and is started again if it dies. */
export class Supervisor {
  readonly #executable: string;
  readonly #scratchRoot: string;
  readonly #questions: Question[] = [];
  #process: { requests: Writable; ended: Promise<unknown> } | undefined;
  isClosed = false;

  /** It removes `scratchRoot` when the judge goes, even by SIGKILL. */
  constructor(executable: string, scratchRoot: string) {
    this.#executable = executable;
    this.#scratchRoot = scratchRoot;
    this.#process = this.#start();
  }

  /** Resolves to null if the supervisor died or was closed before it answered. */
  ask(request: string): Promise<string | null> {
    return new Promise((answer) => this.#send({ request, answer }));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.#process?.requests.end();
    await this.#process?.ended;
  }

  #send(question: Question): void {
    if (this.isClosed) {
      question.answer(null);
      return;
    }
    this.#questions.push(question);
    this.#process ??= this.#start();
    this.#process.requests.write(question.request);
  }

  #start() {
    // Node's own spawn, because loading execa would add a fifth to the time of a small run.
    // Detached, so that Ctrl-C reaches the judge alone, which then ends things in order.
    const subprocess = spawn(this.#executable, [this.#scratchRoot], {
      detached: true,
      stdio: ['pipe', 'pipe', 'ignore'],
      env: baseEnvironment(),
    });
    // Either failure is followed by `close`, which deals with it.
    subprocess.on('error', () => {}).stdin.on('error', () => {});
    let partial = '';
    subprocess.stdout.on('data', (chunk: Buffer) => {
      const replies = (partial + chunk.toString('latin1')).split('\n');
      partial = replies.pop() ?? '';
      for (const reply of replies) this.#questions.shift()?.answer(reply);
    });
    const ended = new Promise((resolve) => subprocess.once('close', resolve)).then(() => {
      this.#process = undefined;
      const [underWay, ...unstarted] = this.#questions.splice(0);
      underWay?.answer(null);
      for (const question of unstarted) this.#send(question);
    });
    return { requests: subprocess.stdin, ended };
  }
}
