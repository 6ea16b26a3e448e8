import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { prepareProblem } from '../../engine/prepare-problem.ts';
import { jobOf, runJob } from '../../engine/run-job.ts';
import { type Session, type SessionOptions, withSession } from '../../engine/session.ts';
import { writeBelow } from '../../files/atomic.ts';
import { decodeText } from '../../files/decode.ts';
import { isInside } from '../../files/places.ts';
import type { ExampleOptions } from '../../formats/leetcode/read.ts';
import { CaseError } from '../../functions/bind.ts';
import { signatureOf } from '../../functions/signature.ts';
import { driverInput } from '../../functions/wire.ts';
import type { CaseRange } from '../../model/case-run.ts';
import type { DebugLaunch, DebugResult } from '../../model/debugging.ts';
import { UsageError } from '../../model/errors.ts';
import type { Listener, SessionEvent } from '../../model/events.ts';
import type { Job } from '../../model/job.ts';
import type { Overrides, SolutionOptions } from '../../model/options.ts';
import { startOf } from '../../model/placeholders.ts';
import type { Program, ProgramSource } from '../../model/program.ts';
import { isInteractive } from '../../model/task.ts';
import type { LimitedTest } from '../../model/test.ts';
import { isFailure } from '../../model/verdict.ts';
import { chooseCase } from '../run/choose-case.ts';
import { entryFor } from '../run/plan.ts';
import { findTarget } from '../targets/targets.ts';

export interface DebugRequest
  extends Pick<SessionOptions, 'signal'>,
    Overrides,
    ExampleOptions,
    Omit<SolutionOptions, 'command'> {
  /** `[PROBLEM] SOLUTION`, as on the command line. */
  targets: string[];
  case?: number | CaseRange;
  /** Runs the debugger. The launch's files are removed once it has ended. */
  start(launch: DebugLaunch): Promise<unknown>;
}

/** Of several tests, the first that fails. */
async function testToDebug(
  session: Session,
  program: ProgramSource,
  tests: LimitedTest[],
): Promise<LimitedTest> {
  const usable = tests.filter(({ missing }) => missing === undefined);
  const [first, second] = usable;
  if (!first) throw new UsageError(`There is no input to debug on. ${tests[0]?.missing ?? ''}`.trim());
  if (isInteractive(first))
    throw new UsageError('An interactive test has no input that a debugger could give the solution.', {
      kind: 'not-recorded',
    });
  if (!second) return first;
  for (const test of usable) {
    session.emit({ type: 'progress', text: `looking for a test that fails: ${test.name}` });
    const { verdict } = await runJob(session, { program, test });
    if (verdict === 'CE') return test;
    if (!isFailure(verdict)) continue;
    session.emit({ type: 'note', text: `${test.name} is the first test that fails, with ${verdict}.` });
    return test;
  }
  const names = usable.slice(0, 10).map(({ name }) => name);
  session.emit({
    type: 'note',
    text: `No test fails, so this is ${first.name}.`,
    advice: { kind: 'choose-test', names },
  });
  return first;
}

/** The names under which a solution reads its input, and its arguments. Only a run shows those of its own choice. */
async function fileUseOf(session: Session, job: Job): Promise<{ inputs: string[]; arguments: string[] }> {
  const { io } = job;
  if (io.kind !== 'own-files')
    return { inputs: io.kind === 'named' && io.input !== null ? [io.input] : [], arguments: [] };
  const { diagnostics } = await runJob(session, job);
  return diagnostics?.find((found) => found.kind === 'files-used')?.use ?? { inputs: [], arguments: [] };
}

/** What a function's driver reads in place of the input, and the line of what it calls first. */
function callsOf(program: Program, input: Buffer): { stdin: string; line?: number } {
  const signature = signatureOf(program);
  try {
    const { text, cases } = driverInput(decodeText(input), signature);
    const lines = cases[0]?.calls.map(({ method }) => signature.methods[method]?.line);
    return { stdin: text, line: lines?.find(Boolean) };
  } catch (error) {
    throw error instanceof CaseError
      ? new UsageError(`The input cannot be passed: ${error.message}.`)
      : error;
  }
}

async function launchOf(session: Session, job: Job, program: Program): Promise<DebugLaunch> {
  const { test, io, source } = job;
  const home = session.scratch.path('debug');
  const folder = join(home, 'work');
  mkdirSync(folder, { recursive: true });
  for (const files of [program.filesFolder, test.filesFolder])
    if (files) cpSync(files, folder, { recursive: true });
  const bytes = readFileSync(session.scratch.fileOf(test.input));
  const use = await fileUseOf(session, job);
  const place = (name: string, content: Buffer) =>
    isInside(folder, join(folder, name)) && writeBelow(folder, name, content);
  for (const name of use.inputs) place(name, bytes);
  for (const { name, path } of io.kind === 'own-files' ? io.dataFiles : [])
    if (!use.inputs.includes(name)) place(name, readFileSync(path));
  const calls = job.task.kind === 'function' ? callsOf(program, bytes) : undefined;
  const { command, environment } = startOf(program, test.limits.memoryMb);
  return {
    language: program.language,
    test: test.name,
    source: source.main,
    line: calls?.line,
    command: [...command, ...(test.args ?? []), ...use.arguments],
    environment,
    folder,
    input: writeBelow(home, 'input', calls?.stdin ?? bytes),
    stackMb: test.limits.memoryMb,
  };
}

/** Builds a solution for a debugger, and has `start` run that on a test or a case: `judge debug`. */
export async function debug(request: DebugRequest, emit: Listener<SessionEvent>): Promise<DebugResult> {
  const found = await findTarget(request.targets, request);
  const { problem: stated, solutions } = entryFor(found.problem, found.solutions, request);
  const [solution, other] = solutions;
  if (!solution || other) throw new UsageError('Name one solution to debug.');
  return withSession({ signal: request.signal }, emit, async (session) => {
    const problem = await prepareProblem(session, stated);
    // A test may bear the name of its set.
    const named = problem.tests.filter(({ name }) => request.sets?.includes(name));
    let test = await testToDebug(session, solution.source, named.length > 0 ? named : problem.tests);
    if (request.case !== undefined) {
      const cut = await chooseCase(session, { ...problem, tests: [test] }, undefined, { case: request.case });
      test = cut.tests[0] ?? test;
    }
    const job = await jobOf(session, { program: { ...solution.source, purpose: 'debugger' }, test });
    const built = await session.builds.of(job.source);
    if (!built.program) return { compilerOutput: built.compilerOutput };
    const launch = await launchOf(session, job, built.program);
    emit({ type: 'progress', text: '' });
    await request.start(launch);
    return { launch };
  });
}
