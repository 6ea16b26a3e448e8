import type { Listener, PlannedTest, RunEvent } from '../../model/events.ts';
import { DEFAULT_MEMORY_MB, DEFAULT_TIME_MS } from '../../model/limits.ts';
import type { SolutionResult, TestResult } from '../../model/result.ts';
import { formatPoints } from '../../model/score.ts';
import { decidingTests, isFailure, VERDICT_NAMES } from '../../model/verdict.ts';
import { clip, formatDuration, formatMemory, formatTimeLimit } from '../../model/wording.ts';
import { messageOf } from '../advice.ts';
import { assumptionsOf } from '../assumptions.ts';
import { hintsOf } from '../diagnostics.ts';
import { escapeLine } from '../escape.ts';
import {
  callTimeLines,
  describeCases,
  describeTests,
  detailLines,
  exchangeLines,
  hintLines,
  outputLines,
  quotedLines,
  stderrLines,
  traceLines,
} from './details.ts';
import { listReporter } from './result-list.ts';
import { indented, type Screen } from './screen.ts';
import { subtaskTable } from './subtask-table.ts';

type Start = Extract<RunEvent, { type: 'start' }>;

/** Later failures get one line each, so that the first is still on the screen. */
const FAILURES_IN_FULL = 3;
/** With more, the first failure may have scrolled away by the end. */
const TESTS_IN_SIGHT = 20;
const DETAIL_INDENT = 7;
const HINTS_WHEN_ACCEPTED = ['leading-spaces', 'ran-as-python2'];
const KATA_NAME_WIDTH = 52;
/** Tests that end within this time are printed together, since a write costs as much as a tiny test. */
const FRAME_MS = 25;

/** Prints a run as it goes. */
export class RunReport {
  readonly #screen: Screen;
  readonly #alwaysStderr: boolean;
  #planned: PlannedTest[] = [];
  #widths = { name: 0, limit: 0 };
  #done = 0;
  #failures = 0;
  #traces = 0;
  #unsaidHints = new Set(HINTS_WHEN_ACCEPTED);
  #results = 0;
  #unprinted: string[] = [];
  #frame: NodeJS.Timeout | undefined;
  #ticker: NodeJS.Timeout | undefined;
  #showInList: Listener<RunEvent> | undefined;

  constructor(screen: Screen, alwaysStderr = false) {
    this.#screen = screen;
    this.#alwaysStderr = alwaysStderr;
  }

