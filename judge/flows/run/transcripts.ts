import { readFileSync, rmSync } from 'node:fs';
import { lastExchanges } from '../../diagnose/failed-run.ts';
import { judgeTest } from '../../engine/run-job.ts';
import type { Session } from '../../engine/session.ts';
import { replaceFile } from '../../files/atomic.ts';
import { isFile, statOf } from '../../files/listing.ts';
import { readEnd } from '../../files/text.ts';
import { UsageError } from '../../model/errors.ts';
import type { LimitedTest } from '../../model/problem.ts';
import type { Program } from '../../model/program.ts';
import { type TestResult, withHint } from '../../model/result.ts';
import { isFailure } from '../../model/verdict.ts';

// Who said what in interactive runs.

const TITLE = '# jamjudge transcript: ">" is the solution and "<" the interactor\n';
const EXCHANGES_IN_REPORT = 200;
const REPEATED_UP_TO_MS = 2000;
const REPEATS = 3;

function demandPlace(path: string): void {
  const isOurs = () =>
    isFile(path) && (statOf(path)?.size === 0 || readEnd(path, 'head', TITLE.length).toString() === TITLE);
  if (statOf(path) && !isOurs())
    throw new UsageError(`${path} is not an earlier transcript, so --transcript will not replace it.`);
}

export class Transcripts {
  readonly #session: Session;
  /** A file, empty for the report, or undefined if no transcript was asked for. */
  readonly #target: string | undefined;
  readonly #sections: { heading: string; file: string }[] = [];
  #repeatsLeft = REPEATS;

  constructor(session: Session, target: string | undefined) {
    if (target) demandPlace(target);
    this.#session = session;
    this.#target = target;
  }

  async judge(program: Program, test: LimitedTest, solution: string): Promise<TestResult> {
    if (this.#target === undefined)
      return this.#withRepeat(program, test, await judgeTest(this.#session, program, test));
    const file = this.#session.pool.scratchPath('transcript');
    // Entered before the run, so that the sections stand in the order of the tests.
    const section = { heading: '', file };
    this.#sections.push(section);
    const result = await judgeTest(this.#session, program, test, { transcript: file });
    section.heading = `\n# ${JSON.stringify(solution)} on ${JSON.stringify(test.name)}: ${result.verdict}\n`;
    return this.#target === '' && isFile(file)
      ? { ...result, exchanges: lastExchanges(file, EXCHANGES_IN_REPORT) }
      : result;
  }

  write(): void {
    if (!this.#target) return;
    const sections = this.#sections.filter(({ file }) => isFile(file));
    const chunks = function* () {
      yield Buffer.from(TITLE);
      for (const { heading, file } of sections) yield* [Buffer.from(heading), readFileSync(file)];
    };
    replaceFile(this.#target, { chunks: chunks() });
  }

  /** Recording slows every exchange, so a failure that was quick is run again to hear it. */
  async #withRepeat(program: Program, test: LimitedTest, result: TestResult): Promise<TestResult> {
    if (!isFailure(result.verdict) || result.verdict === 'JE') return result;
    if ((result.wallMs ?? 0) <= REPEATED_UP_TO_MS && this.#repeatsLeft-- > 0) {
      const transcript = this.#session.pool.scratchPath('transcript');
      const { verdict, message, exchanges } = await judgeTest(this.#session, program, test, { transcript });
      rmSync(transcript, { force: true });
      if (verdict === result.verdict && exchanges?.length) {
        const note =
          verdict !== 'WA' || message === result.message ? '' : `, which ended otherwise: ${message}`;
        return { ...withHint(result, `The exchanges are from a second, recorded run${note}.`), exchanges };
      }
    }
    return withHint(result, '--transcript shows who said what.');
  }
}
