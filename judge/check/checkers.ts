import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Convention, Helper, Ruling } from '../model/judging.ts';
import { HELPER_LIMITS, mergeLimits } from '../model/limits.ts';
import { type Dialogue, describeEnding, type Measurement } from '../model/measurement.ts';
import type { Program } from '../model/program.ts';
import { lastWords } from '../model/program.ts';
import type { Launch, Runner } from '../process/executor.ts';
import type { ConventionRules, Papers } from './conventions/convention.ts';
import { google, googleStatus } from './conventions/google.ts';
import { checkerModule, kattis } from './conventions/kattis.ts';
import { testlib } from './conventions/testlib.ts';

// Runs checkers and interactors, and reads their rulings.

const RULES: Record<Convention, ConventionRules> = {
  testlib,
  kattis,
  module: checkerModule,
  google,
  'google-status': googleStatus,
};
const QUOTED_LINES = 12;

export interface BuiltHelper extends Helper {
  program: Program;
}

export function freshFeedbackFolder(runner: Runner): string {
  const folder = join(runner.folder, 'feedback');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  return folder;
}

function launchOf(helper: BuiltHelper, args: string[], papers: Papers): Launch {
  return {
    program: helper.program,
    args: [...(helper.leadingArgs ?? []), ...args, ...(helper.args ?? [])],
    limits: { ...HELPER_LIMITS, ...mergeLimits(helper.limits) },
    reads: [papers.input, papers.answer, papers.output, ...(helper.reads ?? [])],
    writes: [papers.feedback],
    filesFolder: papers.submitted,
  };
}

function rulingOf(helper: BuiltHelper, role: string, run: Measurement, papers: Papers): Ruling {
  const exitedByItself = run.fault === null && run.stoppedFor === null && run.exitCode !== null;
  const ruling: Ruling = exitedByItself
    ? RULES[helper.convention].read(run, papers, helper)
    : { outcome: 'broken', message: run.stoppedFor ? describeEnding(run) : `failed: ${describeEnding(run)}` };
  if (ruling.outcome === 'rejected')
    return { ...ruling, message: ruling.message ?? `The ${role} gives no reason.` };
  if (ruling.outcome === 'accepted') return ruling;
  const words = lastWords(helper.program, run, QUOTED_LINES);
  return { outcome: 'broken', message: `The ${role} ${ruling.message}${words ? `:\n${words}` : '.'}` };
}

export async function runChecker(runner: Runner, checker: BuiltHelper, papers: Papers): Promise<Ruling> {
  const launch = launchOf(checker, RULES[checker.convention].checkerArgs(papers), papers);
  return rulingOf(checker, 'checker', await runner.run({ ...launch, input: papers.output }), papers);
}

export async function runInteractor(
  runner: Runner,
  solution: Launch,
  interactor: BuiltHelper,
  papers: Papers,
  transcript?: string,
): Promise<{ dialogue: Dialogue; ruling: Ruling }> {
  const { interactorArgs, acceptCode, scoreCode } = RULES[interactor.convention];
  const launch = launchOf(interactor, interactorArgs(papers), papers);
  const dialogue = await runner.converse({ solution, interactor: launch, acceptCode, scoreCode, transcript });
  return { dialogue, ruling: rulingOf(interactor, 'interactor', dialogue.interactor, papers) };
}
