import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, judge } from '../../dev/testing/cli.ts';
import { type Files, sh } from '../../dev/testing/packages.ts';
import { lacks } from '../../dev/testing/toolchains.ts';

const ECHO = {
  'problems/echo/problem.yaml':
    'limits: { time_limit: 5 }\nsets: { small: { generate: { seed: 7, size: 2 } } }',
  'problems/echo/solution': sh('cat'),
  'problems/echo/generator': sh('echo $1 $2'),
  'problems/echo/validator': sh('grep -q "^[0-9 ]*$" || { echo "no digits in $1" >&2; exit 1; }'),
  'inputs/echo/small.in': '7 2\n',
  'outputs/echo/small.out': '7 2\n',
};

async function verifyWith(files: Files, ...args: string[]) {
  const folder = folderWith({ ...ECHO, ...files });
  const { stdout, stderr, exitCode } = await judge(folder, ['verify', ...args]);
  const answer = (name: string) => {
    const path = join(folder, 'outputs/echo', `${name}.out`);
    return existsSync(path) ? readFileSync(path, 'utf8') : null;
  };
  return { said: stdout + stderr, exitCode, answer };
}

const attempt = (text: string) => ({ 'solutions/echo/try': sh(text) });

test('a problem that is in order passes, and --json gives the findings', async () => {
  const { said, exitCode } = await verifyWith(attempt('# expect: small=WA|RE\necho no'), 'echo', '--json');
  const { findings } = JSON.parse(said);
  expect(exitCode).toBe(0);
  expect(findings.map(({ topic, status }) => `${status} ${topic}`)).toEqual(
    ['inputs', 'generator', 'answers', 'attempt', 'attempt', 'time limit'].map((topic) => `ok ${topic}`),
  );
  expect(findings.at(-1).suggestedTimeLimitMs).toBe(500);
});

test("the terminal labels a solution's check with that word", async () => {
  expect((await verifyWith({}, 'echo')).said).toMatch(/ok +solution +problems\/echo\/solution is/);
});

test.each([
  [
    { 'inputs/echo/odd.in': 'x\n', 'outputs/echo/odd.out': 'x\n' },
    1,
    'inputs/echo/odd.in is invalid: no digits in odd',
  ],
  [{ 'inputs/echo/new.in': '1\n' }, 1, 'Add outputs/echo/new.out, or write it from a trusted solution'],
  [{ 'problems/echo/generator': sh('echo $1  $2; echo') }, 1, 'small.in is not what its seed gives'],
  [attempt('# expect: WA\ncat'), 1, 'solutions/echo/try gets AC, not WA'],
  [attempt('# expect: smal=AC\ncat'), 1, 'Did you mean small?'],
  [attempt('# expect: RTE\ncat'), 1, 'solutions/echo/try:2: "RTE" is no verdict'],
  [attempt('cat'), 0, 'declares no verdict'],
  [{ 'problems/echo/checker': sh('exit 3') }, 3, 'was not judged: The checker reports a fault'],
  [{ 'problems/empty/statement.md': '' }, 1, 'judge add empty'],
])('with %j it exits with %i', async (files, code, message) => {
  const { said, exitCode } = await verifyWith(files);
  expect(said).toContain(message);
  expect(said).toMatch(/checks? passed/);
  expect(exitCode).toBe(code);
});

describe.skipIf(await lacks('c', 'perl'))('the time limit', () => {
  const taking = (verdict: string, seconds: number) => ({
    'solutions/echo/try': `#!/usr/bin/env perl\n# expect: ${verdict}\n1 while (times)[0] + (times)[1] < ${seconds}; print <STDIN>;`,
  });

  test.each([
    ['AC', 0.28, 1, 'should stay under 1/2 of the limit'],
    ['TLE', 0.54, 1, 'under 1.5 times the limit'],
    ['TLE', 5, 0, 'the slow ones take over 1.5 times the limit'],
  ])('of 500 ms, with an %s attempt of %d s, gives exit %i', async (verdict, seconds, code, message) => {
    const { said, exitCode } = await verifyWith(taking(verdict, seconds), '-t', '500ms');
    expect(said).toContain(message);
    expect(exitCode).toBe(code);
  });

  test('is missed by a sleeper, as it is in judge run', async () => {
    const { said } = await verifyWith(attempt('# expect: TLE\nsleep 2.3; cat'), '-t', '500ms');
    expect(said).toContain('solutions/echo/try is TLE');
  });
});

describe('--write-answers', () => {
  const files = { 'inputs/echo/new.in': '1\n', 'outputs/echo/small.out': 'mine\n' };

  test('fills in what is missing and overwrites nothing', async () => {
    const { answer, exitCode } = await verifyWith(files, '--write-answers');
    expect([answer('new'), answer('small'), exitCode]).toEqual(['1\n', 'mine\n', 1]);
  });

  test('with --force replaces what is there', async () => {
    const { answer, exitCode } = await verifyWith(files, '--write-answers', '--force');
    expect([answer('new'), answer('small'), exitCode]).toEqual(['1\n', '7 2\n', 0]);
  });

  test.each([
    ['the solution crashes', { 'problems/echo/solution': sh('cat; exit 1') }],
    ['an input is invalid', { 'inputs/echo/odd.in': 'x\n' }],
  ])('writes nothing if %s', async (_, change) => {
    const { answer, exitCode } = await verifyWith({ ...files, ...change }, '--write-answers', '--force');
    expect([answer('new'), answer('small'), exitCode]).toEqual([null, 'mine\n', 1]);
  });

  test('must be given for --force', async () => {
    expect(await verifyWith(files, '--force')).toMatchObject({
      exitCode: 2,
      said: expect.stringContaining('--write-answers'),
    });
  });
});
