import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { withFileFailure } from '../../files/failures.ts';
import { isFile, sizeOf } from '../../files/listing.ts';
import { readText } from '../../files/text.ts';
import { ONLY_STREAMS, statedRule } from '../../model/file-use.ts';
import { MB } from '../../model/limits.ts';
import type { PackagedProblem } from '../../model/problem.ts';
import { sum } from '../../model/score.ts';
import type { Subtask } from '../../model/scoring/subtasks.ts';
import { plainTask } from '../../model/task.ts';
import type { Test, TestData } from '../../model/test.ts';
import { olympiadProblem, storedFiles, testNamer } from '../olympiad/problem.ts';
import { fileIn, OLYMPIAD_DIALECTS, pathIn } from '../olympiad/programs.ts';
import { malformed } from '../refusal.ts';
import { withRecipe } from '../with-recipe.ts';
import { type Case, type Entry, type InitYml, readInitYml } from './init-yml.ts';
import { judgingOf, programOf } from './judging.ts';
import { namedCases } from './named-cases.ts';

const USUAL_OUTPUT_BYTES = 24 * MB;

/** A file is looked for beside init.yml, and then in the archive. */
type Finder = (name: string) => string;

/** DMOJ gives a solution its input with plain line ends, the last one included. */
function withPlainLineEnds(input: TestData): TestData {
  if (typeof input !== 'string' || sizeOf(input) === 0) return input;
  const bytes = withFileFailure('read', input, () => readFileSync(input));
  if (!bytes.includes('\r') && bytes.subarray(-1).includes('\n')) return input;
  return { text: readText(input).replace(/(?<!\n)$/, '\n') };
}

function filesOf(init: InitYml, find: Finder, stated: Case): Pick<Test, 'input' | 'answer' | 'missing'> {
  const [input, answer] = [stated.in, stated.out].map((name) => (name ? find(name) : undefined));
  const { generator } = stated;
  if (generator && !(input && answer)) {
    const source = programOf(init, generator.source, generator.flags);
    const args = stated.generator_args ?? generator.args ?? [];
    const call = { source, args, ...(!answer && { answerFile: 'answer', stderrFile: 'answer' }) };
    return withRecipe({ statedIn: init.path, generator: call }, { answer });
  }
  const files = storedFiles(input, answer);
  return stated.binary_data ? files : { ...files, input: withPlainLineEnds(files.input) };
}

function solutionBuildOf(
  { signature_grader: grader }: InitYml,
  find: Finder,
): PackagedProblem['solutionBuild'] {
  if (!grader) return { dialects: OLYMPIAD_DIALECTS };
  const prelude = `#include "${basename(grader.header)}"\n${grader.allow_main ? '' : '#define main main_of_solution\n'}`;
  const forC = { sources: [find(grader.entry)], files: [find(grader.header)], prelude };
  const flags = ['-DSIGNATURE_GRADER'];
  return {
    graders: { c: forC, cpp: forC },
    flagsByLanguage: { c: flags, cpp: flags },
    dialects: OLYMPIAD_DIALECTS,
  };
}

/**
 * A batch is a subtask that its worst test decides, and the tests outside batches are summed. DMOJ stops at the
 * failure of a test that is worth nothing, so all that follows such a test requires it.
 */
function testsAndSubtasks(init: InitYml, find: Finder, entries: Entry[]) {
  const rule = statedRule(init.file_io?.input, init.file_io?.output, ONLY_STREAMS);
  const nameOf = testNamer();
  const tests: Test[] = [];
  const gates: string[] = [];
  const add = (stated: Case, set: string, batch: number) => {
    const { points = 1, output_limit_length: outputBytes = USUAL_OUTPUT_BYTES } = stated;
    const name = nameOf(stated.in ?? undefined);
    tests.push({
      name,
      set,
      ...filesOf(init, find, stated),
      limits: { outputMb: outputBytes / MB },
      task: plainTask(
        judgingOf(init, stated, { point_value: points, batch, case_position: tests.length }),
        rule,
      ),
      pointsRule: { kind: 'out-of', points },
    });
    if (points === 0) gates.push(name);
    return { name, points };
  };

  const batches: Subtask[] = [];
  const sums: Subtask[] = [];
  for (const entry of entries) {
    const stated = { ...init, ...entry };
    if (!entry.batched) {
      let summed = sums.at(-1);
      if (!summed || (summed.points && summed.requires.length < gates.length)) {
        summed = {
          name: summed ? `tests-${sums.length + 1}` : 'tests',
          points: 0,
          tests: [],
          rule: 'sum',
          requires: [],
        };
        sums.push(summed);
      }
      summed.requires = [...gates];
      summed.tests.push(add(stated, summed.name, 0));
      summed.points = sum(summed.tests.map(({ points }) => points));
      continue;
    }
    const number = batches.length + 1;
    const requires = (entry.dependencies ?? []).flatMap((needed) => {
      const batch = batches[needed - 1];
      if (!batch)
        throw malformed(init.path, `batch ${number} depends on ${needed}, which is no earlier batch.`);
      return [...batch.requires, ...batch.tests.map(({ name }) => name)];
    });
    const own = entry.batched.map((test) => add({ ...stated, ...test }, String(number), number));
    const points = own.length > 0 ? Math.max(...own.map((test) => test.points)) : 0;
    batches.push({
      name: String(number),
      points,
      tests: own,
      rule: 'min',
      requires: [...new Set([...gates, ...requires])],
    });
  }
  return { tests, subtasks: [...sums, ...batches] };
}

const worthNothing = (entry: Entry): Entry => ({
  ...entry,
  points: 0,
  batched: entry.batched?.map(worthNothing),
});

export async function readDmojProblem(folder: string): Promise<PackagedProblem> {
  const init = readInitYml(folder);
  const { path, test_cases: listed } = init;
  const archive =
    init.archive &&
    (await (await import('../../files/unpacked-zip.ts')).unpackedZip(fileIn(folder, init.archive, path)));
  const find = (name: string) => {
    const beside = pathIn(folder, name, path);
    return archive && !isFile(beside) ? pathIn(archive, name, path) : beside;
  };
  const entries = Array.isArray(listed) ? listed : archive ? namedCases(path, archive, listed ?? {}) : [];
  const { tests, subtasks } = testsAndSubtasks(init, find, [
    ...init.pretest_test_cases.map(worthNothing),
    ...entries,
  ]);
  const last = tests.at(-1);
  if (!last) throw malformed(path, 'it lists no test_cases, and no archive holds any.');
  return olympiadProblem({
    name: basename(folder),
    title: basename(folder),
    format: 'dmoj',
    folder,
    tests,
    newTest: { limits: last.limits, task: last.task },
    solutionBuild: solutionBuildOf(init, find),
    statement: [join(folder, 'README.md')].find(isFile),
    scoring: { kind: 'subtasks', subtasks, passesInPart: true },
  });
}
