import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../dev/testing/cli.ts';
import { MODERN, sh } from '../dev/testing/packages.ts';
import { run } from '../flows/run/run.ts';
import { readFolder } from '../formats/locate.ts';
import { prepareProblem } from './prepare-problem.ts';
import { jobOf, runJob } from './run-job.ts';
import { withSession } from './session.ts';

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const inSession = (work) => withSession({}, () => {}, work);

const TEST = { 'data/secret/1.in': '7\n', 'data/secret/1.ans': '7\n' };
const SOLUTIONS = { right: sh('read n; echo $n'), wrong: sh('read n; echo 0') };
const READS_ANSWER = 'read said; [ "$said" = 7 ] || exit 43';

test.each([
  ['batch', { ...TEST, 'problem.yaml': MODERN, ...SOLUTIONS }, ''],
  [
    'interactive',
    {
      ...TEST,
      ...SOLUTIONS,
      'problem.yaml': `${MODERN}type: interactive\n`,
      'output_validator/run': sh(`echo 7; ${READS_ANSWER}; exit 42`),
    },
    '',
  ],
  [
    'multi-pass',
    {
      ...TEST,
      ...SOLUTIONS,
      'problem.yaml': `${MODERN}type: multi-pass\n`,
      'output_validator/run': sh(
        `${READS_ANSWER}; [ -f "$3seen" ] || echo 7 | tee "$3seen" >"$3nextpass.in"; exit 42`,
      ),
    },
    '',
  ],
  [
    'function',
    {
      'problem.yaml': 'function: same\n',
      '1.in': '1\n[7]\n',
      '1.out': 'Case #1: 7\n',
      'right.js': 'const same = (n) => n;',
      'wrong.js': 'const same = () => 0;',
    },
    '.js',
  ],
])(
  'a %s job that is read back from JSON gets the same verdict in another session',
  async (kind, files, extension) => {
    const folder = folderWith(files);
    const problem = await inSession(async (session) => prepareProblem(session, await readFolder(folder)));
    for (const [name, verdict] of [
      ['right', 'AC'],
      ['wrong', 'WA'],
    ]) {
      const program = { path: join(folder, name + extension), ...problem.solutionBuild };
      const job = await inSession((session) => jobOf(session, { program, test: problem.tests[0] }));
      expect(job.task.kind).toBe(kind);
      expect(throughJson(job)).toEqual(structuredClone(job));
      const result = await inSession((session) => runJob(session, throughJson(job)));
      expect(result.verdict).toBe(verdict);
      expect(throughJson(result)).toEqual(structuredClone(result));
    }
  },
);

test('events are plain data whose ids tell the problem, the solution and the test', async () => {
  const cases = { 'a.in': '2\n1\n2\n', 'a.out': 'Case #1: 1\nCase #2: 2\n' };
  const wrong = sh('read t; for i in $(seq $t); do echo "Case #$i: 1"; done');
  const folder = folderWith({ ...cases, 'b.in': '1\n1\n', 'b.out': 'Case #1: 1\n', one: wrong, two: wrong });
  const events = [];
  const targets = [folder, join(folder, 'one'), join(folder, 'two')];
  await run({ targets, signal: new AbortController().signal }, (event) => events.push(event));
  expect(throughJson(events)).toEqual(structuredClone(events));
  const told = events.filter((event) => event.solutionId === 1);
  expect(told.map(({ type, problemId, testId }) => [type, problemId, testId ?? []].flat().join(' '))).toEqual(
    ['start 0', 'test-start 0 0', 'test-start 0 1', 'test 0 0', 'test 0 1', 'result 0'],
  );
  expect(told[3].test.failingCase.number).toBe(2);
});

test('the first ten failures are explained, also where the first is the last to finish', async () => {
  const tests = Array.from({ length: 12 }, (_, n) => [
    [`${n + 1}.in`, `1\n${n + 1}\n`],
    [`${n + 1}.out`, 'Case #1: right\n'],
  ]);
  const mine = sh('read t; read n; [ $n = 1 ] && sleep 0.5; echo "Case #1: wrong"');
  const folder = folderWith({ ...Object.fromEntries(tests.flat()), mine });
  const [result] = await run({ targets: [folder, join(folder, 'mine')], jobs: 2 });
  expect(result.tests.map(({ failingCase }) => failingCase !== undefined)).toEqual([
    ...Array(10).fill(true),
    false,
    false,
  ]);
});
