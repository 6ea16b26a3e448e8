import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, type Zippable, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { folderWith } from '../dev/testing/cli.ts';
import { echoTests, type Files, LEGACY, sh } from '../dev/testing/packages.ts';
import { refusal } from '../dev/testing/refusal.ts';
import { shownPath } from '../files/places.ts';
import { solve } from '../flows/solve/solve.ts';
import { UsageError } from '../model/errors.ts';
import { locateProblem } from './locate.ts';
import { savedTestsFolder } from './saved-tests.ts';

function zipOf(files: Files, prefix = '', more: Zippable = {}) {
  const entries = Object.entries(files).map(([name, text]) => [prefix + name, strToU8(text)]);
  return zipSync({ ...Object.fromEntries(entries), ...more }, { level: 0 });
}
const saved = (zip: Uint8Array) => join(folderWith({ 'task.zip': zip }), 'task.zip');
const linkTo = (target: string): Zippable[string] => [strToU8(target), { os: 3, attrs: 0o120777 << 16 }];
const KATTIS = { 'problem.yaml': LEGACY, ...echoTests({ 'secret/1': 'x' }) };
const LOOSE = { '1.in': 'x\n', '1.out': 'x\n' };

test.for([
  ['kattis', KATTIS, ''],
  ['kattis', KATTIS, 'sample/'],
  ['kattis', echoTests({ 'secret/1': 'x' }), ''],
  ['loose', LOOSE, ''],
  ['loose', LOOSE, 'day1/cows/'],
  ['loose', LOOSE, 'tests/'],
] as const)('a %s problem is found in a zip, whatever is around it (%#)', async ([format, files, prefix]) => {
  const zip = saved(zipOf(files, prefix, { '__MACOSX/._1.in': strToU8('junk') }));
  const problem = await locateProblem(zip);
  expect(problem).toMatchObject({ format, tests: [{}] });
  expect(shownPath(problem?.folder ?? '')).toContain('task.zip');
  expect(problem?.testFolders.inputs).toContain(savedTestsFolder());
});

test("one task of a contest's zip is named as if the zip were a folder", async () => {
  const zip = saved(zipOf({ 'a/a.in.1': '', 'b/b.in.1': '', 'b/b.in.2': '' }));
  expect((await locateProblem(join(zip, 'b')))?.tests).toHaveLength(2);
});

test('a link within the zip is followed, and one that leads out or round is refused', async () => {
  const linked = (target: string) => locateProblem(saved(zipOf(LOOSE, '', { '2.in': linkTo(target) })));
  expect(readFileSync(`${(await linked('1.in'))?.tests[1]?.input}`, 'utf8')).toBe('x\n');
  const outside = join(folderWith({ other: 'y' }), 'other');
  for (const target of [outside, '2.in', '.']) await expect(linked(target)).rejects.toThrow(UsageError);
});

test('a damaged zip is refused', async () => {
  const zip = Buffer.from(zipOf({ ...LOOSE, '2.in': 'to be spoilt' }));
  await expect(locateProblem(saved(zip.subarray(0, 60)))).rejects.toThrow(UsageError);
  zip.write('!', zip.indexOf('spoilt'));
  await expect(locateProblem(saved(zip))).rejects.toThrow(refusal('2.in'));
});

test('solve takes the input out of its zip, and does not choose among several', async () => {
  const folder = folderWith({ mine: sh('cat') });
  const request = { solution: join(folder, 'mine'), output: join(folder, 'output') };
  await expect(
    solve({ ...request, input: saved(zipOf({ 'a.in': '1', 'b.in': '2' })) }, () => {}),
  ).rejects.toThrow(UsageError);
  await solve({ ...request, input: saved(zipOf({ 'a_input.txt': 'inside\n', 'README.md': '' })) }, () => {});
  expect(readFileSync(request.output, 'utf8')).toBe('inside\n');
});
