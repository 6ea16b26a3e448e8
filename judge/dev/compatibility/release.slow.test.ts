import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { CALLS } from './consumer.ts';
import { pinned } from './pinned.ts';
import { ARCHIVED, writeUserFiles } from './user-files.ts';

// Holds the built command and library to what release 0.1.0 (commit 9efbdf1) did: they may only add to it.
// Nothing here imports the project's insides, so that they can change while this folder does not.
// To pin more, copy the folder into a checkout of that commit and run it there with JUDGE_RECORD_RELEASE=1.

vi.mock('../../index.ts', () => import('../../../dist/index.js'));

const ROOT = join(import.meta.dirname, '..', '..', '..');
const RECORD = join(import.meta.dirname, 'release.jsonl');
const isRecording = process.env.JUDGE_RECORD_RELEASE !== undefined;
const lines = isRecording ? [] : readFileSync(RECORD, 'utf8').trim().split('\n');
const released = new Map(lines.map((line) => JSON.parse(line)));
const home = realpathSync(mkdtempSync(join(tmpdir(), 'judge-release-')));

function expectAsReleased(name: string, seen: unknown) {
  if (isRecording) released.set(name, pinned(seen, home));
  expect({ seen: pinned(seen, home) }).toMatchObject({ seen: released.get(name) });
}

function judge(line: string, options = {}) {
  const args = [join(ROOT, 'dist', 'judge.cjs'), ...line.split(' ')];
  return execa(process.execPath, args, { input: '', reject: false, ...options });
}

async function documentOf(running: ReturnType<typeof judge>) {
  const { exitCode, stdout } = await running;
  return { exitCode, ...JSON.parse(stdout) };
}

beforeAll(async () => {
  writeUserFiles(home);
  for (const name of ['cache', 'config', 'data']) vi.stubEnv(`JUDGE_${name.toUpperCase()}`, join(home, name));
  process.chdir(join(home, 'workspace'));
  const git = execa({ cwd: join(home, 'archive') });
  await git`git init`;
  await git`git add .`;
  await git`git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -m archive`;
});

afterAll(() => {
  process.chdir(ROOT);
  rmSync(home, { recursive: true });
  if (isRecording)
    writeFileSync(
      RECORD,
      [...released]
        .map((entry) => `${JSON.stringify(entry)}\n`)
        .sort()
        .join(''),
    );
});

describe('the library', () => {
  test.for(Object.entries(CALLS))('%s', async ([name, call]) =>
    expectAsReleased(`library: ${name}`, await call()),
  );

  test('keeps its types', async () => {
    const { stdout, exitCode } = await execa({
      preferLocal: true,
      cwd: ROOT,
      reject: false,
    })`tsc -p ${import.meta.dirname}`;
    expect({ stdout, exitCode }).toEqual({ stdout: '', exitCode: 0 });
  });
});

describe('the command', () => {
  // In order: the later lines add to the workspace.
  test.for([
    'run',
    'run double wrong.sh ../crash.sh ../broken.ts',
    'run double wrong.sh -s large --case 2 -m 300',
    'run ../loose ../silent.sh ../flood.sh --output-limit 1',
    'run ../loose ../spin.sh -t 50ms',
    'run ../loose -c cat --checker ../score.sh --convention kattis',
    'run ../loose ../echo.sh --checker ../crash.sh',
    'run ../unanswered ../echo.sh',
    'run talk --transcript',
    'run no-such-problem',
    'run --no-such-flag',
    'check outputs/double/small.out ../mine.txt',
    'check ../mine.txt ../mine.txt',
    'time double -s large --runs 3 --per-case --scale',
    'list',
    'show double',
    'show kata',
    `show ../archive/${ARCHIVED}`,
    'get --catalogue --from ../archive',
    'get echo',
    'stress double ../right.sh -n 2',
    'stress double wrong.sh -n 2',
    'add talk --input 9 --answer 9',
    // These read what the release stored: the config and its template, tests, a timing, the solved record.
    'run ../loose ../echo.mine',
    'cache',
    'new fresh',
    'run ../package ../echo.sh',
    `run ../archive/${ARCHIVED} ../echo.sh -s saved`,
    'time ../loose ../echo.sh --runs 3 --baseline before',
    'list ../archive --solved',
  ])('%s', async (line) => expectAsReleased(line, await documentOf(judge(`${line} --json`))));

  test('verify', async () => {
    const { findings, ...rest } = await documentOf(judge('verify double --json'));
    const byTopic = Object.fromEntries(findings.map((found) => [`${found.topic}: ${found.status}`, found]));
    expectAsReleased('verify', { ...rest, byTopic });
  });

  test('doctor', async () => {
    // With no PATH, it looks the same on every machine and starts no compiler.
    const { languages, abilities, ...rest } = await documentOf(judge('doctor --json', { env: { PATH: '' } }));
    const byName = Object.fromEntries(
      languages.map(({ name, endings }) => [name, Object.fromEntries(endings.map((it) => [it, true]))]),
    );
    const mine = languages.find(({ name }) => name === 'mine');
    expectAsReleased('doctor', {
      ...rest,
      byName,
      mine,
      ability: abilities.find(({ name }) => name === 'judge get'),
    });
  });

  test('listen', async () => {
    const listening = judge('listen --port 0 --json', { timeout: 60_000 });
    let said = '';
    listening.stderr.on('data', (chunk) => (said += chunk));
    const port = await vi.waitUntil(() => /port (\d+)/.exec(said)?.[1], { timeout: 60_000, interval: 10 });
    const problem = {
      name: 'Sum',
      timeLimit: 1000,
      memoryLimit: 256,
      tests: [{ input: '1 2', output: '3' }],
    };
    const headers = { 'content-type': 'application/json' };
    await fetch(`http://127.0.0.1:${port}`, { method: 'POST', headers, body: JSON.stringify(problem) });
    expectAsReleased('listen', await documentOf(listening));
  });

  test.for(['case inputs/double/large.in 2', 'exec ../crash.sh'])('%s', async (line) => {
    const { exitCode, stdout } = await judge(line);
    expectAsReleased(line, { exitCode, stdout });
  });

  test('exits with 130 when it is interrupted, and with 141 when its reader has gone', async () => {
    const [interrupted, unread] = [judge('run ../loose ../spin.sh'), judge('run double')];
    interrupted.stdout.once('data', () => interrupted.kill('SIGINT'));
    unread.stdout.destroy();
    expectAsReleased('cut short', [(await interrupted).exitCode, (await unread).exitCode]);
  });

  const COMMANDS = 'run check exec case stress time verify list show get new add listen doctor cache';
  test.concurrent.for(COMMANDS.split(' '))('%s keeps its flags', async (name) => {
    const { stdout } = await judge(`${name} --help`);
    const listed = [...stdout.matchAll(/^ +(?:(-\w), )?(--[\w-]+) .*?\[(boolean|string)\]$/gms)];
    const flags = listed.flatMap(([, alias, flag, type]) => [
      [flag, type],
      ...(alias ? [[alias, flag]] : []),
    ]);
    expectAsReleased(`flags: ${name}`, Object.fromEntries(flags));
  });
});
