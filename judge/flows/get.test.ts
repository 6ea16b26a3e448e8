import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execaSync } from 'execa';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { archiveProblem } from '../dev/testing/archive.ts';
import { folderWith, judge } from '../dev/testing/cli.ts';
import { refusal } from '../dev/testing/refusal.ts';
import { Interrupted, UnavailableError } from '../model/errors.ts';
import { getCatalogue, getProblems } from './get.ts';
import { listProblems } from './list.ts';
import { run } from './run/run.ts';

const ECHO = 'codejam/2019/round_1a/echo_park';
const TWINS = ['kickstart/2013/round_b/twin', 'kickstart/2015/round_a/twin'];

const git = (cwd, ...args) =>
  execaSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args], { cwd });

function repository() {
  const folder = folderWith({
    ...archiveProblem({ below: ECHO, name: 'Echo, Park!' }),
    ...archiveProblem({ below: TWINS[0], name: 'Twin' }),
    ...archiveProblem({ below: TWINS[1], name: 'Twin', sets: [['2\n', 'Case #1: twin\n']] }),
  });
  for (const args of [['init'], ['add', '.'], ['commit', '-m', 'a']]) git(folder, ...args);
  return folder;
}

const from = repository();
let downloads = '';
const entries = async (filter) => (await listProblems({ words: [], archive: true, ...filter })).entries;

afterAll(() => void vi.unstubAllEnvs());

beforeEach(() => {
  const home = folderWith();
  downloads = join(home, 'archive');
  vi.stubEnv('JUDGE_CACHE', home);
  vi.stubEnv('JUDGE_DATA', home);
  // No mistake in a test may reach the network.
  vi.stubEnv('GIT_ALLOW_PROTOCOL', 'file');
});

test('downloads one folder alone, which then runs by its slug without the source and counts as solved', async () => {
  const source = repository();
  const { stdout, exitCode } = await judge(folderWith(), ['get', 'Echo, Park!', '--from', source]);
  expect([exitCode, stdout]).toEqual([0, expect.stringContaining('judge run echo_park SOLUTION')]);
  expect(readdirSync(downloads).sort()).toEqual(['catalogue.json', 'codejam']);
  renameSync(source, `${source}-gone`);

  expect(await getProblems({ query: '2019 1a' })).toMatchObject([{ path: ECHO, isNew: false }]);
  await run({ targets: ['echo_park'], command: 'echo "Case #1: 8"' });
  expect(await entries({ solved: true })).toEqual([]);
  await run({ targets: ['echo_park'], command: 'echo "Case #1: 7"' });
  expect(await entries({ solved: true })).toMatchObject([{ title: 'Echo, Park!' }]);
  expect(await entries({ solved: false })).toMatchObject(TWINS.map((path) => ({ path, folder: null })));
});

test('an ambiguous name lists the candidates, and so does an ambiguous slug', async () => {
  await expect(getProblems({ query: 'twin', from })).rejects.toThrow(TWINS.join('\n  '));
  await expect(getProblems({ query: 'ecko park' })).rejects.toThrow(refusal('echo_park'));
  expect(readdirSync(downloads)).toEqual(['catalogue.json']);

  expect((await getProblems({ query: 'twin', all: true })).map(({ name }) => name)).toEqual(TWINS);
  await expect(run({ targets: ['twin'], command: 'true' })).rejects.toThrow(TWINS.join('\n  '));
  expect(await run({ targets: [TWINS[1]], command: 'echo "Case #1: twin"' })).toMatchObject([
    { verdict: 'AC' },
  ]);
});

test('an interrupted download leaves nothing half there', async () => {
  const stop = new AbortController();
  const onEvent = ({ text }) => text.startsWith('downloading') && setTimeout(() => stop.abort(), 1);
  await expect(getProblems({ query: 'echo', from, signal: stop.signal }, onEvent)).rejects.toThrow(
    Interrupted,
  );
  expect(readdirSync(downloads)).toEqual(['catalogue.json']);
  expect(await getProblems({ query: 'echo', from })).toMatchObject([{ isNew: true }]);
});

test('a file that the source lacks fails its own problem and no other', async () => {
  const source = repository();
  const blob = git(source, 'rev-parse', `HEAD:${TWINS[1]}/data/secret/subtask1/1.ans`).stdout;
  rmSync(join(source, '.git', 'objects', blob.slice(0, 2), blob.slice(2)));
  await expect(getProblems({ query: 'twin 2015', from: source })).rejects.toThrow(
    refusal(source, UnavailableError),
  );
  expect(readdirSync(downloads)).toEqual(['catalogue.json']);
  expect(await getProblems({ query: 'echo', from: source })).toMatchObject([{ isNew: true }]);
});

test("neither the user's line ends nor the repository of a hook around it come into play", async () => {
  const hooked = folderWith({ config: '[core]\nautocrlf = true\n' });
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(hooked, 'config'));
  vi.stubEnv('GIT_INDEX_FILE', join(hooked, 'index'));
  const [{ folder }] = await getProblems({ query: 'echo', from }).finally(vi.unstubAllEnvs);
  expect(readFileSync(join(folder, 'data/secret/subtask1/1.in'), 'utf8')).toBe('1\n7\n');
  expect(existsSync(join(hooked, 'index'))).toBe(false);
});

test('a source that is no repository is named', async () => {
  const empty = folderWith();
  await expect(getCatalogue({ from: empty })).rejects.toThrow(refusal(empty));
  await expect(getCatalogue({ from: '--upload-pack=x' })).rejects.toThrow(refusal('--upload-pack=x'));
});

test('a damaged catalogue is as good as none', async () => {
  await getCatalogue({ from });
  expect(await entries({ year: 2013 })).toMatchObject([{ path: TWINS[0], title: 'Twin' }]);
  writeFileSync(join(downloads, 'catalogue.json'), '{"version":');
  await expect(entries()).rejects.toMatchObject({ advice: { kind: 'get-catalogue' } });
});

test('lists a copy by its path, or a part of one', async () => {
  const { stdout } = await judge(from, ['list', 'kickstart', '--round', 'b']);
  expect(stdout).toBe('  Kick Start 2013  round_b  twin  Twin\n1 problem, 0 solved\n');
  expect((await listProblems({ words: [from, 'park'] })).entries).toMatchObject([
    { folder: join(from, ECHO) },
  ]);
});
