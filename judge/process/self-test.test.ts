import { expect, test } from 'vitest';
import { lacks } from '../dev/testing/toolchains.ts';
import { testSupervisor } from './pool.ts';
import { buildSupervisor } from './supervisor-build.ts';

test.skipIf(await lacks('c'))('the self-test passes on this machine', async () => {
  const holds = { holds: true };
  const findings = await testSupervisor((await buildSupervisor()).executable);
  expect(findings).toMatchObject({ cpu: holds, memory: holds, children: holds });
});
