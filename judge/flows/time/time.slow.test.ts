import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, judge, writeFiles } from '../../dev/testing/cli.ts';
import { refusal } from '../../dev/testing/refusal.ts';
import { lacks } from '../../dev/testing/toolchains.ts';
import { dataFolder } from '../../files/places.ts';
import { UsageError } from '../../model/errors.ts';
import { warningsOf } from '../../report/timing/warnings.ts';
import { type TimeRequest, time } from './time.ts';

// Where one program must beat another, it does a hundred times less work, which no load turns round.

const ONE_TEST = { 'one.in': '1\n', 'one.out': 'ok\n' };
const QUICK = 'echo ok';
const SLOW = 'i=0; while [ $i -lt 12000 ]; do i=$((i + 1)); done; echo ok';
const WRONG = 'echo no';
const lacksC = await lacks('c');

function timeIn(folder: string, files: string[], request: Partial<TimeRequest> = {}) {
  return time({
    targets: [folder, ...files.map((file) => join(folder, file))],
    runs: 3,
    warmups: 0,
    ...request,
  });
}

/** A shell line that appends to a file beside its script. */
const logging = (text: string) => `echo ${text} >> "\${0%/*}/log"`;
const logOf = (folder: string) => readFileSync(join(folder, 'log'), 'utf8').trimEnd().split('\n');

test.skipIf(lacksC)('ranks the right solutions, and marks the wrong and the broken', async () => {
  const folder = folderWith({
    ...ONE_TEST,
    'quick.sh': QUICK,
    'slow.sh': SLOW,
    'wrong.sh': WRONG,
    'broken.sh': 'if',
  });
  const args = ['time', 'wrong.sh', 'slow.sh', 'broken.sh', 'quick.sh', '--runs', '10', '--json'];
  const { stdout, exitCode } = await judge(folder, args);
  const { results, ...about } = JSON.parse(stdout);
  expect(exitCode).toBe(1);
  expect(about).toMatchObject({ schema: 1, clock: 'cpu', runs: 10, warmups: 1, confidence: 0.99 });
  expect(results).toMatchObject([
    { solution: 'quick.sh', verdict: 'AC', timing: { rank: 1, versusFastest: null } },
    { solution: 'slow.sh', timing: { rank: 2, versusFastest: { against: 'quick.sh', finding: 'slower' } } },
    { solution: 'wrong.sh', verdict: 'WA', timing: { rank: null, total: null, tests: [] } },
    { solution: 'broken.sh', verdict: 'CE', timing: { rank: null } },
  ]);
  const { startupMs, tests } = results[1].timing;
  expect(tests[0].runsMs).toHaveLength(10);
  expect(tests[0].headroom / (10_000 / tests[0].maxMs)).toBeCloseTo(1, 3);
  expect([tests[0].memoryMb > 0, startupMs > 0, startupMs < tests[0].medianMs]).toEqual([true, true, true]);
});

test('prints tables for a terminal, as Markdown and on a page', async () => {
  const folder = folderWith({ ...ONE_TEST, 'quick.sh': QUICK, 'wrong.sh': 'printf "\\033[2J"' });
  const { stdout } = await judge(folder, ['time', 'quick.sh', 'wrong.sh', '--runs', '3']);
  expect(stdout).toMatch(/^ {2}one +quick\.sh +[\d.]+ ms +±[\d.]+% .*10 s/m);
  expect(stdout).toMatch(/WA wrong\.sh .*\\x1B\[2J/m);
  const pasted = await judge(folder, [
    'time',
    'quick.sh',
    '--runs',
    '3',
    '--markdown',
    '--html',
    'time.html',
  ]);
  expect([pasted.exitCode, pasted.stdout]).toEqual([0, expect.stringMatching(/^\| one +\| quick\.sh \|/m)]);
  expect(readFileSync(join(folder, 'time.html'), 'utf8')).toMatch(/<svg.*quick\.sh/s);
});

test('runs go one at a time, in rounds of changing order, after the check and the warm-up', async () => {
  const script = (name: string) => `${logging(name)}; echo ok; ${logging(name)}`;
  const folder = folderWith({ ...ONE_TEST, 'a.sh': script('a'), 'b.sh': script('b') });
  await timeIn(folder, ['a.sh', 'b.sh'], { runs: 30, warmups: 2 });
  const rounds = logOf(folder).join('').match(/..../g);
  expect(rounds).toHaveLength(1 + 2 + 30);
  expect(new Set(rounds)).toEqual(new Set(['aabb', 'bbaa']));
});

test('a solution that fails on a later run loses its place', async () => {
  const flaky = `${logging('run')}; [ $(wc -l < "\${0%/*}/log") -lt 3 ] && echo ok || echo no`;
  const folder = folderWith({ ...ONE_TEST, 'flaky.sh': flaky, 'quick.sh': QUICK });
  const { solutions } = await timeIn(folder, ['flaky.sh', 'quick.sh']);
  expect(solutions).toMatchObject([{ rank: 1 }, { rank: null, check: { verdict: 'WA' } }]);
  // Its first run passed.
  expect(logOf(folder).length).toBeGreaterThanOrEqual(3);
});

test.skipIf(lacksC)(
  'checks every test and times the heaviest; says what is unchecked or only waits',
  async () => {
    const folder = folderWith({
      ...ONE_TEST,
      'two.in': '2\n',
      'a.sh': `read n; [ $n = 1 ] && echo ok || { ${SLOW}; }`,
      'waits.sh': 'sleep 0.2; echo ok',
    });
    const { solutions } = await timeIn(folder, ['a.sh'], { timedTests: 1 });
    expect(solutions).toMatchObject([
      { check: { tests: [{}, {}], complete: false }, tests: [{ name: 'two' }] },
    ]);
    const waiting = await timeIn(folder, ['waits.sh'], { sets: ['one'] });
    expect(waiting.solutions[0].tests[0].wallMedianMs).toBeGreaterThan(200);
    expect(warningsOf(waiting).join()).toContain('--wall');
  },
);

test.each([
  [['--runs', '2'], '--runs'],
  [['--json', '--markdown'], '--markdown'],
  [['--max-size', '5'], '--scale'],
  [['--scale'], '--generator'],
  [['--scale', '--generator', 'lost.py'], 'lost.py'],
  [['--save', '../x'], '../x'],
  [['--html', 'a.sh'], 'a.sh'],
])('refuses %j before anything runs, and names %s', async (flags, named) => {
  const folder = folderWith({ ...ONE_TEST, 'a.sh': logging('ran') });
  const { exitCode, stderr } = await judge(folder, ['time', 'a.sh', ...flags]);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(named)]);
  expect(readdirSync(folder)).not.toContain('log');
});

