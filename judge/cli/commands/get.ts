import { getCatalogue, getProblems } from '../../flows/get.ts';
import { UsageError } from '../../model/errors.ts';
import { counted } from '../../model/wording.ts';
import { downloadJson } from '../../report/documents.ts';
import { printDownloads } from '../../report/terminal/problem-list.ts';
import { defineCommand } from '../command.ts';
import { EXIT } from '../exit-codes.ts';
import { printJson, screenFor } from '../output.ts';
import { jsonFlag } from '../shared-flags.ts';

export const command = defineCommand({
  usage: '[words..]',
  flags: {
    from: {
      kind: 'value',
      describe: "A URL or a local clone of the archive (default: the last one used, or Google's)",
    },
    all: { kind: 'switch', describe: 'Download every problem that matches, such as a whole round' },
    catalogue: { kind: 'switch', describe: 'Download only the list of problems, for judge list' },
    ...jsonFlag,
  },
  examples: [
    ['get "foregone solution"', 'Download one problem; its slug then works as PROBLEM'],
    ['get code jam 2019 qualification --all', 'Download a round'],
  ],
  async run({ positionals, flags, signal }) {
    const screen = screenFor(flags.json);
    const query = positionals.join(' ').trim();
    if (flags.from === '') throw new UsageError('--from takes a URL or a local clone of the archive.');
    if (flags.catalogue) {
      if (query)
        throw new UsageError('--catalogue takes no name. Search it with judge list --archive WORDS.');
      const { source, entries } = await getCatalogue({ from: flags.from, signal }, screen.show);
      if (flags.json) printJson({ source, count: entries.length });
      else
        screen.print(
          `The archive has ${counted(entries.length, 'problem')}. See them with judge list --archive.`,
        );
      return EXIT.accepted;
    }
    if (!query)
      throw new UsageError(
        'Name a problem: judge get "foregone solution". Or get their list: judge get --catalogue',
      );
    const downloads = await getProblems({ query, all: flags.all, from: flags.from, signal }, screen.show);
    if (flags.json) printJson({ problems: downloads.map(downloadJson) });
    else printDownloads(screen, downloads);
    return EXIT.accepted;
  },
});
