import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, judgeRun } from '../dev/testing/cli.ts';
import { SUM_TEST } from '../dev/testing/programs.ts';
import { lacksSandbox } from '../dev/testing/sandbox.ts';
import { lacks } from '../dev/testing/toolchains.ts';

const [lacksC, noSandbox] = [await lacks('c'), await lacksSandbox()];

describe.concurrent("a folder's config", () => {
  const row = (value: number) => `languages:\n  shell:\n    environment: { K: ${value} }\n`;
  const files = { ...SUM_TEST, 'user/config.yaml': row(4), 'mine/main.sh': 'echo $K' };
  const verdictIn = async (
    more: Record<string, string>,
    from: string,
    solution = 'mine/main.sh',
    ...flags: string[]
  ) => {
    const folder = folderWith({ ...files, ...more });
    const args = [join(folder, '1.in'), join(folder, solution), ...flags];
    return (await judgeRun(join(folder, from), args, { env: { JUDGE_CONFIG: join(folder, 'user') } })).result
      .verdict;
  };

  test("overrides the user's, also from a folder below", async () => {
    expect(await verdictIn({ 'jamjudge.yaml': row(3) }, 'mine')).toBe('AC');
  });

  test.for([
    ['beside the solution', { 'mine/jamjudge.yaml': row(3) }, '.'],
    ['inside a solution that is a folder', { 'mine/jamjudge.yaml': row(3) }, 'mine', 'mine'],
    ['among submissions', { 'submissions/ann/jamjudge.yaml': row(3) }, 'submissions/ann'],
    ['in a package', { 'p/jamjudge.yaml': row(3), 'p/data/secret/1.in': '' }, 'p'],
  ])('has no effect %s', async ([, ...args]) => expect(await verdictIn(...args)).toBe('WA'));

  test.skipIf(noSandbox)('has no effect under the sandbox', async () => {
    expect(await verdictIn({ 'jamjudge.yaml': row(3) }, '.', undefined, '--sandbox')).toBe('WA');
  });

  test.skipIf(lacksC)('may name folders from its own place and from the home folder', async () => {
    const folder = folderWith({
      'round/1.in': '',
      'round/1.out': '3',
      'round/a.c':
        '#include <j.h>\n#include <k.h>\nint printf(const char *, ...);\nint main() { printf("%d", K); }',
      'mylib/j.h': '#define J 1',
      'home/lib/k.h': '#define K J + 2',
      'jamjudge.yaml': 'languages:\n  c:\n    compile: cc -I mylib -I~/lib {sources} -o {out}/main\n',
    });
    const { result } = await judgeRun(join(folder, 'round'), ['a.c'], {
      env: { HOME: join(folder, 'home') },
    });
    expect([result.message, result.verdict]).toEqual([null, 'AC']);
  });
});
