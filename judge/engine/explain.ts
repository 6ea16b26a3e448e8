import { renameSync, rmSync } from 'node:fs';
import { isSystemError } from '../files/failures.ts';
import type { Transcripts } from '../flows/run/transcripts.ts';
import { problemWord } from '../flows/targets/problem-word.ts';
import type { Solution, SolutionOptions } from '../flows/targets/solutions.ts';
import { UsageError } from '../model/errors.ts';
import type { Overrides, Problem, Test } from '../model/problem.ts';
import { type TestResult, withHint } from '../model/result.ts';
import type { TestJudge } from './judge-solution.ts';
import { judgeTest } from './run-job.ts';
import type { Session } from './session.ts';

// What `judge run` finds out about a failure, beyond its verdict.

export interface DiagnosisOptions extends Overrides, SolutionOptions {
  /** Judges only this case of the one test that is chosen. */
  case?: number;
  /** Keeps that case, or a failing one that is shown, as a test of its own. */
  save?: boolean;
  /** After a crash or a broken limit, runs the cases apart to find the one at fault. */
  locate?: boolean;
  sandbox?: boolean;
}

/** Each explanation costs another run, and nobody reads a hundred. */
const EXPLAINED_TESTS = 10;
const LOCATABLE = new Set(['RE', 'TLE', 'MLE', 'OLE']);

function rerunArguments(
  problem: Problem,
  typed: string | undefined,
  solution: Solution,
  test: Test,
  options: DiagnosisOptions,
): string[] {
  const { limits = {} } = options;
  const valued = {
    command: 'command' in solution ? solution.command : undefined,
    set: problem.tests.length > 1 || options.sets?.length ? test.name : undefined,
    'time-limit': limits.timeMs && limits.timeMs / 1000,
    'memory-limit': limits.memoryMb,
    'output-limit': limits.outputMb,
    tolerance: options.tolerance,
    checker: options.checker,
    convention: options.convention,
    lang: options.language,
  };
  return [
    'run',
    typed ?? problemWord(problem),
    ...('command' in solution ? [] : [solution.label]),
    ...Object.entries(valued).flatMap(([flag, value]) =>
      value === undefined ? [] : [`--${flag}`, String(value)],
    ),
    ...(['debug', 'sandbox'] as const).flatMap((flag) => (options[flag] ? `--${flag}` : [])),
  ];
}

export interface Diagnosis {
  session: Session;
  problem: Problem;
  /** The problem as the user named it, if they did. */
  typed: string | undefined;
  solution: Solution;
  transcripts: Transcripts | undefined;
  options: DiagnosisOptions;
}

/** The verdict stands whatever goes wrong in explaining it. */
async function orAsItIs(result: TestResult, explained: Promise<TestResult>): Promise<TestResult> {
  try {
    return await explained;
  } catch (error) {
    if (!(error instanceof UsageError || isSystemError(error))) throw error;
    return withHint(result, error.message);
  }
}

export function diagnosingJudge({
  session,
  problem,
  typed,
  solution,
  transcripts,
  options,
}: Diagnosis): TestJudge {
  let explanationsLeft = options.case === undefined ? EXPLAINED_TESTS : 0;
  return async (program, test) => {
    if (transcripts && test.judging.kind === 'interact')
      return transcripts.judge(program, test, solution.label);
    let wrongOutput: string | undefined;
    const result = await judgeTest(session, program, test, {
      onWrongOutput(path) {
        if (explanationsLeft-- <= 0) return;
        wrongOutput = session.pool.scratchPath('wrong-output');
        renameSync(path, wrongOutput);
      },
    });
    const isLocatable = LOCATABLE.has(result.verdict) && options.case === undefined;
    if (wrongOutput === undefined && !isLocatable) return result;

    const rerun = (number: number) => [
      ...rerunArguments(problem, typed, solution, test, options),
      '--case',
      String(number),
    ];
    const inquiry = { session, problem, program, test, save: options.save ?? false, rerun };
    if (wrongOutput !== undefined) {
      const { explainWrongAnswer } = await import('../diagnose/wrong-case.ts');
      const explained = await orAsItIs(result, explainWrongAnswer(inquiry, result, wrongOutput));
      rmSync(wrongOutput, { force: true });
      return explained;
    }
    return options.locate
      ? orAsItIs(result, (await import('../diagnose/locate.ts')).locateFailure(inquiry, result))
      : result;
  };
}
