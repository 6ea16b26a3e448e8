import { readFileSync } from 'node:fs';
import { connect as dial } from 'node:net';
import { join } from 'node:path';
import { createSecureContext, createServer } from 'node:tls';
import { execa } from 'execa';
import { describe, expect, test } from 'vitest';
import { folderWith, judge } from '../../dev/testing/cli.ts';
import { ECHO_PROBLEMS, gradeIn, script, verdictsOf } from '../../dev/testing/grading.ts';
import { cluster, lacksRedis, startWorker } from '../../dev/testing/redis.ts';
import { lacksSandbox } from '../../dev/testing/sandbox.ts';
import { machineSchema } from '../../model/schema/machine.ts';
import { withSession } from '../session.ts';
import { describeMachine } from '../store/machine.ts';
import { announced, connect, PREFIX } from './redis.ts';
import { serve } from './serve.ts';

const oneSubmission = (body = 'cat') => folderWith({ ...ECHO_PROBLEMS, 'class/ann': script(body) });

const gradeBy = (queue: string, env = {}) =>
  judge(oneSubmission(), ['grade', 'copy', '--submissions', 'class', '--queue', queue], { env });

/** The address of a new Redis, for a user with these rights. */
async function redisWithUser(context, rights: string) {
  const { redis, server } = await cluster(context, []);
  await redis.acl('SETUSER', 'coach', 'on', '>word', `~${PREFIX}:*`, ...rights.split(' '));
  return `redis://coach:word@127.0.0.1:${server.port}`;
}

describe.skipIf(lacksRedis() || (await lacksSandbox()))('with a real Redis', { concurrent: true }, () => {
  test('a worker whose session is over stays announced until its last job ends', async (context) => {
    const { queue } = await cluster(context, []);
    const link = await connect(queue);
    context.onTestFinished(() => link.redis.disconnect());
    // The job outlasts the session by more than an announcement does.
    const grading = gradeIn(oneSubmission('sleep 8; cat'), ['copy'], { queue, limits: { timeMs: 20_000 } });
    const present = await withSession(
      { sandbox: true, jobs: 1 },
      () => {},
      async (session) => {
        const machine = await describeMachine(session);
        let jobs = 0;
        while (jobs === 0) await serve(session, link, machine, 1000, () => jobs++);
        return announced(link.redis, 'workers', machineSchema);
      },
    );
    expect(present).toHaveLength(1);
    expect(verdictsOf(await grading)).toEqual(['ann copy AC']);
  });

  test('a user who may not ask for INFO can work and grade', async (context) => {
    const queue = await redisWithUser(context, '+@all -@dangerous');
    const worker = await startWorker(folderWith(), queue);
    context.onTestFinished(() => worker.stop());
    expect(await gradeBy(queue)).toMatchObject({ exitCode: 0, stderr: '' });
    expect(await worker.stop('SIGINT')).toBe(130);
    expect(worker.said()).not.toMatch(/\binfo\b|NOPERM/i);
  });

  test('a user who may run no script is refused at the start', async (context) => {
    const { exitCode, stderr } = await gradeBy(await redisWithUser(context, '+@all -@scripting'));
    expect([exitCode, stderr]).toEqual([3, expect.stringContaining('NOPERM')]);
  });

  test('a worker and a grader end when they are denied a command later', async (context) => {
    const queue = await redisWithUser(context, '+@all -@blocking');
    const worker = await startWorker(folderWith(), queue);
    context.onTestFinished(() => worker.stop());
    const { exitCode, stdout, stderr } = await gradeBy(queue);
    expect([exitCode, stdout + stderr]).toEqual([3, expect.stringContaining('NOPERM')]);
    expect([await worker.exitCode, worker.said()]).toEqual([3, expect.stringContaining('NOPERM')]);
  });

  test('it is reached through a TLS proxy that goes by the name of the server', async (context) => {
    const { server } = await cluster(context, []);
    const folder = folderWith();
    const certify =
      'req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=test -addext subjectAltName=DNS:localhost';
    await execa('openssl', certify.split(' '), { cwd: folder });
    const [key, cert] = ['key', 'cert'].map((name) => readFileSync(join(folder, name)));
    // It has no certificate for a client that names no server.
    const SNICallback = (name, give) =>
      give(null, name === 'localhost' && createSecureContext({ key, cert }));
    const proxy = createServer({ SNICallback }, (client) => {
      const behind = dial(server.port, '127.0.0.1').on('error', () => {});
      client
        .on('error', () => {})
        .pipe(behind)
        .pipe(client);
    });
    await new Promise((listening) => proxy.listen(0, '127.0.0.1', listening));
    context.onTestFinished(() => proxy.close());
    const [queue, env] = [
      `rediss://localhost:${proxy.address().port}`,
      { NODE_EXTRA_CA_CERTS: join(folder, 'cert') },
    ];
    const worker = await startWorker(folderWith(), queue, env);
    context.onTestFinished(() => worker.stop());
    expect(await gradeBy(queue, env)).toMatchObject({ exitCode: 0, stderr: '' });
  });

  test('no line of an answer stays in it for ever', async (context) => {
    const { queue, redis } = await cluster(context);
    const folder = folderWith({ 'p/1.in': 'a\n', 'p/1.out': 'the-answer\n', 'class/ann': script('cat') });
    const { results } = await gradeIn(folder, ['p'], { queue });
    expect(results[0].tests[0].differences[0].expected).toEqual(['the-answer']);
    await redis.config('SET', 'rdbcompression', 'no');
    const holders = [];
    for (const key of await redis.keys('*'))
      if ((await redis.dumpBuffer(key))?.includes('the-answer'))
        holders.push([key, (await redis.ttl(key)) > 0]);
    expect(holders).toEqual([[expect.stringContaining(':file:'), true]]);
  });
});
