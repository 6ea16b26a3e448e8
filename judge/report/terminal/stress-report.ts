import type { Listener } from '../../model/events.ts';
import type { Culprit, StressEvent, StressFailure, StressResult } from '../../model/stress.ts';
import { VERDICT_NAMES } from '../../model/verdict.ts';
import { counted, formatDuration, shellLine } from '../../model/wording.ts';
import { escapeLine } from '../escape.ts';
import { detailLines, hintLines, quotedLines } from './details.ts';
import { savedTestLine } from './new-report.ts';
import { type Colors, indented, type Screen } from './screen.ts';

const BLAME: Record<Exclude<Culprit, 'solution'>, string> = {
  generator: 'the generator failed',
  trusted: 'the trusted solution failed',
  judge: 'the judging failed',
};

const NO_SIZE_HINT = 'It got a seed and no size. If it needs one, give --size.';

export function stressReporter(screen: Screen): Listener<StressEvent> {
  return (event) => {
    const { bold, dim } = screen.colors;
    if (event.type === 'found') return screen.print(dim(`  Seed ${event.seed} fails; shrinking its input.`));
    if (event.type !== 'start') return screen.show(event);
    const programs = `${event.trusted ? `against ${event.trusted}, ` : ''}inputs from ${event.generator}`;
    screen.print(
      `${bold(escapeLine(event.problem))}  ${escapeLine(event.solution)}  ${dim(`(${escapeLine(programs)})`)}`,
    );
  };
}

function describeOrigin({ seed, size, cut }: StressFailure): string {
  const cases = cut && (cut.first === cut.last ? `case ${cut.first}` : `cases ${cut.first} to ${cut.last}`);
  return [`seed ${seed}`, size !== null && `size ${size}`, cut && `${cases} of ${cut.of}`]
    .filter(Boolean)
    .join(', ');
}

function inputLines({ input, inputBytes, foundBytes }: StressFailure, { dim }: Colors): string[] {
  if (inputBytes === 0) return [];
  const shrunk = inputBytes < foundBytes ? `, shrunk from ${foundBytes}` : '';
  return [
    dim(`Input (${counted(inputBytes, 'byte')}${shrunk}):`),
    ...indented(2, quotedLines(input, { head: 20, tail: 0 })),
  ];
}

function failureLines({ result }: StressResult, failure: StressFailure, colors: Colors): string[] {
  const [test] = result.tests;
  const details = test
    ? detailLines(test, colors, test.verdict === 'RE')
    : quotedLines(result.message ?? '', { head: 6, tail: 8 });
  const hints = failure.culprit === 'generator' && failure.size === null ? [NO_SIZE_HINT] : [];
  return indented(2, [...inputLines(failure, colors), ...details, ...hintLines(hints, colors)]);
}

/** `again` holds the arguments of the command that meets the failure once more. */
export function printStressResult(screen: Screen, stressed: StressResult, again: string[]): void {
  const { colors } = screen;
  const { result, runs, wallMs, nextSeed, failure } = stressed;
  const verdict = screen.verdict(result.verdict);
  const effort = `${counted(runs, 'round')} in ${formatDuration(wallMs)}`;
  if (failure) {
    const { culprit, saved, repeatable } = failure;
    const what = culprit === 'solution' ? VERDICT_NAMES[result.verdict] : BLAME[culprit];
    screen.print(
      `${verdict} ${what} at ${describeOrigin(failure)} ${colors.dim(`(${effort})`)}`,
      ...failureLines(stressed, failure, colors),
      ...(saved ? [savedTestLine(saved)] : []),
      repeatable
        ? `${colors.dim('Reproduce it:')} ${escapeLine(shellLine(['judge', ...again]))}`
        : 'The seed does not reproduce it: the generator should seed itself from its first argument alone.',
    );
  } else if (result.message !== null) {
    const compilerOutput = indented(2, quotedLines(result.message, { head: 30, tail: 5 }));
    screen.print(...compilerOutput, `${verdict} ${VERDICT_NAMES[result.verdict]}`);
  } else {
    const finding = result.verdict === 'AC' ? 'no failure' : 'no crash, answers not judged';
    screen.print(`${verdict} ${finding}: ${effort}. ${colors.dim(`Go on with --seed ${nextSeed}.`)}`);
  }
}
