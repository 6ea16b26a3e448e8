import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { folderWith, writeFiles } from '../dev/testing/cli.ts';
import { lacks } from '../dev/testing/toolchains.ts';
import { Resident } from '../engine/resident.ts';
import { withSession } from '../engine/session.ts';
import { filesBelow } from '../files/listing.ts';
import { entriesFolder } from '../files/store.ts';
import { JURY_LIMITS } from '../model/limits.ts';
import { capturedText } from '../model/measurement.ts';

const SOURCES = {
  java: ['a.java', 'class A { public static void main(String[] args) { System.out.print(VALUE); } }'],
  kotlin: ['a.kt', 'fun main(args: Array<String>) { print(VALUE) }'],
  csharp: ['a.cs', 'class A { static void Main() { System.Console.Write(VALUE); } }'],
};

const warm = new Resident();
afterAll(() => warm.close());

/** What the program prints with this value in it, or its compiler's output. */
function printed(folder, [name, text], value, resident) {
  writeFiles(folder, { [name]: text.replace('VALUE', value) });
  return withSession(
    { resident },
    () => {},
    async (session) => {
      const { program, compilerOutput } = await session.build({ path: join(folder, name) });
      if (!program) return compilerOutput;
      const run = await session.pool.use((executor) => executor.run({ program, limits: JURY_LIMITS }));
      return capturedText(run.stderr);
    },
  );
}

for (const [language, source] of Object.entries(SOURCES)) {
  test.skipIf(await lacks(language))(
    `a warm ${language} compiler builds each version, and names an error`,
    async () => {
      const [folder, compile] = [folderWith(), vi.spyOn(warm.compilers, 'compile')];
      expect(await printed(folder, source, '"é1"', warm)).toBe('é1');
      expect(await printed(folder, source, 'größe', warm)).toMatch(/a\.\w+[:(]1.*error[\s\S]*größe/);
      expect(await printed(folder, source, '2', warm)).toBe('2');
      expect(compile.mock.settledResults.at(-1).value).toBe(true);
    },
  );
}

for (const [language, source] of Object.entries(SOURCES)) {
  test.skipIf(await lacks(language))(
    `where the warm ${language} compiler is gone, a cold one builds, from a class archive if it can`,
    async () => {
      const [folder, gone] = [folderWith(), new Resident()];
      const archives = () => filesBelow(entriesFolder()).filter((name) => name.endsWith('.jsa'));
      await gone.close();
      expect(await printed(folder, source, '1', gone)).toBe('1');
      // Debian's kotlinc cannot use one.
      if (language === 'java')
        await vi.waitFor(() => expect(archives()).not.toEqual([]), { timeout: 60_000 });
      expect(await printed(folder, source, '2', gone)).toBe('2');
      expect(await printed(folder, source, 'größe', gone)).toMatch(/a\.\w+[:(]1.*error[\s\S]*größe/);
    },
  );
}
