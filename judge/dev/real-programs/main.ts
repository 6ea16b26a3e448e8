import { dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { execa } from 'execa';
import { JudgeError, UsageError } from '../../model/errors.ts';
import { clip } from '../../model/wording.ts';
import { escapeLine } from '../../report/escape.ts';
import { findProgram, type ListedProgram, readList } from './list.ts';

// Judges people's Code Jam solutions unedited, and counts those that get the verdict that they deserve.
// LIST.tsv has the columns repo (owner/name), path, problem (its folder in the archive) and truth (right or wrong).
// Each FOLDER is a repository, or holds some as owner/name, owner+name or name.
// It exits with 1 if under 95% of the right programs are accepted, or any wrong one.

const USAGE =
  'Usage: tsx judge/dev/real-programs/main.ts LIST.tsv FOLDER... --archive FOLDER [--only REGEX] [-- FLAGS OF judge run]';
const JUDGE = join(import.meta.dirname, '..', '..', '..', 'dist', 'judge.cjs');
const WANTED_SHARE = 0.95;

interface Judged {
  verdict: string;
  message: string | null;
}

interface Document {
  results?: (Judged & { tests: Judged[] })[];
  error?: unknown;
}

/** A test that the archive lacks counts against no one, so AC on all the others is AC. */
async function judge(problem: string, source: string, flags: string[]): Promise<Judged> {
  const command = [JUDGE, 'run', problem, source, '--json', ...flags];
  const { stdout, stderr } = await execa(process.execPath, command, { cwd: dirname(source), reject: false });
  const { results, error }: Document = stdout ? JSON.parse(stdout) : { error: stderr };
  const result = results?.[0];
  if (!result) return { verdict: 'JE', message: JSON.stringify(error) };
  const run = result.tests.filter(({ verdict }) => verdict !== 'SK');
  return run.find(({ verdict }) => verdict !== 'AC') ?? run[0] ?? result;
}

function readArguments() {
  const words = process.argv.slice(2);
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  const { values, positionals } = parseArgs({
    args: words.slice(0, end),
    allowPositionals: true,
    options: { archive: { type: 'string' }, only: { type: 'string', default: '' } },
  });
  const [list, ...folders] = positionals.map((path) => resolve(path));
  if (!list || folders.length === 0 || !values.archive) throw new UsageError(USAGE);
  const only = new RegExp(values.only);
  const programs = readList(list).filter(({ repo, path }) => only.test(`${repo}/${path}`));
  return { programs, folders, archive: resolve(values.archive), flags: words.slice(end + 1) };
}

async function main(): Promise<number> {
  const { programs, folders, archive, flags } = readArguments();
  const judged: (ListedProgram & Judged)[] = [];
  for (const program of programs) {
    const source = findProgram(program, folders);
    if (!source) continue;
    const { verdict, message } = await judge(join(archive, program.problem), source, flags);
    judged.push({ ...program, verdict, message });
    const isDeserved = (verdict === 'AC') === program.isRight;
    const cause = isDeserved ? '' : `: ${escapeLine(clip(message ?? '', 200))}`;
    console.log(
      `${isDeserved ? 'ok    ' : 'FAILED'} ${verdict.padEnd(3)} ${program.repo}/${program.path}${cause}`,
    );
  }
  if (judged.length === 0) throw new UsageError(`None of the listed programs is in those folders.\n${USAGE}`);

  const count = (isRight: boolean) => {
    const group = judged.filter((program) => program.isRight === isRight);
    return { all: group.length, accepted: group.filter(({ verdict }) => verdict === 'AC').length };
  };
  const [right, wrong] = [count(true), count(false)];
  const share = right.all > 0 ? ` (${((100 * right.accepted) / right.all).toFixed(1)}%)` : '';
  console.log(`\n${right.accepted} of ${right.all} right programs are accepted${share}.`);
  console.log(`${wrong.accepted} of ${wrong.all} wrong programs are accepted.`);
  if (judged.length < programs.length) console.log(`${programs.length - judged.length} were not found.`);
  return right.accepted >= WANTED_SHARE * right.all && wrong.accepted === 0 ? 0 : 1;
}

try {
  process.exitCode = await main();
} catch (error) {
  if (!(error instanceof JudgeError)) throw error;
  console.error(error.message);
  process.exitCode = 2;
}