  show(event: RunEvent): void {
    if (event.type !== 'test' && event.type !== 'test-start') this.#printTests();
    if (event.type === 'list') this.#showInList = listReporter(this.#screen, event);
    else if (this.#showInList) this.#showInList(event);
    else if (event.type === 'start') this.#start(event);
    else if (event.type === 'test') this.#test(event.test);
    else if (event.type === 'result') this.#result(event.result);
    else if (event.type !== 'test-start') {
      if (event.type === 'progress') this.stop();
      this.#screen.show(event);
    }
  }

  /** Ends the live status line of a run that was cut short. */
  stop(): void {
    this.#printTests();
    clearInterval(this.#ticker);
    this.#screen.status('');
  }

  #start({ problem, solution, build, tests, defaults }: Start): void {
    const { bold, dim } = this.#screen.colors;
    const widest = (texts: string[]) => texts.reduce((most, text) => Math.max(most, text.length), 0);
    this.#planned = tests;
    this.#widths = {
      name: Math.min(40, widest(tests.map(({ name }) => name))),
      limit: widest(tests.map(({ limits }) => formatTimeLimit(limits.timeMs))),
    };
    this.#done = this.#failures = this.#traces = 0;
    const how = [build?.language, build?.wallMs && `built in ${formatDuration(build.wallMs)}`]
      .filter(Boolean)
      .join(', ');
    if (this.#results > 0) this.#screen.print('');
    this.#screen.print(
      `${bold(escapeLine(problem))}  ${escapeLine(solution)}${how && dim(`  (${escapeLine(how)})`)}`,
    );
    for (const line of assumptionsOf(build)) this.#screen.print(dim(`  ${escapeLine(line)}`));
    if (defaults.length > 0) {
      const values = { time: formatTimeLimit(DEFAULT_TIME_MS), memory: `${DEFAULT_MEMORY_MB} MB` };
      const flags = defaults.map((limit) => `--${limit}-limit`).join(', ');
      const applied = defaults.map((limit) => values[limit]).join(' and ');
      this.#screen.print(
        dim(`  No ${defaults.join(' or ')} limit is known, so the default applies: ${applied} (${flags}).`),
      );
    }
    this.#showProgress();
  }

  #test(test: TestResult): void {
    this.#unprinted.push(this.#testLine(test), ...indented(DETAIL_INDENT, this.#below(test)));
    this.#done++;
    this.#frame ??= setTimeout(() => this.#printTests(), FRAME_MS);
  }

  #printTests(): void {
    if (!this.#frame) return;
    clearTimeout(this.#frame);
    this.#frame = undefined;
    this.#screen.print(...this.#unprinted.splice(0));
    this.#showProgress();
  }

  #result({ verdict, score, complete, tests, suite, ...told }: SolutionResult): void {
    const message = messageOf(told);
    clearInterval(this.#ticker);
    this.#results++;
    const { dim } = this.#screen.colors;
    const facts = message === null ? [describeTests(tests)] : [];
    const table = score && message === null ? subtaskTable(score, this.#screen) : [];
    if (score && message === null) {
      const inLine = table.length > 0 ? [] : score.sets;
      const sets = inLine.map((set) => `${escapeLine(set.name)} ${formatPoints(set)}`).join(', ');
      facts.push(`${formatPoints(score)} points${sets && dim(` (${sets})`)}`);
    }
    const failed = decidingTests(tests).find((test) => isFailure(test.verdict));
    if (failed && tests.length > TESTS_IN_SIGHT) facts.push(`first failure: ${escapeLine(failed.name)}`);
    if (suite?.wallMs) facts.push(formatDuration(suite.wallMs), dim(`seed ${suite.seed}`));
    if (!complete) facts.push('incomplete: test data is missing');
    const warnings = isFailure(verdict) ? (told.build?.warnings ?? []) : [];
    this.#screen.print(
      ...indented(
        2,
        warnings.map((warning) => escapeLine(clip(warning, 200))),
      ),
      ...(message === null ? [] : indented(2, quotedLines(message, { head: 30, tail: 5 }))),
      ...table,
      `${this.#screen.verdict(verdict)} ${[VERDICT_NAMES[verdict], ...facts].join(', ')}`,
    );
  }

  #testLine({ name, verdict, cpuMs, wallMs, memoryMb, limits, cases, ignored }: TestResult): string {
    const { dim } = this.#screen.colors;
    // The names of a kata's tests are not known at its start, and are long.
    const width =
      this.#planned.length === 1 && name !== this.#planned[0]?.name ? KATA_NAME_WIDTH : this.#widths.name;
    const columns = [`  ${this.#screen.verdict(verdict)}`, escapeLine(name).padEnd(width)];
    if (wallMs !== null) {
      const limit = dim(`/ ${formatTimeLimit(limits.timeMs).padEnd(this.#widths.limit)}`);
      columns.push(`${formatDuration(cpuMs ?? wallMs).padStart(7)} ${limit}`);
      if (memoryMb !== null) columns.push(formatMemory(memoryMb).padStart(7));
      if (cases) columns.push(describeCases(cases));
      const hasWaited = cpuMs !== null && (verdict === 'TLE' || wallMs > 2 * cpuMs + 200);
      if (hasWaited) columns.push(dim(`wall ${formatDuration(wallMs)}`));
    }
    if (ignored && isFailure(verdict)) columns.push(dim('ignored by the problem'));
    return columns.join('  ').trimEnd();
  }

  /** Each is said once, as it is likely to hold for many tests. */
  #acceptedHints({ diagnostics = [] }: TestResult): string[] {
    const found = diagnostics.filter(({ kind }) => this.#unsaidHints.delete(kind));
    return hintLines(hintsOf({ diagnostics: found }), this.#screen.colors);
  }

  #below(test: TestResult): string[] {
    const { colors } = this.#screen;
    const calls = callTimeLines(test, colors);
    const trace = test.trace && ++this.#traces <= FAILURES_IN_FULL ? traceLines(test, colors) : [];
    // A function's results go elsewhere, so whatever it printed is meant for its author.
    const showsStderr = this.#alwaysStderr || test.callMs !== undefined;
    const stderr = showsStderr ? stderrLines(test.stderr, colors) : trace;
    if (test.verdict === 'AC')
      return [
        ...calls,
        ...(test.message ? [escapeLine(clip(test.message, 200))] : []),
        ...this.#acceptedHints(test),
        ...outputLines(test, colors),
        ...exchangeLines(test, colors),
        ...stderr,
      ];
    if (test.ignored && test.verdict === 'SK') return [colors.dim(escapeLine(test.message ?? ''))];
    if (++this.#failures <= FAILURES_IN_FULL) {
      // On a small input, what the solution wrote for debugging is short enough to read.
      const withStderr = showsStderr || test.verdict === 'RE' || (test.input !== undefined && !test.trace);
      return [...calls, ...detailLines(test, colors, withStderr)];
    }
    return [escapeLine(clip(test.message?.split('\n')[0] ?? '', 200)), ...stderr];
  }

  #showProgress(): void {
    clearInterval(this.#ticker);
    const next = this.#planned[this.#done];
    if (!this.#screen.isLive || !next) return;
    const since = performance.now();
    const draw = () => {
      const seconds = ((performance.now() - since) / 1000).toFixed(1);
      this.#screen.status(`…    ${next.name}  ${seconds} s  (${this.#done + 1} of ${this.#planned.length})`);
    };
    this.#ticker = setInterval(draw, 100).unref();
  }
}
