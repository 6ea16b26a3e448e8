import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { folderWith } from '../dev/testing/cli.ts';
import { cProgram } from '../dev/testing/programs.ts';
import { lacksSandbox } from '../dev/testing/sandbox.ts';
import { lacks } from '../dev/testing/toolchains.ts';
import { openPool, type Pool } from './pool.ts';
import { chosenBackEnd } from './supervisor-build.ts';
import { runTool } from './tools.ts';

const NAME = `/jamjudge-test-${process.pid}`;
const KEY = 0x6a000000 + process.pid;

const HELPERS = `${['fcntl', 'sys/mman', 'sys/sem', 'sys/shm'].map((name) => `#include <${name}.h>`).join('\n')}
#define MB (1L << 20)
static int fill(int fd, long n) { static char block[MB / 16]; for (n *= 16; n--;) write(fd, block, sizeof block); return fd; }
static char *map(int fd, long n) { return mmap(0, n * MB, PROT_READ | PROT_WRITE, MAP_SHARED | (fd < 0 ? MAP_ANONYMOUS : 0), fd, 0); }
static int posix(void) { return shm_open("${NAME}", O_CREAT | O_RDWR, 0600); }
static void *late(void *n) { usleep(20000); fill(memfd_create("m", 0), (long)n); usleep(150000); exit(0); }`;

/** Each holds `n` MB, of which no process ever has more than 8 resident. */
const UNSEEN = {
  'a memfd': 'fill(memfd_create("m", 0), n)',
  'many memfds': 'while (n--) fill(memfd_create("m", 0), 1)',
  "a child's memfd": 'if (fork()) { wait(0); return 0; } fill(memfd_create("m", 0), n)',
  'a memfd after the first thread has ended':
    'pthread_t t; pthread_create(&t, 0, late, (void *)n); pthread_exit(0)',
  'a memfd that is mapped and closed': 'int fd = fill(memfd_create("m", 0), n); map(fd, n); close(fd)',
  'detached System V segments': `for (int i = 0; i < n / 8; i++) { char *p = shmat(shmget(i ? 0 : ${KEY}, 8 * MB, IPC_CREAT | 0600), 0, 0); memset(p, 1, 8 * MB); shmdt(p); }`,
  'POSIX shared memory': 'close(fill(posix(), n))',
  'unlinked POSIX shared memory': `int fd = posix(); shm_unlink("${NAME}"); fill(fd, n)`,
  'a shared mapping that children filled':
    'char *p = map(-1, n); for (int i = 0; i < n; i += 8) { if (!fork()) { memset(p + i * MB, 1, 8 * MB); _exit(0); } wait(0); }',
  'a shared mapping whose pages were dropped':
    'char *p = map(-1, n); for (int i = 0; i < n; i += 8) { memset(p + i * MB, 1, 8 * MB); madvise(p + i * MB, 8 * MB, MADV_DONTNEED); }',
};
/** Each holds `n` MB too, and could be taken to hold more. */
const EASILY_DOUBLED = {
  'a memfd that is open twice and resident':
    'int fd = fill(memfd_create("m", 0), n); dup(fd); memset(map(fd, n), 1, n * MB)',
  'an attached segment': 'memset(shmat(shmget(0, n * MB, 0600), 0, 0), 1, n * MB)',
  'a memfd that two processes have': 'fill(memfd_create("m", 0), n); fork()',
  'a memfd that is mostly a hole': 'ftruncate(fill(memfd_create("m", 0), n), 250 * MB)',
  'a large mapping that is mostly untouched': 'memset(map(-1, 2000), 1, n * MB)',
  'one memfd after another':
    'for (int i = 0; i < 4; i++) close(fill(memfd_create("m", 0), n)); fill(memfd_create("m", 0), n)',
  'half on the heap and half in a memfd': 'touch(n / 2); fill(memfd_create("m", 0), n / 2)',
};
const WAYS = {
  ...UNSEEN,
  ...EASILY_DOUBLED,
  'a file in /tmp': 'close(fill(creat("/tmp/file", 0600), n))',
  semaphores: 'while (n--) semget(0, 16384, 0600)',
  'a file in the working folder': 'fill(creat("output.txt", 0600), n)',
  'a heap beside an untouched mapping': 'map(-1, 2000); touch(n); usleep(500000)',
  'shared memory that was there': 'posix(); fill(memfd_create("m", 0), n)',
};

const cannotCount = chosenBackEnd() !== 'linux' || (await lacks('c'));
const noSandbox = await lacksSandbox();
let holder: string;

beforeAll(async () => {
  if (cannotCount) return;
  const cases = Object.values(WAYS).map((code, index) => `case ${index}: { ${code}; break; }`);
  const body = `long n = atoi(argv[2]); switch (atoi(argv[1])) { ${cases.join('\n')} } usleep(150000)`;
  const folder = folderWith({ 'holder.c': cProgram(body, HELPERS) });
  await runTool(['cc', '-w', '-D_GNU_SOURCE', 'holder.c', '-o', 'holder', '-pthread', '-lrt'], { folder });
  holder = join(folder, 'holder');
});

describe.skipIf(cannotCount).for(noSandbox ? [false] : [false, true])('with sandbox: %s', (sandbox) => {
  let pool: Pool;
  beforeAll(async () => {
    pool = await openPool({ sandbox }, () => {});
  });
  afterAll(() => pool.close());

  function hold(way, megabytes) {
    const command = [holder, `${Object.keys(WAYS).indexOf(way)}`, `${megabytes}`];
    const limits = { timeMs: 10_000, memoryMb: 64, outputMb: 1 };
    return pool.use((executor) =>
      executor.run({ program: { command, sources: [], reads: [holder] }, limits }),
    );
  }

  async function expectCounted(way) {
    const within = await hold(way, 40);
    expect(within).toMatchObject({ exitCode: 0, stoppedFor: null });
    expect(within.memoryMb).toBeGreaterThan(37);
    expect(within.memoryMb).toBeLessThan(48);
    expect((await hold(way, 120)).stoppedFor).toBe('memory');
  }

  test.for(Object.keys({ ...UNSEEN, ...EASILY_DOUBLED }))(
    '%s counts, once, and is gone afterwards',
    // A closed mapping counts only up to what the machine has gained, which another test can lower by freeing its own.
    { retry: 2 },
    async (way) => {
      await expectCounted(way);
      expect(existsSync(`/dev/shm${NAME}`)).toBe(false);
      expect(readFileSync('/proc/sysvipc/shm', 'utf8')).not.toContain(` ${KEY} `);
    },
  );

  test.runIf(sandbox).for(['a file in /tmp', 'semaphores'])('%s counts', expectCounted);

  test('a file in the working folder is no memory', async () => {
    expect((await hold('a file in the working folder', 120)).memoryMb).toBeLessThan(5);
  });

  test("another process's shared memory is not the run's", async () => {
    onTestFinished(() => rmSync(`/dev/shm${NAME}`, { force: true }));
    const running = hold('a heap beside an untouched mapping', 40);
    await setTimeout(200);
    writeFileSync(`/dev/shm${NAME}`, Buffer.alloc(80 << 20));
    expect((await running).memoryMb).toBeLessThan(44);
  });

  test.runIf(!sandbox)("shared memory that was there before is not the run's", async () => {
    writeFileSync(`/dev/shm${NAME}`, Buffer.alloc(80 << 20));
    onTestFinished(() => rmSync(`/dev/shm${NAME}`));
    await expectCounted('shared memory that was there');
    expect(existsSync(`/dev/shm${NAME}`)).toBe(true);
  });
});
