import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { parse } from 'csv-parse/sync';
import { readText } from '../files/text.ts';
import { run } from '../flows/run/run.ts';
import { katasBelow, pairWith } from '../formats/pairing/katas.ts';
import { JudgeError } from '../model/errors.ts';
import { isFailure } from '../model/verdict.ts';

// Judges people's katas, and then each with its solution emptied. Run `npm run build` first.
// usage: tsx judge/dev/kata-sweep.ts [FOLDER...] [--list FILE.tsv --root FOLDER]
// A list has the columns repo, solution, tests and truth (pass or fail), and OWNER/NAME lies in ROOT/OWNER+NAME.
// A kata that is found in a folder is taken to pass.

interface Row {
  solution: string;
  tests: string;
  truth: string;
}

function listed(list: string, root: string): Row[] {
  const rows = parse<Row & { repo: string }>(readText(list), {
    columns: true,
    delimiter: '\t',
    quote: false,
  });
  return rows.map(({ repo, solution, tests, truth }) => {
    const inRepo = (path: string) => resolve(root, repo.replace('/', '+'), path);
    return { ...pairWith(inRepo(tests), solution ? inRepo(solution) : undefined), truth };
  });
}

async function judge(solution: string, tests: string): Promise<{ verdict: string; reason: string }> {
  try {
    const [result] = await run({ targets: [solution], tests, seed: 1, jobs: 1 });
    const reason = result?.message ?? result?.tests.find(({ verdict }) => isFailure(verdict))?.message;
    return { verdict: result?.verdict ?? 'none', reason: reason?.split('\n').slice(0, 2).join(' ') ?? '' };
  } catch (error) {
    if (!(error instanceof JudgeError)) throw error;
    return { verdict: 'refused', reason: error.message };
  }
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { list: { type: 'string' }, root: { type: 'string', default: '.' } },
});
const rows = [
  ...(values.list === undefined ? [] : listed(values.list, values.root)),
  ...positionals.flatMap((folder) => katasBelow(resolve(folder))).map((kata) => ({ ...kata, truth: 'pass' })),
];
const counts = { agreed: 0, failingAccepted: 0, emptiedAccepted: 0 };
const scratch = mkdtempSync(join(tmpdir(), 'kata-sweep-'));
try {
  for (const { solution, tests, truth } of rows) {
    const { verdict, reason } = await judge(solution, tests);
    const isUnjudged = verdict === 'JE' || verdict === 'refused';
    if (!isUnjudged && (verdict === 'AC') === (truth === 'pass')) counts.agreed++;
    else console.log(`${verdict}, should ${truth}: ${tests}  ${reason.slice(0, 300)}`);
    if (verdict === 'AC' && truth === 'fail') counts.failingAccepted++;

    const empty = join(scratch, basename(solution));
    writeFileSync(empty, '');
    if ((await judge(empty, solution === tests ? empty : tests)).verdict !== 'AC') continue;
    counts.emptiedAccepted++;
    console.log(`AC when emptied: ${tests}`);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
console.log(
  `${counts.agreed} of ${rows.length} get their framework's verdict. ` +
    `Accepted: ${counts.failingAccepted} that fail, and ${counts.emptiedAccepted} when emptied.`,
);
if (counts.agreed < 0.95 * rows.length || counts.failingAccepted + counts.emptiedAccepted > 0)
  process.exitCode = 1;
