import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { baseEnvironment } from './placement.ts';

/** A trusted tool that answers each line with a line, in order, and ends when its input does. */
export class LineServer {
  readonly #process;
  readonly #answers: AsyncIterator<string>;
  readonly #ended: Promise<unknown>;

  constructor([file = '', ...args]: string[]) {
    this.#process = spawn(file, args, { stdio: ['pipe', 'pipe', 'ignore'], env: baseEnvironment() });
    // After either failure its output ends, which answers every question.
    this.#process.on('error', () => {}).stdin.on('error', () => {});
    this.#answers = createInterface(this.#process.stdout)[Symbol.asyncIterator]();
    this.#ended = new Promise((resolve) => this.#process.once('close', resolve));
  }

  /** Undefined if it has ended, as it is made to when it takes too long. */
  async ask(line: string, timeoutMs: number): Promise<string | undefined> {
    const timer = setTimeout(() => this.close(), timeoutMs);
    this.#process.stdin.write(`${line}\n`);
    const answer = await Promise.race([this.#answers.next(), this.#ended.then(() => undefined)]);
    clearTimeout(timer);
    return answer?.value;
  }

  async close(): Promise<void> {
    this.#process.kill('SIGKILL');
    await this.#ended;
  }
}
