import { checkOutput } from '../check/output.ts';
import { sizeOf } from '../files/listing.ts';
import { readEnd } from '../files/text.ts';
import type { FileDiagnostic } from '../model/diagnostic.ts';
import { STANDARD_STREAMS, type Trace } from '../model/file-use.ts';
import { endedCleanly } from '../model/measurement.ts';
import type { FilesContext } from './context.ts';
import { guessTrace } from './guess-trace.ts';
import { isLogName, isOutputName, isTextName } from './names.ts';
import { hasReadInput, revise, wantedNames } from './revise.ts';
import type { FilesRun } from './run.ts';

/** A run, with its output chosen. */
export interface Outcome extends FilesRun {
  /** Null for stdout. */
  output: string | null;
  /** Worth saying only if the test fails. */
  ifFailed?: FileDiagnostic[];
}

export interface Assessed extends Outcome {
  trace: Trace;
  /** Another could be its output, and nothing has told them apart. */
  isOutputInDoubt: boolean;
  /** Undefined if it was not judged. */
  isAccepted: boolean | undefined;
  progress: Progress;
}

export const Progress = { unfed: 0, fed: 1, finished: 2, accepted: 3 } as const;
type Progress = (typeof Progress)[keyof typeof Progress];

/** What may be the run's output, the likeliest first. */
function possibleOutputs({ use, files, stdout }: FilesRun): (string | null)[] {
  const isText = (path: string) => sizeOf(path) > 0 && !readEnd(path, 'head', 256).includes(0);
  const names = [...files].flatMap(([name, path]) => (isText(path) ? name : []));
  const likely = names.filter((name) => isOutputName(name) && !isLogName(name));
  const others = names.filter((name) => !likely.includes(name) && (!isLogName(name) || isOutputName(name)));
  if (sizeOf(stdout) === 0) return names.length > 0 ? [...new Set([...likely, ...others, ...names])] : [null];
  if (use.inputs.length === 0) return [...likely, null, ...others];
  return likely.length > 0 ? [...likely, ...others] : [...others.filter(isTextName), null];
}

export function pathOf({ files, stdout }: FilesRun, output: string | null): string | undefined {
  return output === null ? stdout : files.get(output);
}

/** A solution that is right on stdout has no need of its files. */
async function findAccepted(context: FilesContext, done: FilesRun, outputs: (string | null)[]) {
  for (const output of outputs.toSorted((left, right) => Number(right === null) - Number(left === null))) {
    const files = { ...context.files, output: pathOf(done, output) ?? done.stdout };
    if ((await checkOutput({ ...context, files }))?.outcome === 'accepted') return output;
  }
  return undefined;
}

/** Then nothing hangs on whether its output is right, and a checker need not run twice. */
function isPlain({ use, trace, files }: FilesRun): boolean {
  if (!trace?.hasReadStdin || files.size > 0) return false;
  return (
    revise({ use, trace, seemsDone: false, isBesideSource: () => true, isHidden: () => false }) === undefined
  );
}

export async function assess(context: FilesContext, done: FilesRun, mayJudge: boolean): Promise<Assessed> {
  const { use, run } = done;
  const { input, answer } = context.files;
  const outputs = possibleOutputs(done);
  const isJudged =
    mayJudge && answer !== null && answer !== context.files.output && endedCleanly(run) && !isPlain(done);
  const accepted = isJudged ? await findAccepted(context, done, outputs) : undefined;
  const isAccepted = isJudged ? accepted !== undefined : undefined;
  const output = accepted === undefined ? (outputs[0] ?? null) : accepted;
  const isFinished = endedCleanly(run) && sizeOf(pathOf(done, output) ?? '') > 0;

  const seen = done.trace ?? guessTrace(context.program, done, isFinished, isAccepted);
  const trace = {
    ...seen,
    // A script is no input of its own, whatever it is called.
    accesses: seen.accesses.filter(({ name }) => !context.program.sources.includes(name)),
    hasReadStdin: seen.hasReadStdin || (use.inputs.length === 0 && sizeOf(input) === 0),
  };
  const wanted = wantedNames({ use, trace });
  // Right with no help, and not by way of an old input: it has no need to read, or maps stdin into memory.
  const isSelfSufficient =
    isAccepted &&
    use === STANDARD_STREAMS &&
    trace.accesses.every(({ name, hasFailed }) => hasFailed || !wanted.includes(name));
  const isFed = isSelfSufficient || hasReadInput({ use, trace });
  const progress = Progress[!isFed ? 'unfed' : isAccepted ? 'accepted' : isFinished ? 'finished' : 'fed'];
  return {
    ...done,
    trace,
    output,
    isOutputInDoubt: isAccepted === false && outputs.length > 1,
    isAccepted,
    progress,
  };
}
