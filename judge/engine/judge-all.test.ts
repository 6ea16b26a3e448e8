import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, writeFiles } from '../dev/testing/cli.ts';
import { gradeIn, script } from '../dev/testing/grading.ts';
import { sizeOf } from '../files/listing.ts';
import { run } from '../flows/run/run.ts';
import { readFolder } from '../formats/locate.ts';
import { UnavailableError } from '../model/errors.ts';
import { judgeAll } from './judge-all.ts';
import { prepareProblem } from './prepare-problem.ts';
import { runJob } from './run-job.ts';
import { localRunner } from './runner.ts';
import { withSession } from './session.ts';

const copies = (count: number, folder = '.') =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) =>
      ['in', 'out'].map((end) => [`${folder}/${n + 1}.${end}`, `${n + 1}\n`]),
    ).flat(),
  );

test('solutions run side by side, and are told one after another', async () => {
  // The first is right only if the second ends while it waits.
  const folder = folderWith(copies(1));
  const waits = `for i in $(seq 100); do [ -e ${folder}/done ] && exec cat; sleep 0.05; done`;
  writeFiles(folder, { first: script(waits), second: script(`cat; : > ${folder}/done`) });
  const told = [];
  const targets = [folder, join(folder, 'first'), join(folder, 'second')];
  const request = { targets, jobs: 2, inputFile: 'stdin', outputFile: 'stdout' };
  const results = await run(request, ({ solutionId }) => solutionId !== undefined && told.push(solutionId));
  expect(results.map(({ verdict }) => verdict)).toEqual(['AC', 'AC']);
  expect(told.join('')).toBe('00001111');
});

test("a job's fault is the JE of that test alone", async () => {
  const folder = folderWith({ ...copies(3), mine: script('cat') });
  const [{ tests }] = await withSession(
    {},
    () => {},
    async (session) => {
      const failing = async (job) => {
        if (job.test.name === '2') throw new UnavailableError('The disk is full.');
        return runJob(session, job);
      };
      const problem = await prepareProblem(session, await readFolder(folder));
      const solution = { name: 'mine', source: { path: join(folder, 'mine') } };
      return judgeAll(session, [{ problem, solution, run: failing }], localRunner(session));
    },
  );
  expect(tests.map(({ verdict }) => verdict)).toEqual(['AC', 'JE', 'AC']);
});

test('grade has events and a failing case, which is stored with the result', async () => {
  const folder = folderWith({ 'p/a.in': '3\n1\n2\n3\n', 'p/a.out': 'Case #1: 1\nCase #2: 2\nCase #3: 3\n' });
  const body = `echo >> ${folder}/runs; read t; for i in $(seq $t); do read n; echo "Case #$i: $((n == 2 ? 0 : n))"; done`;
  writeFiles(folder, { 'class/ann': script(body) });
  const graded = async () => {
    const types = [];
    const request = { trust: true, inputFile: 'any' };
    const { results } = await gradeIn(
      folder,
      ['p'],
      request,
      ({ type, solutionId }) => solutionId === 0 && types.push(type),
    );
    expect(types).toEqual(['start', 'test-start', 'test', 'result']);
    expect(results[0].tests[0].failingCase).toMatchObject({ number: 2, input: ['2'], alone: { test: 'a' } });
    return sizeOf(join(folder, 'runs'));
  };
  expect([await graded(), await graded()]).toEqual([2, 2]);
});

test("only a graded submission's first three failures keep their details", async () => {
  const folder = folderWith({
    ...copies(6, 'p'),
    'class/ann': script('read n; echo why >&2; echo $((n == 2 ? 2 : 0))'),
  });
  const { results } = await gradeIn(folder, ['p'], { trust: true });
  const detailed = results[0].tests.filter(({ stderr, differences }) => stderr ?? differences);
  expect(detailed.map(({ name }) => name)).toEqual(['1', '3', '4']);
});
