import { expect, test } from 'vitest';
import { folderWith, judgeRun, writeFiles } from './cli.ts';
import { SUM_TEST } from './programs.ts';
import { lacks } from './toolchains.ts';

interface Shape {
  language: string;
  /** A repository. Its first file is the solution, which prints the number that `@` stands for. */
  files: Record<string, string>;
  flags?: string[];
  env?: Record<string, string>;
  /** A part of what the report says was assumed. */
  says?: string;
}

/** For each shape: the right program is AC, and once it is made wrong in the same place, WA. */
export async function twins(shapes: Record<string, Shape>) {
  for (const [name, { language, files, flags = [], env = {}, says }] of Object.entries(shapes)) {
    test.skipIf(await lacks(language)).concurrent(`${name}: AC, and its wrong twin WA`, async () => {
      const folder = folderWith({ ...SUM_TEST, '.git/HEAD': '' });
      const judged = async (written: [string, string][], value: string) => {
        writeFiles(
          folder,
          Object.fromEntries(written.map(([file, text]) => [file, text.replace('@', value)])),
        );
        return (await judgeRun(folder, ['1.in', Object.keys(files)[0] ?? '', ...flags], { env })).result;
      };
      const right = await judged(Object.entries(files), '3');
      expect([right.message, right.tests[0].stderr, right.verdict]).toEqual([null, undefined, 'AC']);
      expect(right.assumptions?.join()).toEqual(says && expect.stringContaining(says));
      const changing = Object.entries(files).filter(([, text]) => text.includes('@'));
      expect((await judged(changing, '4')).verdict).toBe('WA');
    });
  }
}
