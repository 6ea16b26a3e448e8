import { join } from 'node:path';
import { caseNamedIn } from '../cases/label-text.ts';
import { stderrTail } from '../files/stack-traces.ts';
import { UsageError } from '../model/errors.ts';
import type { Checker, CheckerResult, Convention } from '../model/judging.ts';
import { JURY_LIMITS, mergeLimits } from '../model/limits.ts';
import { capturedText, describeEnding, type Interaction, type Measurement } from '../model/measurement.ts';
import type { Program } from '../model/program.ts';
import type { Execution, Executor } from '../process/executor.ts';
import { copiesIn } from '../process/sandbox/copies.ts';
import { cms } from './conventions/cms.ts';
import { type CheckerFiles, type ConventionRules, stdoutFile } from './conventions/convention.ts';
import { cph } from './conventions/cph.ts';
import { coci, dmoj, hustoj, qduoj } from './conventions/exit-code.ts';
import { google, googleStatus } from './conventions/google.ts';
import { checkerModule, kattis } from './conventions/kattis.ts';
import { sinol } from './conventions/sinol.ts';
import { testlib } from './conventions/testlib.ts';
import { UNBUFFERED } from './unbuffered.ts';

// Runs checkers and interactors, and reads their results.

const RULES: Record<Convention, ConventionRules> = {
  testlib,
  kattis,
  cms,
  tps: cms,
  sinol,
  cph,
  dmoj,
  coci,
  hustoj,
  qduoj,
  module: checkerModule,
  google,
  'google-status': googleStatus,
};
const QUOTED_LINES = 12;

export interface BuiltChecker extends Checker {
  program: Program;
}

/** `said`: its stderr, and its stdout too unless the convention reads that. */
export type CheckerRun = CheckerResult & { said: string; wallMs: number };

export function executionOf(checker: BuiltChecker, args: string[], files: CheckerFiles): Execution {
  return {
    program: checker.program,
    launcher: checker.isUnbuffered ? UNBUFFERED : undefined,
    args: [...(checker.leadingArgs ?? []), ...args, ...(checker.args ?? [])],
    limits: { ...JURY_LIMITS, ...mergeLimits(checker.limits) },
    reads: [files.input, files.answer, files.output, ...(checker.reads ?? [])],
    writes: [files.feedback],
    filesFolder: files.submitted,
  };
}

export function resultOf(
  checker: BuiltChecker,
  role: string,
  run: Measurement,
  files: CheckerFiles,
): CheckerResult {
  const exitedByItself = run.fault === null && run.stoppedFor === null && run.exitCode !== null;
  const checkerResult: CheckerResult = exitedByItself
    ? RULES[checker.convention].read(run, files, checker)
    : { outcome: 'broken', message: run.stoppedFor ? describeEnding(run) : `failed: ${describeEnding(run)}` };
  if (checkerResult.outcome === 'rejected')
    return { ...checkerResult, refusedCase: caseNamedIn(checkerResult.message ?? '') };
  if (checkerResult.outcome === 'accepted') return checkerResult;
  const said = stderrTail(checker.program, run, QUOTED_LINES);
  return { ...checkerResult, message: `The ${role} ${checkerResult.message}${said ? `:\n${said}` : '.'}` };
}

export async function runChecker(
  executor: Executor,
  checker: BuiltChecker,
  files: CheckerFiles,
): Promise<CheckerRun> {
  const { checkerArgs, printsVerdict } = RULES[checker.convention];
  const { input, answer, output } = files;
  const folder = join(executor.folder, 'checked');
  // A checker may find its data files by their way from the test's.
  const copies =
    executor.isConfined && !checker.reads?.length ? copiesIn(folder, { input, answer, output }) : undefined;
  const shown = { ...files, ...copies };
  const run = await executor.run({
    ...executionOf(checker, checkerArgs(shown), shown),
    ...(copies && { reads: [folder], isOneOfMany: true }),
    input: output,
    output: printsVerdict ? stdoutFile(files) : undefined,
  });
  return {
    ...resultOf(checker, 'checker', run, files),
    said: capturedText(run.stderr).trim(),
    wallMs: run.wallMs,
  };
}

export async function runInteractor(
  executor: Executor,
  solution: Execution,
  interactor: BuiltChecker,
  files: CheckerFiles,
  transcript?: string,
): Promise<{ interaction: Interaction; checkerResult: CheckerResult }> {
  const { interactorArgs, acceptCode, scoreCode } = RULES[interactor.convention];
  if (!interactorArgs)
    throw new UsageError(
      `Only a checker can follow the ${interactor.convention} convention. An interactor follows testlib's or Kattis's.`,
    );
  const execution = executionOf(interactor, interactorArgs(files), files);
  const interaction = await executor.interact({
    solution,
    interactor: execution,
    acceptCode,
    scoreCode,
    transcript,
  });
  return { interaction, checkerResult: resultOf(interactor, 'interactor', interaction.interactor, files) };
}
