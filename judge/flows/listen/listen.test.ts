import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { folderWith, judge, judgeRun } from '../../dev/testing/cli.ts';
import { listenerWith } from '../../dev/testing/listener.ts';

const hasIpv6 = Object.values(networkInterfaces()).some((faces) =>
  faces.some(({ address }) => address === '::1'),
);
const HOSTS = hasIpv6 ? ['127.0.0.1', '::1'] : ['127.0.0.1'];

const SUM = {
  name: 'A. Sum',
  group: 'Some Judge - Round 1',
  url: 'https://judge.example/1/A',
  timeLimit: 1500,
  memoryLimit: 256,
  tests: [{ input: '1\r\n1\u00a02', output: '3' }],
  input: { type: 'stdin' },
  output: { type: 'stdout' },
};

const listener = (folder: string, ...args: string[]) => listenerWith(folder, ['--lang', 'sh', ...args]);

const read = (folder: string, name: string) => readFileSync(join(folder, name), 'utf8');

test('imports a problem with its samples and limits, and a template that suits them', async () => {
  const folder = folderWith();
  const { post, ended } = await listener(folder, '--once');
  expect(await post(SUM, { headers: { origin: 'chrome-extension://abcdef' } })).toBe(200);
  expect((await ended).exitCode).toBe(0);
  expect(read(folder, 'inputs/a-sum/sample-1.in')).toBe('1\n1 2\n');
  expect((await judgeRun(folder, ['a-sum'])).test).toMatchObject({
    verdict: 'AC',
    timeLimitMs: 1500,
    memoryLimitMb: 256,
  });
});

test('takes a whole contest over IPv4 and IPv6, each name as one folder inside the workspace', async () => {
  const folder = folderWith({ 'ws/problems/_kit/x': '', 'ws/inputs/.keep': '' });
  const workspace = join(folder, 'ws');
  const names = ['A/B: Ω?', '../x', '..\\..\\X', 'con', '\x1b[2J"$(id)":\n- [1'];
  const { post, ended } = await listener(workspace, '--json');
  for (const [index, name] of names.entries()) {
    const problem = { ...SUM, name, batch: { id: 'b', size: names.length } };
    const headers = { origin: 'moz-extension://0b1c-2d' };
    expect(await post(problem, { host: HOSTS[index % HOSTS.length], headers })).toBe(200);
  }
  const { stdout, stderr } = await ended;
  const slugs = ['a-b-ω', 'x', 'x-2', 'con-problem', '2j-id-1'];
  expect(JSON.parse(stdout).problems.map(({ slug }) => slug)).toEqual(slugs);
  expect([readdirSync(folder), readdirSync(workspace)]).toEqual([['ws'], ['inputs', 'outputs', 'problems']]);
  expect(readdirSync(join(workspace, 'outputs'))).toEqual(slugs.toSorted());
  expect(parse(read(workspace, 'problems/2j-id-1/problem.yaml')).name).toBe('[2J"$(id)": - [1');
  expect(stderr).toContain('5 of 5');
  expect(stderr).not.toContain('\x1b');
});

test("a problem that is sent again gains new samples, and keeps the user's changes", async () => {
  const folder = folderWith();
  const { post, heard } = await listener(folder);
  await post(SUM);
  await heard('judge run a-sum');
  const changed = ['problems/a-sum/solution.sh', 'outputs/a-sum/sample-1.out'];
  for (const name of changed) writeFileSync(join(folder, name), 'mine');
  await post({ ...SUM, tests: [{ input: '0', output: '0' }, ...SUM.tests] });
  await heard('was already there');
  expect(changed.map((name) => read(folder, name))).toEqual(['mine', 'mine']);
  expect(readdirSync(join(folder, 'inputs/a-sum'))).toEqual(['sample-1.in', 'sample-2.in']);
});

test('says what it cannot honour, and makes no test of a dialogue', async () => {
  const folder = folderWith();
  const { post, ended } = await listener(folder, '--once');
  await post({ ...SUM, interactive: true, timeLimit: null, input: { type: 'file', fileName: 'sum.in' } });
  const { stdout } = await ended;
  for (const words of ['interactive', 'sum.in in place of stdin', 'no usable time limit']) {
    expect(stdout).toContain(words);
  }
  expect(readdirSync(join(folder, 'inputs/a-sum'))).toEqual([]);
  expect(read(folder, 'problems/a-sum/dialogues.txt')).toContain('1 2');
  const { limits, input_file } = parse(read(folder, 'problems/a-sum/problem.yaml'));
  expect([limits, input_file]).toEqual([{ memory: 256 }, 'sum.in']);
});

