import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { folderWith, writeFiles } from '../dev/testing/cli.ts';
import { judgeIn } from '../dev/testing/packages.ts';
import { eventually, processesMentioning } from '../dev/testing/processes.ts';
import { SUM_SH, SUM_TEST } from '../dev/testing/programs.ts';
import { lacks } from '../dev/testing/toolchains.ts';
import { listFolder } from '../files/listing.ts';
import { Resident } from './resident.ts';

let resident: Resident;
beforeEach(() => {
  resident = new Resident();
});
afterEach(async () => {
  await resident.close();
  vi.unstubAllEnvs();
});

describe('the pool that waits for the next flow', () => {
  /** Judges once, and gives the scratch folder of the pool that then waits. */
  async function afterARun() {
    const [folder, temporary, cache] = [
      folderWith({ ...SUM_TEST, 'a.sh': SUM_SH }),
      folderWith(),
      folderWith(),
    ];
    vi.stubEnv('TMPDIR', temporary);
    vi.stubEnv('JUDGE_CACHE', cache);
    const verdict = async (request = {}) => (await judgeIn(folder, 'a.sh', { resident, ...request })).verdict;
    expect(await verdict()).toBe('AC');
    await eventually(() => expect(listFolder(temporary).folders).toHaveLength(1));
    return { verdict, temporary, cache, waiting: join(temporary, listFolder(temporary).folders[0]) };
  }

  test('serves one flow, and goes with the resident', async () => {
    const { verdict, temporary, waiting } = await afterARun();
    expect(await verdict()).toBe('AC');
    expect(existsSync(waiting)).toBe(false);
    await resident.close();
    expect([listFolder(temporary).folders, processesMentioning(temporary)]).toEqual([[], []]);
  });

  test('does not serve a flow with another number of jobs', async () => {
    await afterARun();
    const pool = await resident.takePool({ jobs: 7 }, () => {});
    await pool.close();
    expect(pool.slots).toBe(7);
  });

  test('may lose its folder, its processes and the cache', async () => {
    const { verdict, temporary, cache, waiting } = await afterARun();
    rmSync(waiting, { recursive: true });
    expect(await verdict()).toBe('AC');
    await eventually(() => expect(processesMentioning(`${temporary}/`)).not.toEqual([]));
    rmSync(cache, { recursive: true });
    for (const pid of processesMentioning(`${temporary}/`)) process.kill(pid, 'SIGKILL');
    await eventually(() => expect(processesMentioning(`${temporary}/`)).toEqual([]));
    expect(await verdict()).toBe('AC');
  });
});

describe.skipIf(await lacks('python'))('a warm Python', () => {
  const SUM = 'print(sum(map(int, input().split())))\n';
  const outcomeOf = ({ verdict, message, build }) => ({ verdict, message, language: build.language });

  test('gives each version of a source what a cold one gives', async () => {
    const folder = folderWith(SUM_TEST);
    const versions = [
      [SUM, 'AC'],
      [`${SUM}def (:\n`, 'CE'],
      [`${SUM}return 1\n`, 'CE'],
      [`if True:\n        x = 1\n\ty = 2\n${SUM}`, 'CE'],
      [`${SUM}\0`, 'CE'],
      ['print sum(map(int, raw_input().split()))\n', 'AC'],
      [`# é\n${SUM}`, 'AC'],
    ];
    for (const [source, verdict] of versions) {
      // The texts differ, so that neither takes the other's build from the cache.
      writeFiles(folder, { 'größe.py': `${source}\n# warm` });
      const warm = await judgeIn(folder, 'größe.py', { resident });
      writeFiles(folder, { 'größe.py': `${source}\n# cold` });
      expect(outcomeOf(warm)).toEqual({ ...outcomeOf(await judgeIn(folder, 'größe.py')), verdict });
    }
  });

  test('answers both questions about a sound source', async () => {
    const compile = vi.spyOn(resident.compilers, 'compile');
    await judgeIn(folderWith({ ...SUM_TEST, 'a.py': SUM }), 'a.py', { resident });
    expect(compile.mock.settledResults.map(({ value }) => value)).toEqual([true, true]);
  });

  test("keeps to the variables of the user's row", async () => {
    const config = 'languages: { python: { environment: { PYTHONWARNINGS: error } } }';
    vi.stubEnv('JUDGE_CONFIG', folderWith({ 'config.yaml': config }));
    const folder = folderWith({ ...SUM_TEST, 'a.py': `x = '\\d'\n${SUM}` });
    expect((await judgeIn(folder, 'a.py', { resident })).verdict).toBe('CE');
  });
});