describe.skipIf(lacksC)('a saved timing', () => {
  async function saved(script: string, runs = 3) {
    const folder = folderWith({ ...ONE_TEST, 'a.sh': script });
    const timings = join(dataFolder(), 'timings');
    await time({ targets: [folder, join(folder, 'a.sh')], runs, save: 'before' });
    const own = readdirSync(timings).find((name) => name.startsWith(basename(folder)));
    return { folder, file: join(timings, own, 'before.json') };
  }

  test('shows a change, and is replaced only on request', async () => {
    const { folder, file } = await saved(SLOW, 10);
    const kept = readFileSync(file, 'utf8');
    writeFiles(folder, { 'a.sh': QUICK });
    const { solutions } = await timeIn(folder, ['a.sh'], { baseline: 'before', runs: 20 });
    expect(solutions[0].versusBaseline.finding).toBe('faster');
    await expect(timeIn(folder, ['a.sh'], { save: 'before' })).rejects.toBeInstanceOf(UsageError);
    writeFiles(folder, { 'wrong.sh': WRONG });
    await timeIn(folder, ['wrong.sh'], { save: 'before', replace: true });
    expect(readFileSync(file, 'utf8')).toBe(kept);
    await timeIn(folder, ['a.sh'], { save: 'before', replace: true });
    expect(readFileSync(file, 'utf8')).not.toBe(kept);
  });

  test('in version 1 stays readable; a damaged, later or unfitting one is refused', async () => {
    const { folder, file } = await saved(QUICK);
    const inputSha256 = '4355a46b19d348dc2f57c046f8ef63d4538ebb936000f3c9ee954a27460dd865';
    const version1 = {
      version: 1,
      problem: 'a',
      savedAt: '2026-01-02T03:04:05.000Z',
      machine: 'an older one',
      clock: 'cpu',
      yardstickMs: 3,
      solutions: [{ solution: 'old.sh', tests: [{ name: 'one', inputSha256, runsMs: [9000, 9010, 9020] }] }],
    };
    const against = (content: unknown, request: Partial<TimeRequest> = {}) => {
      writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content));
      return timeIn(folder, ['a.sh'], { baseline: 'before', runs: 10, ...request });
    };
    const { solutions, warnings } = await against(version1);
    expect(solutions[0].versusBaseline).toMatchObject({ against: 'old.sh', finding: 'faster' });
    expect(warnings).toContainEqual({ kind: 'other-machine', baseline: 'before', machine: 'an older one' });
    await expect(against('{"version": 1,')).rejects.toThrow(refusal('before.json'));
    await expect(against({ ...version1, solutions: [] })).rejects.toThrow(refusal('solutions'));
    await expect(against({ version: 3 })).rejects.toThrow(refusal('before.json'));
    await expect(against(version1, { clock: 'wall' })).rejects.toThrow(refusal('CPU'));
    await expect(against(version1, { baseline: 'befor' })).rejects.toThrow(/\bbefore\b/);
    writeFiles(folder, { 'one.in': '2\n' });
    await expect(against(version1)).rejects.toBeInstanceOf(UsageError);
  });
});