test('refuses web pages and bad bodies, logs no cookie, and goes on until Ctrl-C', async () => {
  const folder = folderWith();
  const { post, heard, said, ended } = await listener(folder);
  const statusWith = (headers: object, body: unknown = SUM) =>
    post(body, { headers: { cookie: 'session=hush', ...headers } });
  for (const origin of ['https://page.example', 'http://localhost:3000', 'null']) {
    expect(await statusWith({ origin })).toBe(403);
  }
  expect(await statusWith({ host: 'localhost.page.example' })).toBe(403);
  expect(await statusWith({ 'content-type': 'text/plain' })).toBe(415);
  expect(await post('', { method: 'GET' })).toBe(405);
  expect(await statusWith({ 'content-length': 2 ** 30 }, '')).toBe(413);
  for (const body of ['{"name":', 'null', { ...SUM, tests: [{ input: 1 }] }]) {
    expect(await statusWith({}, body)).toBe(400);
  }
  const padded = JSON.stringify(SUM) + ' '.repeat(33 * 2 ** 20);
  expect(await statusWith({ 'transfer-encoding': 'chunked' }, padded)).not.toBe(200);
  expect(await statusWith({}, { ...SUM, name: 'good' })).toBe(200);
  await heard('judge run good');
  expect(readdirSync(join(folder, 'problems'))).toEqual(['good']);
  expect(said()).toContain('tests.0.input should be string');
  expect(said().match(/over 32 MB/g)).toHaveLength(2);
  expect(said()).not.toContain('hush');
  ended.kill('SIGINT');
  expect((await ended).exitCode).toBe(130);
});

test.skipIf(process.platform !== 'linux')('binds to the loopback addresses alone', async () => {
  const { port } = await listener(folderWith());
  const suffix = `:${port.toString(16).toUpperCase().padStart(4, '0')}`;
  const bound = ['tcp', ...(hasIpv6 ? ['tcp6'] : [])]
    .flatMap((table) => read('/proc/net', table).split('\n'))
    .map((row) => row.trim().split(/\s+/))
    .filter(([, local, , state]) => state === '0A' && local.endsWith(suffix))
    .map(([, local]) => local.slice(0, -suffix.length));
  expect(bound).toEqual(['0100007F', `${'0'.repeat(24)}01000000`].slice(0, HOSTS.length));
});

test.each(HOSTS)('names the port that another program holds on %s', async (host) => {
  const holder = createServer().listen(0, host);
  onTestFinished(() => void holder.close());
  await once(holder, 'listening');
  const { port } = holder.address();
  const { exitCode, stderr } = await judge(folderWith(), ['listen', '--port', String(port)]);
  expect([exitCode, stderr]).toEqual([
    3,
    expect.stringContaining(`port ${port} of ${host}: another program`),
  ]);
});

test('lays a contest out in one folder, under the rules of Codeforces', async () => {
  const folder = folderWith({ 'round-1-div-2/a.sh': 'read t; echo 1; echo 2\n' });
  const { post, ended } = await listener(folder, '--once', '--layout', 'contest');
  const round = { ...SUM, group: 'Codeforces - Round 1 (Div. 2)', batch: { id: 'x', size: 3 } };
  await post({ ...round, tests: [{ input: '1\n', output: '1 2\n' }] });
  await post({ ...round, name: 'C1. Easy' });
  await post({ ...round, name: 'D. Guess', interactive: true });
  expect((await ended).stdout).toContain('judge run round-1-div-2/c1.sh');
  const contest = join(folder, 'round-1-div-2');
  expect(readdirSync(contest).join(' ')).toBe(
    'a.problem.yaml a.sh a1.in a1.out c1-1.in c1-1.out c1.problem.yaml c1.sh d-dialogues.txt d.problem.yaml d.sh',
  );
  expect(read(contest, 'd.sh')).toContain('flush');
  expect((await judge(contest, ['run', 'd.sh'])).stderr).toContain('judge add d');
  expect((await judgeRun(folder, ['round-1-div-2/a.sh'])).result.tests).toMatchObject([
    { name: 'a1', verdict: 'AC', timeLimitMs: 1500 },
  ]);
});
