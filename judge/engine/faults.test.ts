import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { folderWith, JUDGE, judge, judgeRun } from '../dev/testing/cli.ts';
import { eventually } from '../dev/testing/processes.ts';
import { SUM_SH, SUM_TEST } from '../dev/testing/programs.ts';
import { isFile, listFolder } from '../files/listing.ts';

const REPORTS = ['--junit', 'junit.xml', '--html', 'page.html'];
const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');
const verdicts = (results) => results.map(({ verdict }) => verdict);

describe.concurrent('a problem that cannot be read', () => {
  const workspace = folderWith({
    'problems/bad/problem.yaml': 'limits: [',
    'problems/good/solution.sh': SUM_SH,
    'inputs/good/1.in': '1 2',
    'outputs/good/1.out': '3',
  });
  const namesTheFile = expect.stringContaining('problems/bad/problem.yaml');
  const documentOf = async (command: string) => {
    const { stdout, exitCode } = await judge(workspace, [command, '--json']);
    return { exitCode, ...JSON.parse(stdout) };
  };

  test('is a JE beside the results of the others', async () => {
    expect(await judgeRun(workspace, REPORTS)).toMatchObject({
      exitCode: 3,
      results: [
        { problem: 'good', verdict: 'AC' },
        { problem: 'bad', verdict: 'JE', message: namesTheFile },
      ],
    });
    expect(read(workspace, 'junit.xml')).toContain('tests="2" failures="0" errors="1"');
  });

  test('fails verify, which checks the others', async () => {
    const { exitCode, findings } = await documentOf('verify');
    expect(exitCode).toBe(1);
    expect(findings).toContainEqual(
      expect.objectContaining({ problem: 'good', topic: 'attempt', status: 'ok' }),
    );
    expect(findings.at(-1)).toMatchObject({ problem: 'bad', status: 'failed', message: namesTheFile });
  });

  test('is named beside the list of the others', async () => {
    expect(await documentOf('list')).toMatchObject({
      exitCode: 2,
      problems: [{ name: 'good' }],
      unreadable: [{ name: 'bad', message: namesTheFile }],
    });
  });

  test('does not make the other the only problem', async () => {
    expect(await documentOf('time')).toMatchObject({ exitCode: 2, error: 'Name one problem: good, bad.' });
  });
});

describe.concurrent('a solution that cannot be judged', () => {
  const folder = folderWith({ ...SUM_TEST, 'a.docx': 'PK', 'b.sh': SUM_SH });
  symlinkSync('nowhere', join(folder, 'c.sh'));

  test('is a JE among the others, and the reports are written', async () => {
    const { exitCode, results } = await judgeRun(folder, ['a.docx', 'b.sh', 'c.sh', ...REPORTS]);
    expect([exitCode, ...verdicts(results)]).toEqual([3, 'JE', 'AC', 'JE']);
    expect(results[0].message).toContain('a.docx');
    expect(read(folder, 'page.html')).toContain('1 of 3 solutions accepted');
  });

  test('leaves the others to be timed', async () => {
    const { exitCode, stdout } = await judge(folder, ['time', 'a.docx', 'b.sh', '--runs', '3', '--json']);
    expect([exitCode, ...verdicts(JSON.parse(stdout).results)]).toEqual([3, 'AC', 'JE']);
  });

  test.for([['a.docx'], ['b.sh', 'b.sh', '--lang', 'none']])(
    'is refused where nothing else is judged',
    async (args) => {
      expect((await judgeRun(folder, args)).exitCode).toBe(2);
    },
  );
});

describe.concurrent('Ctrl-C', () => {
  test('keeps the solutions and tests that had finished, in whatever order', async () => {
    const folder = folderWith({
      ...Object.fromEntries(
        [1, 2, 3].flatMap((n) => [
          [`${n}.in`, `${n}`],
          [`${n}.out`, `${n}`],
        ]),
      ),
      'quick.sh': 'cat',
    });
    // With two jobs and the first test asleep, the third starts once the second is judged.
    const stalls = 'read n; [ $n = 3 ] && touch third; [ $n = 2 ] || sleep 20; echo $n';
    const running = judge(folder, ['run', 'quick.sh', '-c', stalls, '-j', '2', '--json', ...REPORTS]);
    await eventually(() => expect(isFile(join(folder, 'third'))).toBe(true));
    running.kill('SIGINT');
    const { exitCode, stdout } = await running;
    const { results, error } = JSON.parse(stdout);
    expect([exitCode, error, ...verdicts(results)]).toEqual([130, 'Interrupted.', 'AC', 'SK']);
    expect(verdicts(results[1].tests)).toEqual(['SK', 'AC', 'SK']);
    expect(read(folder, 'junit.xml')).toMatch(/<error message="[^"]*Interrupted/);
  });

  test('ends judge check while it waits for stdin, and leaves no file', async () => {
    const [folder, scratch] = [folderWith(SUM_TEST), folderWith()];
    const options = { cwd: folder, env: { TMPDIR: scratch }, reject: false, timeout: 30_000 };
    const running = execa(process.execPath, [JUDGE, 'check', '1.out', '-'], options);
    await eventually(() => expect(listFolder(scratch).folders).toHaveLength(1));
    running.kill('SIGINT');
    expect(await running).toMatchObject({ exitCode: 130, timedOut: false });
    expect(listFolder(scratch).folders).toEqual([]);
  });
});

test('JUnit has an error for a run that gives no verdict', async () => {
  const folder = folderWith({ '1.in': '1 2', 'a.sh': SUM_SH });
  expect((await judgeRun(folder, ['a.sh', ...REPORTS])).exitCode).toBe(3);
  expect(read(folder, 'junit.xml')).toContain('failures="0" errors="1" skipped="1"');
});
