import { type ChildProcess, spawn } from 'node:child_process';
import { baseEnvironment } from './placement.ts';

interface Question {
  request: string;
  answer(reply: string | null): void;
}

/**
 * A trusted program that stays: the supervisor, or a warm compiler. It answers each request with a line, in order,
 * ends when its input does, and is started again if it dies.
 */
export class LineServer {
  readonly #command: string[];
  readonly #environment: Record<string, string>;
  readonly #questions: Question[] = [];
  #process: { subprocess: ChildProcess; ended: Promise<unknown> } | undefined;
  isClosed = false;

  constructor(command: string[], variables: Record<string, string> = {}) {
    this.#command = command;
    this.#environment = { ...baseEnvironment(), ...variables };
    this.#process = this.#start();
  }

  /** Resolves to null if it died or was closed before it answered. */
  ask(request: string): Promise<string | null> {
    return new Promise((answer) => this.#send({ request, answer }));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.#process?.subprocess.stdin?.end();
    await this.#process?.ended;
  }

  /** Closes one that may be too busy to notice the end of its input. */
  kill(): Promise<void> {
    this.#process?.subprocess.kill('SIGKILL');
    return this.close();
  }

  #send(question: Question): void {
    if (this.isClosed) {
      question.answer(null);
      return;
    }
    this.#questions.push(question);
    this.#process ??= this.#start();
    this.#process.subprocess.stdin?.write(question.request);
  }

  #start() {
    const [file = '', ...args] = this.#command;
    // Node's own spawn, because loading execa would add a fifth to the time of a small run.
    // Detached, so that Ctrl-C reaches the judge alone, which then ends things in order.
    const subprocess = spawn(file, args, {
      detached: true,
      stdio: ['pipe', 'pipe', 'ignore'],
      env: this.#environment,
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
    return { subprocess, ended };
  }
}
