import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, judge, judgeRun } from '../dev/testing/cli.ts';
import { cProgram, SUM_TEST } from '../dev/testing/programs.ts';
import { lacks } from '../dev/testing/toolchains.ts';
import { testSupervisor } from './pool.ts';
import { buildSupervisor } from './supervisor-build.ts';

/** A system that says that a child took no time and a terabyte. */
const LYING_WAIT = `#include <sys/resource.h>
int __real_wait4(int, int *, int, struct rusage *);
int __wrap_wait4(int pid, int *status, int options, struct rusage *used) {
  int ended = __real_wait4(pid, status, options, used);
  *used = (struct rusage){.ru_maxrss = 1 << 30};
  return ended;
}`;

describe.skipIf(process.platform !== 'linux' || (await lacks('c'))).concurrent('the self-test', () => {
  test('passes on this machine', async () => {
    const holds = { holds: true };
    const findings = await testSupervisor((await buildSupervisor()).executable);
    expect(findings).toMatchObject({ cpu: holds, memory: holds, children: holds });
  });

  test('keeps readings that fail it out of later verdicts', async () => {
    const folder = folderWith({
      ...SUM_TEST,
      'lie/wait.c': LYING_WAIT,
      'quick.c': cProgram('touch(40); usleep(50000); puts("3")'),
      'slow.c': cProgram('spin(2.5); puts("3")'),
    });
    const env = { JUDGE_SUPERVISOR_FLAGS: `-Wl,--wrap=wait4 ${join(folder, 'lie/wait.c')}` };
    const { stdout } = await judge(folder, ['doctor'], { env });
    expect(stdout).toMatch(/missing +CPU time limit +\d+ ms was measured as 0.0 ms, so time is wall time/);
    expect(stdout).toMatch(/missing +memory limit .*, so memory is neither measured nor limited/);
    expect(stdout).toMatch(/ok +ending children/);

    const {
      results,
      test: quick,
      stderr,
    } = await judgeRun(folder, ['quick.c', 'slow.c', '-t', '2', '-m', '16'], { env });
    expect(results.map((result) => result.verdict)).toEqual(['AC', 'TLE']);
    expect(quick).toMatchObject({ cpuMs: null, memoryMb: null });
    expect(stderr).toContain('failed a part of the self-test');
  });
});
