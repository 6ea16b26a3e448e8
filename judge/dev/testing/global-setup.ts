import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildSupervisor } from '../../process/supervisor-build.ts';
import { buildTracer } from '../../process/tracing.ts';
import { bundle } from '../bundle.ts';

/** Tests run the real bundle, with a cache, config and data folder that are not the user's. */
export default async function setup() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'judge-tests-')));
  process.env.JUDGE_TEST_HOME = home;
  process.env.JUDGE_CACHE = join(home, 'cache');
  process.env.JUDGE_CONFIG = join(home, 'config');
  process.env.JUDGE_DATA = join(home, 'data');
  for (const name of ['NODE_EXTRA_CA_CERTS', 'FORCE_COLOR', 'NO_COLOR']) delete process.env[name];
  const [, supervisor] = await Promise.all([bundle(), buildSupervisor(), buildTracer()]);
  if (supervisor.executable === null)
    console.warn(`${supervisor.reason}: the tests that need it will be skipped.`);
  return () => rmSync(home, { recursive: true, force: true });
}
