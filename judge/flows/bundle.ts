import { mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join, parse } from 'node:path';
import { judgeOne } from '../engine/judge-all.ts';
import { prepareProblem } from '../engine/prepare-problem.ts';
import { type SessionOptions, withSession } from '../engine/session.ts';
import { createFile, replaceFile } from '../files/atomic.ts';
import { isFile } from '../files/listing.ts';
import { fullPath, shownPath } from '../files/places.ts';
import type { Bundle } from '../model/bundle.ts';
import { UsageError } from '../model/errors.ts';
import type { Listener, RunEvent } from '../model/events.ts';
import type { Overrides, SolutionOptions } from '../model/options.ts';
import { NO_SCORING } from '../model/scoring/scoring.ts';
import { asSolutionOf } from '../model/solution.ts';
import { isFailure } from '../model/verdict.ts';
import { judgeFlags } from '../toolchains/one-file/c.ts';
import { toOneFile } from '../toolchains/one-file/one-file.ts';
import { holdsUsersWork } from './targets/named-files.ts';
import { applyOverrides } from './targets/overrides.ts';
import { solutionsFor } from './targets/solutions.ts';
import { findTarget } from './targets/targets.ts';

export interface BundleRequest extends SessionOptions, Overrides, Omit<SolutionOptions, 'command' | 'debug'> {
  source: string;
  output?: string;
  /** The bundle only has to build, as where several answers are right and no checker is at hand. */
  skipTests?: boolean;
}

/** The last line of every bundle. It tells one, which may be replaced, from a user's file. */
const SIGNATURE = 'Made by judge bundle. Edit the source, not this file.\n';

function replacesBundle(path: string): boolean {
  if (!holdsUsersWork(path, 'tail', SIGNATURE)) return isFile(path);
  throw new UsageError(
    `${shownPath(path)} is not an earlier bundle, so it was left as it is. Name another file.`,
  );
}

/** Makes one file to submit, and tries it alone on the source's tests: `judge bundle`. */
export async function bundle(request: BundleRequest, emit: Listener<RunEvent>): Promise<Bundle> {
  const output = request.output === undefined ? null : fullPath(request.output);
  if (output) replacesBundle(output);
  const target = await findTarget([request.source]);
  const [solution] = solutionsFor(target.problem, [request.source], request);
  if (!solution || !isFile(fullPath(request.source)) || target.solutions.length === 0)
    throw new UsageError(`${request.source} is not a source file. Name the file that starts the program.`);

  return withSession(request, emit, async (session) => {
    const stated = applyOverrides(target.problem, request);
    const tests = request.skipTests ? [] : stated.tests;
    const problem = await prepareProblem(session, { ...stated, tests, scoring: NO_SCORING });
    const judge = async (name: string, source: typeof solution.source) =>
      judgeOne(session, { problem, solution: { name, source } }, { emit, mayRefuse: true });

    const asSubmitted = judgeFlags(await session.builds.recipeOf(solution.source));
    const source = { ...solution.source, flags: [...asSubmitted, ...(solution.source.flags ?? [])] };
    const { program, report } = await session.build(source);
    if (!program) return { result: await judge(solution.name, source), text: null, file: null };
    const recipe = await session.builds.recipeOf(source);
    const joined = await toOneFile({
      recipe,
      program,
      report,
      scratchFile: session.scratch.path('preprocessed'),
    });
    for (const name of joined.leftOut)
      emit({ type: 'note', text: `${name} is left out, since its #include is switched off.` });
    const text = `${joined.text.trimEnd()}\n${joined.comment} ${SIGNATURE}`;

    const folder = session.scratch.path('alone');
    const path = join(folder, parse(source.path).name + joined.extension);
    mkdirSync(folder);
    writeFileSync(path, text);
    const alone = asSolutionOf(problem, {
      path,
      languages: [joined.language],
      flags: asSubmitted,
      home: path,
      isolated: true,
    });
    const result = await judge(`${solution.name}, bundled`, alone);
    if (isFailure(result.verdict)) return { result, text: null, file: null };
    if (output && replacesBundle(output)) replaceFile(realpathSync(output), text);
    else if (output) createFile(output, text);
    return { result, text, language: joined.language, file: output && shownPath(output) };
  });
}
