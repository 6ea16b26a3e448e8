import { cacheUse, clearCache } from '../../flows/cache.ts';
import { UsageError } from '../../model/errors.ts';
import { MB } from '../../model/limits.ts';
import { formatMemory } from '../../model/wording.ts';
import { escapeLine } from '../../report/escape.ts';
import { pick } from '../../report/json.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { printJson, screenFor } from '../output.ts';
import { jsonFlag } from '../shared-flags.ts';
import { choice } from '../values.ts';

export const command = defineCommand({
  usage: '[clear]',
  flags: {
    downloads: { kind: 'switch', describe: 'With clear: also remove the downloaded problems' },
    ...jsonFlag,
  },
  examples: [
    ['cache', 'Where the cache is and how much it holds'],
    ['cache clear', 'Remove every build'],
  ],
  async run({ positionals: [action], flags }) {
    if (choice('judge cache', action, ['clear'])) clearCache(flags.downloads ?? false);
    else if (flags.downloads) throw new UsageError('--downloads goes with judge cache clear.');
    const use = await cacheUse();
    if (flags.json) printJson(pick(use, 'folder', 'buildBytes', 'downloadBytes', 'limitMb'));
    else {
      screenFor(false).print(
        escapeLine(use.folder),
        `  builds     ${formatMemory(use.buildBytes / MB)} of ${use.limitMb} MB`,
        `  downloads  ${formatMemory(use.downloadBytes / MB)}`,
      );
    }
    return EXIT.accepted;
  },
});
