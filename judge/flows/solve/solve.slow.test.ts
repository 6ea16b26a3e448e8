import { existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, judge, judgeRun, writeFiles } from '../../dev/testing/cli.ts';
import { casesText } from '../../dev/testing/programs.ts';

// Case n of the input holds 100 + n, and its answer is twice that.

const INPUT = `12\n${Array.from({ length: 12 }, (_, at) => `${101 + at}\n`).join('')}`;
const OUTPUT = casesText(12, (number) => 2 * (100 + number));
const PRINT = 'echo "Case #$i: $((2 * n))"';

const solution = (body: string, start = ':') =>
  `${start}; read -r t; i=0; while [ $((i += 1)) -le "$t" ]; do read -r n; ${body}; done`;

function contest(body = PRINT, more = {}) {
  return folderWith({
    'a_input.txt': INPUT,
    'a_sample_input.txt': '3\n1\n2\n3\n',
    'a.sh': solution(body),
    ...more,
  });
}

async function solve(folder: string, ...flags: string[]) {
  const line = ['solve', 'a_input.txt', 'a.sh', '-o', 'a_output.txt', '--json', ...flags];
  const { stdout, stderr, exitCode } = await judge(folder, line);
  const { results, solve, error } = JSON.parse(stdout);
  const path = join(folder, 'a_output.txt');
  const written = existsSync(path) ? readFileSync(path, 'utf8') : null;
  return { exitCode, notes: stderr, error, test: results[0]?.tests[0], written, ...solve };
}

describe.concurrent('judge solve', () => {
  test('writes the output, replaces none unasked, and never takes it for the answer', async () => {
    const folder = contest();
    expect(await solve(folder)).toMatchObject({ exitCode: 0, written: OUTPUT, cases: 12, parts: 1 });
    expect(await solve(folder)).toMatchObject({ exitCode: 2, error: expect.stringContaining('--replace') });
    expect((await solve(folder, '--replace')).exitCode).toBe(0);
    const verdict = async () => (await judgeRun(folder, ['a_input.txt', 'a.sh'])).test.verdict;
    expect(await verdict()).toBe('SK');
    renameSync(join(folder, 'a_output.txt'), join(folder, 'a_answer.txt'));
    expect(await verdict()).toBe('SK');
    writeFiles(folder, { 'a_answer.txt': OUTPUT });
    expect(await verdict()).toBe('AC');
  });

  test.for([
    [`[ $i = 12 ] || ${PRINT}`, 'WA', 'The output has 11 cases, not 12.'],
    [`[ $i = 5 ] || ${PRINT}`, 'WA', 'The output has case #6 where case #5 is due.'],
    [`echo debug; ${PRINT}`, 'WA', 'There is output before "Case #1:".'],
    ['[ $i = 12 ] || echo "Case $i: 1"', 'WA', 'The output does not number its cases from 1 to 12.'],
    [`${PRINT}; [ $i -lt 12 ] || exit 3`, 'RE', 'exit code 3'],
  ])('writes nothing for %s', async ([body, verdict, message]) => {
    expect(await solve(contest(body))).toMatchObject({
      exitCode: 1,
      written: null,
      test: { verdict, message },
    });
  });

  test('refuses to write over its own input', async () => {
    const folder = contest();
    const { exitCode } = await judge(folder, 'solve a_input.txt a.sh -o ./a_input.txt --replace'.split(' '));
    expect([exitCode, readFileSync(join(folder, 'a_input.txt'), 'utf8')]).toEqual([2, INPUT]);
  });
});

describe.concurrent('--split', () => {
  test.for([PRINT, 'printf "Scenario #$i:\\n$n\\n\\n"', 'echo "Player 1"; [ $((n % 2)) = 0 ] || echo $n'])(
    'gives the same bytes: %s',
    async (body) => {
      const [whole, split] = await Promise.all([
        solve(contest(body)),
        solve(contest(body), '--split', '-j', '1'),
      ]);
      expect([split.exitCode, split.written]).toEqual([0, whole.written]);
      expect(split.parts).toBeGreaterThan(1);
    },
  );

  test.for([
    ['state leak', contest('echo "Case #$i: $((sum += n))"')],
    ['No sample', contest(PRINT, { 'a_sample_input.txt': '1\n1\n' })],
    ['cannot be split', contest(PRINT, { 'a_input.txt': `${INPUT}more\n` })],
    ['to start', contest(PRINT, { 'a.sh': solution(PRINT, 'sleep 0.6') })],
  ])('runs the input whole, and says why: %s', async ([reason, folder]) => {
    expect(await solve(folder, '--split', '-j', '1')).toMatchObject({
      exitCode: 0,
      parts: 1,
      notes: expect.stringContaining(reason),
    });
  });

  test('does not wait for the trial where the whole input is done sooner', async () => {
    const folder = contest();
    writeFiles(folder, { 'a.sh': solution(`[ $n -gt 100 ] || sleep 4; ${PRINT}`, 'sleep 0.2') });
    expect(await solve(folder, '--split', '-j', '2')).toMatchObject({ written: OUTPUT, parts: 1 });
  });

  test('names the case that crashes, and keeps the others for the next try', async () => {
    const crashing = `[ $n != 107 ] || exit 3; ${PRINT}`;
    const afterFix = async (body: string, ...flags: string[]) => {
      const folder = contest(crashing);
      expect(await solve(folder, '--split', '-j', '2')).toMatchObject({
        exitCode: 1,
        written: null,
        test: { verdict: 'RE', message: 'Case #7, run alone: exit code 3', input: ['107'] },
      });
      writeFiles(folder, { 'a.sh': solution(body) });
      return (await solve(folder, '--split', ...flags)).written;
    };
    const onlySeventh = `[ $n -lt 100 ] || [ $n = 107 ] || n=0; ${PRINT}`;
    expect(
      await Promise.all([
        afterFix(onlySeventh),
        afterFix(onlySeventh, '--fresh'),
        afterFix('echo "Case #$i: 0"'),
      ]),
    ).toEqual([OUTPUT, casesText(12, (number) => (number === 7 ? 214 : 0)), casesText(12, () => 0)]);
  });
});
