import { extname } from 'node:path';
import { isFile } from '../../files/listing.ts';
import { shownPath, stemOf } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import { expectationOf } from '../../formats/workspace/expectation.ts';
import { JudgeError } from '../../model/errors.ts';
import type { Expectation } from '../../model/expectations/expectation.ts';
import type { ProgramSource } from '../../model/program.ts';
import type { Verdict } from '../../model/verdict.ts';
import { formatMemory } from '../../model/wording.ts';
import { bundledScript } from './included.ts';
import { type Draft, freeName, plainName } from './package.ts';
import { type PortableProgram, portable } from './programs.ts';

const NODE_ADDRESS_SPACE_MB = 1024;
const CODES: Record<string, string> = { python: 'python3', pypy: 'python3' };
const FOLDERS: Partial<Record<Verdict, string>> = {
  WA: 'wrong_answer',
  TLE: 'time_limit_exceeded',
  RE: 'run_time_error',
  MLE: 'run_time_error',
};

/** The verdicts of which a solution declares one for some test. Empty if it may pass them all. */
function failuresOf(expectation: Expectation): readonly Verdict[] {
  const required = (): (readonly Verdict[] | undefined)[] => {
    if (expectation.kind === 'polygon') return expectation.claims.map((claim) => claim.required);
    if (expectation.kind === 'comment') return expectation.claims.map(({ verdicts }) => verdicts);
    if (expectation.kind !== 'subtasks') return [];
    return expectation.claims.map(({ worst }) =>
      worst?.includes('partial') ? undefined : (worst as Verdict[] | undefined),
    );
  };
  return required().flatMap((verdicts) => (verdicts && !verdicts.includes('AC') ? verdicts : []));
}

function folderOf(expectation: Expectation, isScored: boolean): string | undefined {
  if (expectation.speed === 'fast') return 'accepted';
  const failures = failuresOf(expectation);
  if (failures.length === 0 || failures.includes('CE')) return undefined;
  // Where there is a score, the format accepts a solution with whatever it earns.
  if (isScored) return 'partially_accepted';
  const [only, other] = new Set(failures.map((verdict) => FOLDERS[verdict]));
  return other === undefined ? only : undefined;
}

async function programOf(draft: Draft, source: ProgramSource): Promise<PortableProgram> {
  const { driver, graders } = draft.problem.solutionBuild ?? {};
  const { language: row } = await draft.session.builds.resolve(source);
  const rowOf = (name: string | null) => draft.session.languages.find((language) => language.name === name);
  const alone = (extension: string, text: string, language = rowOf(row)) => {
    const main = plainName(stemOf(source.path)) + extension;
    return { language, main, files: new Map([[main, { text }]]), flags: [] };
  };
  // The grader's header is the judge's to add.
  if (graders && isFile(source.path)) return alone(extname(source.path), readText(source.path));
  if (driver?.kind !== 'function' || rowOf(row)?.family !== 'bundle') return portable(draft, source);
  const name = driver.functionName;
  // A bundle would drop a function that nothing exports or calls.
  const kept = `${readText(source.path)}\n;if (typeof ${name} === 'function') globalThis.${name} = ${name};`;
  return alone('.js', await bundledScript(kept, source.path), rowOf('javascript'));
}

/** The format tells Python 2 by a file's first line. */
function withItsPython({ session }: Draft, program: PortableProgram): PortableProgram {
  const main = program.files.get(program.main);
  if (program.language?.name !== 'python2' || main === undefined) return program;
  const text = `#!/usr/bin/env python2\n${readText(session.scratch.fileOf(main)).replace(/^#!.*\n/, '')}`;
  return { ...program, files: new Map(program.files).set(program.main, { text }) };
}

interface Submission {
  folder: string;
  name: string;
  program: PortableProgram;
}

/**
 * problemtools limits a program's address space, of which Node reserves far more than it uses. It
 * passes over the folder `other`, so JavaScript goes there, unless that would leave nothing accepted.
 */
function withNodeSetAside({ problem, note }: Draft, submissions: Submission[]): Submission[] {
  const needsNode = ({ program }: Submission) => program.language?.family === 'bundle';
  const memoryMb = problem.tests[0]?.limits.memoryMb ?? NODE_ADDRESS_SPACE_MB;
  if (memoryMb >= NODE_ADDRESS_SPACE_MB || !submissions.some(needsNode)) return submissions;
  const cause = `Node needs a memory limit of ${formatMemory(NODE_ADDRESS_SPACE_MB)} under problemtools`;
  if (submissions.filter(({ folder }) => folder === 'accepted').every(needsNode)) {
    note(`${cause}, so its check will fail the solutions in JavaScript.`);
    return submissions;
  }
  note(`${cause}, so the solutions in JavaScript lie in submissions/other, which it does not run.`);
  return submissions.map((submission) =>
    needsNode(submission) ? { ...submission, folder: 'other' } : submission,
  );
}

/** Adds the solutions that declare a result, each in the folder of that result. */
export async function addSubmissions(
  draft: Draft,
  isScored: boolean,
  allowed: string[] | undefined,
): Promise<void> {
  const { problem, files, note } = draft;
  // A driver's file would replace a submission of its name.
  const taken = new Set(problem.solutionBuild?.driver ? ['main'] : []);
  const leaveOut = ({ path }: ProgramSource, cause: string) =>
    note(`${shownPath(path)} is left out: ${cause}`);
  const submissions: Submission[] = [];
  for (const example of problem.solutions) {
    const { source } = example;
    const expectation = expectationOf(problem, example);
    const folder = expectation && folderOf(expectation, isScored);
    if (!folder) {
      leaveOut(source, 'it declares no result that has a folder in submissions/.');
      continue;
    }
    const program = await programOf(draft, source).catch((error) => {
      if (!(error instanceof JudgeError) || draft.session.signal?.aborted) throw error;
      leaveOut(source, error.message);
    });
    if (!program) continue;
    const row = program.language?.name ?? '';
    // The format takes a .pl file for Prolog.
    if (row === 'perl' || (allowed && !allowed.includes(CODES[row] ?? row))) {
      leaveOut(source, 'the package cannot judge its language.');
      continue;
    }
    submissions.push({ folder, name: freeName(taken, plainName(stemOf(program.main))), program });
  }
  for (const { folder, name, program } of withNodeSetAside(draft, submissions)) {
    // Java needs its file's name, so a second Main.java gets a folder.
    const isFolder =
      program.files.size > 1 || (program.language?.name === 'java' && name !== stemOf(program.main));
    for (const [file, data] of withItsPython(draft, program).files)
      files.set(`submissions/${folder}/${name}${isFolder ? `/${file}` : extname(file)}`, data);
  }
  if (!submissions.some(({ folder }) => folder === 'accepted'))
    note('The package has no accepted submission, which a check of the package will ask for.');
}
