import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, judgeRun } from '../dev/testing/cli.ts';
import { sh } from '../dev/testing/packages.ts';
import { refusal } from '../dev/testing/refusal.ts';
import * as library from '../index.ts';

/** The same names in each folder, so that a path that counts from the wrong one shows. */
const folderFor = (printed: number) =>
  folderWith({
    'sum/1.in': '1 2\n',
    'sum/1.out': '3\n',
    mine: sh(`echo ${printed}`),
    'printed.txt': `${printed}\n`,
    'many.in': `2\n${printed} 1\n7 8\n`,
    right: sh('echo 3'),
    generate: sh('echo 1 2'),
    compare: sh('cmp -s "$2" "$3"'),
    talk: sh('read sum; [ "$sum" = 3 ]'),
  });

test('calls at the same time each keep to their own cwd', async () => {
  const callsIn = async (cwd: string) => {
    const targets = ['sum', 'mine'];
    const [[ran], [commanded], [talked], checked, stressed, chunks, listed, findings] = await Promise.all([
      library.run({ cwd, targets, checker: 'compare', jobs: 1 }),
      library.run({ cwd, targets: ['sum'], command: 'cat printed.txt', jobs: 1 }),
      library.run({ cwd, targets, interactor: 'talk', transcript: 'said.txt', jobs: 1 }),
      library.check('sum/1.out', 'printed.txt', { cwd }),
      library.stress({
        cwd,
        targets,
        generator: 'generate',
        against: 'right',
        runs: 1,
        shrink: false,
        save: false,
      }),
      library.extractCase('many.in', 1, { cwd }),
      library.listProblems({ cwd, words: ['sum'] }),
      library.verify({ cwd, problem: 'sum', jobs: 1 }),
    ]);
    expect([ran.solution, listed.problems[0].folder, findings[0].problem]).toEqual([
      'mine',
      join(cwd, 'sum'),
      'sum',
    ]);
    return [
      ...[ran, commanded, talked].map(({ verdict }) => verdict),
      readFileSync(join(cwd, 'said.txt'), 'utf8').trim().slice(-3),
      checked.verdict,
      Boolean(stressed.stress.failure),
      Buffer.concat([...chunks]).toString(),
    ];
  };
  expect(await Promise.all([callsIn(folderFor(3)), callsIn(folderFor(4))])).toEqual([
    ['AC', 'AC', 'AC', '> 3', 'AC', false, '1\n3 1\n'],
    ['WA', 'WA', 'WA', '> 4', 'WA', true, '1\n4 1\n'],
  ]);
});

test('a watch follows saves in its cwd', async () => {
  const [cwd, stop, verdicts] = [folderFor(4), new AbortController(), []];
  const watching = library.watch({ cwd, targets: ['sum', 'mine'], signal: stop.signal }, (event) => {
    if (event.type !== 'waiting') return;
    if (verdicts.push(event.results[0].verdict) === 1) writeFileSync(join(cwd, 'mine'), sh('echo 3'));
    else stop.abort();
  });
  await expect(watching).rejects.toBeInstanceOf(library.Interrupted);
  expect(verdicts).toEqual(['WA', 'AC']);
});

test('a problem is loaded once, and judges solutions from any folder', async () => {
  const problem = await library.loadProblem('sum', { cwd: folderFor(3) });
  const events = new Set();
  const request = { problem, solutions: ['mine', 'right'], cwd: folderFor(4), limits: { timeMs: 4000 } };
  const results = await library.judge(request, (event) => events.add(event.type));
  expect(results.map(({ solution, verdict, tests }) => [solution, verdict, tests[0].timeLimitMs])).toEqual([
    ['mine', 'WA', 4000],
    ['right', 'AC', 4000],
  ]);
  expect(events).toContain('result');
});

test('a refusal names paths from the cwd', async () => {
  const cwd = folderFor(3);
  await expect(library.loadProblem('sun', { cwd })).rejects.toThrow(refusal(/\bsum\b/));
  await expect(library.loadProblem('mine', { cwd })).rejects.toThrow(refusal(/(^| )mine\b/));
  await expect(library.time({ cwd, targets: ['sum', 'lost'] })).rejects.toThrow(refusal(/(^| )lost\b/));
  await expect(library.doctor({ cwd: join(cwd, 'mine') })).rejects.toThrow(refusal('mine'));
});

test('a result is the one that --json prints, in the last event too', async () => {
  const cwd = folderFor(4);
  const events = [];
  const results = await library.run({ cwd, targets: ['sum', 'mine'] }, (event) => events.push(event));
  const printed = await judgeRun(cwd, ['sum', 'mine']);
  const unmeasured = (value) =>
    JSON.parse(JSON.stringify(value, (key, field) => (/^(cpu|wall)Ms|memoryMb/.test(key) ? 0 : field)));
  expect(unmeasured(results)).toEqual(unmeasured(printed.results));
  expect(events.findLast(({ type }) => type === 'result').result).toEqual(results[0]);
  expect(events.find(({ type }) => type === 'test').test).toEqual(results[0].tests[0]);
});
