import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, extname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { judgeAll } from '../engine/judge-all.ts';
import { prepareProblem } from '../engine/prepare-problem.ts';
import { Resident } from '../engine/resident.ts';
import { localRunner } from '../engine/runner.ts';
import { withSession } from '../engine/session.ts';
import { writeBelow } from '../files/atomic.ts';
import { isFile, listFolder } from '../files/listing.ts';
import { digest } from '../files/store.ts';
import { readText } from '../files/text.ts';
import { planRun } from '../flows/run/plan.ts';
import { type Signature, signatureOf } from '../functions/signature.ts';
import { JudgeError } from '../model/errors.ts';
import { spoilt } from './spoilers/spoil.ts';

// Judges solutions of doocs/leetcode, unedited, on their statements. Run `npm run build` first.
// usage: tsx judge/dev/leetcode-sweep.ts SOLUTION_FOLDER --seed WORD [--only REGEX] [--from 0] [--to 200] [--seconds N] [--spoil] EXTENSION...
// With --spoil each that is accepted is judged again, changed to give a wrong value, and none may then be accepted.

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '' },
    only: { type: 'string', default: '' },
    from: { type: 'string', default: '0' },
    to: { type: 'string', default: '200' },
    seconds: { type: 'string', default: 'Infinity' },
    statement: { type: 'string', default: 'README_EN.md' },
    spoil: { type: 'boolean' },
  },
});
const [root = '.', ...extensions] = positionals;

const resident = new Resident();
const scratch = mkdtempSync(join(tmpdir(), 'judge-sweep-'));
const ignore = () => {};

interface Outcome {
  verdict: string;
  reason: string;
  signature?: Signature;
}

/** As `judge run` does, less its later pass, which explains a failure and never changes a verdict. */
async function judge(source: string, folder: string): Promise<Outcome> {
  const request = { targets: [source], examples: join(folder, values.statement), jobs: 1, resident };
  try {
    const entries = (await planRun(request, ignore)).entries.flatMap(({ problem, solutions }) =>
      solutions.map((solution) => ({ given: problem, solution })),
    );
    return await withSession(request, ignore, async (session) => {
      const [{ given, solution }] = entries as [(typeof entries)[0]];
      const entry = { problem: await prepareProblem(session, given), solution };
      const [result] = await judgeAll(session, [entry], localRunner(session), {
        mayRefuse: true,
        emit: ignore,
      });
      const { verdict = 'none', message, tests = [] } = result ?? {};
      const failed = tests.find((test) => test.verdict !== 'AC');
      const program = verdict === 'AC' ? (await session.build(solution.source)).program : undefined;
      const reason = message ?? `${failed?.message ?? ''} ${failed?.stderr ?? ''}`;
      return { verdict, reason, signature: program ? signatureOf(program) : undefined };
    });
  } catch (error) {
    if (!(error instanceof JudgeError)) throw error;
    return { verdict: 'refused', reason: error.message };
  }
}

async function judgeSpoilt(source: string, folder: string, signature: Signature): Promise<Outcome> {
  const text = spoilt(readText(source), extname(source).slice(1), signature);
  if (text === undefined) return { verdict: 'left out', reason: 'it is a codec' };
  return judge(writeBelow(scratch, basename(source), text), folder);
}

const foldersIn = (folder: string) => listFolder(folder).folders.map((name) => join(folder, name));
/** The others are in SQL, for pandas, or about JavaScript or the shell alone. */
const isAlgorithm = (folder: string) =>
  isFile(join(folder, 'Solution.py')) && !readText(join(folder, 'Solution.py')).includes('import pandas');
const rank = (folder: string) => digest(values.seed + basename(folder));
const drawn = foldersIn(resolve(root))
  .flatMap(foldersIn)
  .filter((folder) => new RegExp(values.only).test(basename(folder)) && isAlgorithm(folder))
  .map((folder) => ({ folder, rank: rank(folder) }))
  .sort((left, right) => (left.rank < right.rank ? -1 : 1))
  .slice(Number(values.from), Number(values.to));

async function sweep(extension: string): Promise<void> {
  const counts: Record<'right' | 'spoilt', Record<string, number>> = { right: {}, spoilt: {} };
  let next = Number(values.from);
  for (const { folder } of drawn) {
    if (process.uptime() > Number(values.seconds)) break;
    next++;
    const tell = (kind: keyof typeof counts, usual: string, { verdict, reason }: Outcome) => {
      counts[kind][verdict] = (counts[kind][verdict] ?? 0) + 1;
      const told = reason
        .replace(/\S*\/\d{4}\.[^/]*\//g, '')
        .replace(/\s+/g, ' ')
        .slice(0, 240);
      if (verdict !== usual) console.log([extension, kind, verdict, basename(folder), told].join('\t'));
    };
    const source = join(folder, `Solution.${extension}`);
    if (!isFile(source)) continue;
    const right = await judge(source, folder);
    tell('right', 'AC', right);
    if (values.spoil && right.signature)
      tell('spoilt', 'WA', await judgeSpoilt(source, folder, right.signature));
  }
  console.log(`${extension}\ttotal\t${JSON.stringify(counts)}\tup to ${next}`);
}

try {
  for (const extension of extensions) await sweep(extension);
} finally {
  await resident.close();
  rmSync(scratch, { recursive: true, force: true });
}