describe.skipIf(lacksC)('--per-case', () => {
  const SPINS =
    'read t; for c in $(seq $t); do read n; while [ $n -gt 0 ]; do n=$((n - 1)); done; echo "Case #$c: 0"; done';
  const answer = [1, 2, 3].map((number) => `Case #${number}: 0\n`).join('');

  test('finds the slow case, also the one that runs out of time', async () => {
    const folder = folderWith({ 'a.in': '3\n1\n12000\n1\n', 'a.out': answer, 'a.sh': SPINS });
    const { slowCases } = (await timeIn(folder, ['a.sh'], { perCase: true })).solutions[0];
    expect(slowCases).toMatchObject({ test: 'a', total: 3, method: 'each' });
    expect(slowCases.slowest[0]).toMatchObject({ number: 2, preview: '12000', failure: null });

    writeFiles(folder, { 'a.in': '3\n1\n1\n3000000\n' });
    const [late] = (await timeIn(folder, ['a.sh'], { perCase: true, limits: { timeMs: 100 } })).solutions;
    expect([late.rank, late.slowCases.slowest[0]]).toMatchObject([null, { number: 3, failure: 'TLE' }]);
  });

  test('says why a file cannot be split', async () => {
    const folder = folderWith({ 'a.in': 'words\n', 'a.out': 'ok\n', 'a.sh': QUICK });
    expect((await timeIn(folder, ['a.sh'], { perCase: true })).warnings).toMatchObject([
      { kind: 'not-split' },
    ]);
  });

  test("takes a kata's own times of its calls", async () => {
    const folder = folderWith({
      'problems/k/problem.yaml': 'function: wait',
      'problems/k/solution.js':
        'async function wait(ms) { if (ms) await new Promise((go) => setTimeout(go, ms)); return 0; }',
      'inputs/k/a.in': '3\n[0]\n[0]\n[150]\n',
      'outputs/k/a.out': answer,
    });
    const { slowCases } = (await timeIn(join(folder, 'problems/k'), [], { perCase: true })).solutions[0];
    expect([slowCases.method, slowCases.slowest[0].number]).toEqual(['calls', 3]);
  });
});

describe.skipIf(lacksC)('--scale', () => {
  const workspace = (generator: string, max: number, solution: Record<string, string>) =>
    join(
      folderWith({
        'problems/p/problem.yaml': `limits: { time_limit: 1 }\nsizes: { min: 1, max: ${max} }`,
        'problems/p/generator.sh': generator,
        ...Object.fromEntries(Object.entries(solution).map(([name, text]) => [`problems/p/${name}`, text])),
        'inputs/p/a.in': '1\n',
        'outputs/p/a.out': 'ok\n',
      }),
      'problems/p',
    );

  // It spins by its own CPU clock, so its growth is the same however loaded the machine is.
  const SPINNER = `#include <math.h>\n#include <stdio.h>\n#include <time.h>
    int main(void) {
      double n, power = 1, msAt64 = 0;
      scanf("%lf %lf %lf", &n, &power, &msAt64);
      clock_t end = clock() + msAt64 * pow(n / 64, power) * CLOCKS_PER_SEC / 1000;
      while (clock() < end) {}
      puts("ok");
    }`;

  async function scaleSpinner(power: number, msAt64: number, maxSize: number) {
    const folder = workspace('echo $2 $3 $4', 64, { 'solution.c': SPINNER });
    const scale = { args: [`${power}`, `${msAt64}`], maxSize };
    return (await timeIn(folder, [], { scale })).solutions[0].scaling;
  }

  // On a loaded machine the honest answer may be "unclear", so it gets further tries.
  test('tells linear, quadratic and cubic growth apart, and projects it', { retry: 3 }, async () => {
    const scalings = [
      await scaleSpinner(1, 150, 64),
      await scaleSpinner(2, 200, 64),
      await scaleSpinner(3, 210, 640),
    ];
    expect(scalings.map(({ growth }) => growth.name)).toEqual(['linear', 'quadratic', 'cubic']);
    const { ms, ...projection } = scalings[2].projection;
    expect(projection).toEqual({ size: 640, isMeasured: false, outlook: 'over' });
    expect([ms.low < 210_000, 210_000 < ms.high]).toEqual([true, true]);
  });

  test('measures the largest size where it can, and tells of a size that fails', async () => {
    const scale = async (generator: string, solution: string) => {
      const timing = await timeIn(workspace(generator, 8, { 'solution.sh': solution }), [], { scale: {} });
      return { ...timing.solutions[0].scaling, warnings: timing.warnings };
    };
    expect((await scale('echo $2', QUICK)).projection).toMatchObject({
      size: 8,
      isMeasured: true,
      outlook: 'within',
    });
    expect((await scale('[ $2 -lt 4 ] && echo $2', QUICK)).warnings).toMatchObject([
      { kind: 'size-failed', size: 4, verdict: null },
    ]);
    expect((await scale('echo $2', 'read n; [ $n -lt 4 ] && echo ok')).warnings).toMatchObject([
      { kind: 'size-failed', size: 4, verdict: 'RE' },
    ]);
  });
});
