import type { ListItem, RunEvent } from '../../model/events.ts';
import { judgedMs, type SolutionResult } from '../../model/result.ts';
import { isFailure, VERDICTS, type Verdict } from '../../model/verdict.ts';
import { clip, counted, formatDuration } from '../../model/wording.ts';
import { escapeLine } from '../escape.ts';
import type { Screen } from './screen.ts';

/** A repository of katas, or a contest: one line for each result, and a count of the verdicts. */
export class ResultList {
  readonly #screen: Screen;
  readonly #list: { of: ListItem; count: number };
  readonly #verdicts: Verdict[] = [];

  constructor(screen: Screen, list: { of: ListItem; count: number }) {
    this.#screen = screen;
    this.#list = list;
  }

  show(event: RunEvent): void {
    if (event.type === 'result') this.#add(event.result);
    else if (event.type === 'note') this.#screen.show(event);
  }

  #add({ problem, solution, verdict, message, tests, suite }: SolutionResult): void {
    const { dim } = this.#screen.colors;
    const passed = tests.filter((test) => test.verdict === 'AC').length;
    const ms = suite?.wallMs ?? tests.reduce((slowest, test) => Math.max(slowest, judgedMs(test)), 0);
    const reason = message ?? tests.find((test) => isFailure(test.verdict))?.message;
    const columns = [
      this.#screen.verdict(verdict),
      escapeLine(solution || problem),
      message === null && dim(`${passed}/${counted(tests.length, 'test')}  ${formatDuration(ms)}`),
      reason && escapeLine(clip(reason.trim().replace(/\s+/g, ' '), 100)),
    ];
    this.#screen.print(columns.filter(Boolean).join('  '));
    const done = this.#verdicts.push(verdict);
    if (done < this.#list.count) this.#screen.status(`${done} of ${this.#list.count}`);
    else this.#sumUp(suite?.seed);
  }

  #sumUp(seed: number | undefined): void {
    const counts = VERDICTS.flatMap((verdict) => {
      const { length } = this.#verdicts.filter((given) => given === verdict);
      return length > 0 ? `${length} ${verdict}` : [];
    });
    const total = counted(this.#list.count, this.#list.of);
    this.#screen.print(`${total}: ${counts.join(', ')}${seed === undefined ? '' : `; seed ${seed}`}`);
    if (this.#verdicts.some(isFailure))
      this.#screen.print(this.#screen.colors.dim('To see one in full: judge run FILE'));
  }
}
