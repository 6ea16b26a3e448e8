import { expect, test } from 'vitest';
import { cmsTests, ECHO } from '../dev/testing/olympiad.ts';
import { judgeMine, sh } from '../dev/testing/packages.ts';

/** Sends the input to the first process, and prints the reply as its verdict. */
const ASKING = 'exec 4>"$2" 3<"$1"; cat input.txt >&4; read share <&3 || share=0; echo $share';

function task(manager: string, solution: string, keys = '', input = '1') {
  return {
    'task.yaml': `time_limit: 1\n${keys}`,
    ...cmsTests(input),
    'check/manager': sh(manager),
    mine: solution,
  };
}

test.each([
  ['is right', ECHO, 'AC', 100],
  ['is half right', sh('read word; echo 0.5'), 'WA', 50],
  ['is half right and then crashes', sh('read word; echo 0.5; exit 1'), 'RE', 0],
  ['is right and then crashes', sh('read word; echo 1; exit 1'), 'RE', 0],
  ['ends at once', sh(':'), 'WA', 0],
  ['talks on after its refusal', sh('exec yes 0'), 'WA', 0],
  ['talks on after half of the points', sh('exec yes 0.5'), 'RE', 0],
  ['makes the manager print nonsense', sh('echo much'), 'JE', 0],
])('a solution that %s', async (_, solution, verdict, earned) => {
  expect(await judgeMine(task(ASKING, solution))).toMatchObject({ verdict, score: { earned } });
});

test('a solution that never opens its pipes leaves no manager waiting', async () => {
  expect((await judgeMine(task(ASKING, sh(':'), 'user_io: fifo_io'))).verdict).toBe('WA');
});

test("a manager's crash is no fault of the solution", async () => {
  expect((await judgeMine(task('exit 9', sh('read word || exit 1')))).verdict).toBe('JE');
});

test('a solution that keeps the manager waiting runs out of time, even if the manager then crashes', async () => {
  const files = task('exec 4>"$2" 3<"$1"; read word <&3 || exit 9', sh('read never'));
  const { test: first } = await judgeMine(files, { limits: { timeMs: 100 } });
  expect(first).toMatchObject({ verdict: 'TLE', diagnostics: [{ kind: 'missing-flush' }] });
});

test('each process gets its own pipes and its number', async () => {
  const manager =
    'exec 4>"$2" 3<"$1" 6>"$4" 5<"$3"; cat >&4; read a <&3; echo $a >&6; read b <&5; [ $b = x01 ] && echo 1 || echo 0';
  const solution = sh('exec <"$1" >"$2"; read word; echo $word$3');
  expect((await judgeMine(task(manager, solution, 'num_processes: 2\nuser_io: fifo_io', 'x'))).verdict).toBe(
    'AC',
  );
});

test('a solution is not charged for the wait while the manager of another test is at work', async () => {
  const lingering = `${ASKING}; if [ "$(cat input.txt)" = 1.0 ]; then sleep 1.6; fi`;
  const files = { ...task(lingering, ECHO), ...cmsTests('1.0', '1') };
  const { tests } = await judgeMine(files, { jobs: 1, limits: { timeMs: 100 } });
  expect(tests.map(({ verdict }) => verdict)).toEqual(['AC', 'AC']);
});
