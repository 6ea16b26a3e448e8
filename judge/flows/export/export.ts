import { dirname } from 'node:path';
import { prepareProblem } from '../../engine/prepare-problem.ts';
import { type SessionOptions, withSession } from '../../engine/session.ts';
import { createFile, replaceFile } from '../../files/atomic.ts';
import { isFile, isFolder, sizeOf, statOf } from '../../files/listing.ts';
import { fullPath, shownPath } from '../../files/places.ts';
import { readText } from '../../files/text.ts';
import { isZipName } from '../../files/unpacked-zip.ts';
import { writeZip } from '../../files/write-zip.ts';
import { isSavedTest } from '../../formats/saved-tests.ts';
import { UnavailableError, UsageError } from '../../model/errors.ts';
import type { Listener, SessionEvent } from '../../model/events.ts';
import type { Overrides } from '../../model/options.ts';
import { type LimitedProblem, tellNotes } from '../../model/problem.ts';
import { needsAnswer, type TestData } from '../../model/test.ts';
import { counted, formatMemory, formatTimeLimit } from '../../model/wording.ts';
import { isExecutable } from '../../process/tools.ts';
import { namedProblem } from '../targets/named-problem.ts';
import { applyOverrides } from '../targets/overrides.ts';
import { convertProblem } from './convert.ts';
import { copyPackage } from './copy.ts';
import type { Draft } from './package.ts';
import { refuseInexpressible } from './refusals.ts';
import { addStatement, type StatementWriter } from './statement.ts';

export interface ExportRequest extends SessionOptions, Pick<Overrides, 'limits'> {
  /** Left out: the problem in this folder. */
  problem?: string;
  output: string;
  replace?: boolean;
}

export interface Exported {
  problem: string;
  file: string;
  tests: number;
  bytes: number;
}

function demandFree({ output, replace }: ExportRequest): string {
  const path = fullPath(output);
  if (!isZipName(path) || (statOf(path) && !isFile(path)))
    throw new UsageError(`${output} cannot hold the package. Name a file that ends in .zip.`);
  if (!isFolder(dirname(path))) throw new UsageError(`There is no folder ${shownPath(dirname(path))}.`);
  if (statOf(path) && !replace) throw new UsageError(`${output} already exists.`, { kind: 'replace-it' });
  return path;
}

function demandWhole({ name, tests }: LimitedProblem): void {
  const [first, ...more] = tests.flatMap(
    (test) => test.missing ?? (test.answer === null && needsAnswer(test) ? `${test.name} has no answer` : []),
  );
  if (first === undefined) return;
  const others = more.length > 0 ? `\nThe same goes for ${counted(more.length, 'other test')}.` : '';
  throw new UnavailableError(`${name} cannot be exported: ${first}.${others}`);
}

/** The legacy version has no key for the time limit. DOMjudge takes it from here, in every version. */
function addTimeLimit({ problem: { tests, defaults }, files, note }: Draft): void {
  const { timeMs = 0, memoryMb = 0 } = tests[0]?.limits ?? {};
  const stated = files.get('domjudge-problem.ini');
  const others = typeof stated === 'string' ? readText(stated).replace(/^\s*timelimit\s*=.*\n?/m, '') : '';
  files.set('domjudge-problem.ini', { text: `timelimit = ${timeMs / 1000}\n${others}` });
  const usual = { time: formatTimeLimit(timeMs), memory: formatMemory(memoryMb) };
  for (const limit of defaults)
    note(`The problem states no ${limit} limit, so the package has ${usual[limit]}.`);
}

const isScript = (data: TestData) => typeof data === 'object' && 'text' in data && data.text.startsWith('#!');

/** Writes a problem as a Kattis package in a zip: `judge export`. */
export async function exportProblem(
  request: ExportRequest,
  emit: Listener<SessionEvent>,
  writeStatement: StatementWriter,
): Promise<Exported> {
  const output = demandFree(request);
  const named = await namedProblem(request.problem);
  const isKattis = named.format === 'kattis';
  if (isKattis && Object.values(request.limits ?? {}).some(Boolean))
    throw new UsageError(`${named.name} is a Kattis package already. State its limits in its problem.yaml.`);
  const note = (text: string) => emit({ type: 'note', text });
  const own = named.tests.filter((test) => !isSavedTest(test));
  if (own.length < named.tests.length) note('The tests that you have added to the package are left out.');
  const stated = applyOverrides({ ...named, tests: own }, { limits: request.limits });
  if (!isKattis) refuseInexpressible(stated);

  return withSession(request, emit, async (session) => {
    tellNotes(stated, emit);
    const problem = await prepareProblem(session, stated, 'confined');
    demandWhole(problem);
    const draft: Draft = { session, problem, files: new Map(), note };
    await (isKattis ? copyPackage(draft) : convertProblem(draft));
    if (!isKattis) addStatement(draft, writeStatement);
    addTimeLimit(draft);

    const zip = session.scratch.path('package.zip');
    const names = [...draft.files].sort(([left], [right]) => (left < right ? -1 : 1));
    function* members() {
      for (const [done, [name, data]] of names.entries()) {
        emit({ type: 'progress', text: `writing ${request.output}`, done, total: names.length });
        const path = session.scratch.fileOf(data);
        yield {
          name,
          path,
          isExecutable: isScript(data) || (!name.startsWith('data/') && isExecutable(path)),
        };
      }
    }
    await writeZip(zip, members());
    (request.replace ? replaceFile : createFile)(output, { copyOf: zip });
    return {
      problem: problem.name,
      file: shownPath(output),
      tests: problem.tests.length,
      bytes: sizeOf(output),
    };
  });
}
