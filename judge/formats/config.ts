import { join } from 'node:path';
import { isFile } from '../files/listing.ts';
import { configFolder } from '../files/places.ts';
import type { Config } from '../model/program.ts';

const DEFAULT_CACHE_LIMIT_MB = 2048;

/** The user's config. The YAML and schema libraries are loaded only if there is one. */
export async function readConfig(): Promise<Config> {
  const path = join(configFolder(), 'config.yaml');
  const stated = isFile(path) ? (await import('./config-file.ts')).readConfigFile(path) : undefined;
  return {
    ...stated,
    path,
    languages: stated?.languages ?? {},
    cacheLimitMb: stated?.cacheLimitMb ?? DEFAULT_CACHE_LIMIT_MB,
  };
}
