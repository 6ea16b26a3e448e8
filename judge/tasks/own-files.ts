import { checkOutput } from '../check/output.ts';
import { filesMissed, filesRead, inputsRead } from '../file-use/accesses.ts';
import { isInputName } from '../file-use/names.ts';
import { goesFromFileToFile, pathOf, possibleOutputs, textsWritten } from '../file-use/outputs.ts';
import type { FilesRun } from '../file-use/run.ts';
import { possibleOldInputs, runOnOwnFiles } from '../file-use/supply.ts';
import { hashOfFile } from '../files/hash.ts';
import { realPathOf } from '../files/listing.ts';
import type { FileDiagnostic } from '../model/diagnostic.ts';
import type { FileUse } from '../model/file-use.ts';
import type { OwnFiles } from '../model/io.ts';
import type { TestRun } from '../model/job.ts';
import { MB } from '../model/limits.ts';
import { runBatch } from './batch.ts';
import { hasFailed, type TaskContext } from './context.ts';
import { checkWritten, withFilesContext } from './named-files.ts';

/** Whether it matters which of them is the output. */
async function disagree(context: TaskContext, paths: string[]): Promise<boolean> {
  if (paths.length < 2 || new Set(paths.map((path) => hashOfFile(path))).size === 1) return false;
  const outcomes = new Set<string>();
  for (const output of paths) {
    const result = await checkOutput({ ...context, files: { ...context.files, output } });
    if (result === null) return true;
    outcomes.add(`${result.outcome} ${result.score} ${result.scoreMultiplier}`);
  }
  return outcomes.size > 1;
}

function describeUse(done: FilesRun, output: string | null, io: OwnFiles): FileDiagnostic[] {
  const read = filesRead(done).filter((name) => !done.given.inputs.includes(name));
  const use: FileUse = {
    // Without the tracer, a name in the source may be that of code which never ran.
    inputs: done.trace || output !== null ? inputsRead(done) : [],
    arguments: done.given.arguments,
    data: done.given.data.flatMap(({ name }) => (read.includes(name) ? name : [])),
    output,
  };
  const usesFiles = use.inputs.length + use.data.length > 0 || output !== null;
  return usesFiles ? [{ kind: 'files-used', use, isRuleKnown: io.isAllowed }] : [];
}

function hintsOnFailure(done: FilesRun, unjudged: string | undefined): FileDiagnostic[] {
  const hints: FileDiagnostic[] = [];
  const missing = filesMissed(done).find((name) => !isInputName(name));
  if (missing !== undefined) hints.push({ kind: 'file-missing', name: missing, isBesideSource: false });
  if (unjudged !== undefined) hints.push({ kind: 'file-not-judged', name: unjudged });
  return hints;
}

function withoutVerdict(run: TestRun, message: string, diagnostics: FileDiagnostic[]): TestRun {
  return { ...run, checkerResult: { outcome: 'broken', message }, diagnostics };
}

/** The file beside the solution that was taken for an old input, if the solution passes with it as data. */
async function passingDataFile(context: TaskContext, first: FilesRun): Promise<string | undefined> {
  const name = possibleOldInputs(first, context.files.input).at(-1);
  if (name === undefined || hasFailed(context, first.run)) return undefined;
  const output = pathOf(first, possibleOutputs(first, false)[0] ?? null);
  const result = output && (await checkOutput({ ...context, files: { ...context.files, output } }));
  return result && result.outcome === 'accepted' ? name : undefined;
}

/** The answer never chooses the input or the output. It can only withhold a failure that the other choice would pass. */
async function check(context: TaskContext, first: FilesRun, done: FilesRun, io: OwnFiles): Promise<TestRun> {
  const outputs =
    io.output === undefined ? possibleOutputs(done, context.files.answer === null) : [io.output];
  const [output = null] = outputs;
  const paths = outputs.flatMap((name) => pathOf(done, name) ?? []);
  const differ = !hasFailed(context, done.run) && (await disagree(context, paths));
  const isFileMeant = goesFromFileToFile(done);
  const unjudged = io.output === undefined ? textsWritten(done).find((name) => name !== output) : undefined;
  const run = await checkWritten(context, done, output);
  const isAccepted = run.checkerResult?.outcome === 'accepted';
  const isUnclear = differ && !(isFileMeant && isAccepted);
  const used = describeUse(done, isUnclear ? null : output, io);
  if (isUnclear)
    return withoutVerdict(run, 'It is unclear which is its output.', [
      ...used,
      { kind: 'output-unclear', outputs },
    ]);
  if (isAccepted) return used.length > 0 ? { ...run, diagnostics: used } : run;
  const name = io.isAllowed || first === done ? undefined : await passingDataFile(context, first);
  if (name !== undefined)
    return withoutVerdict(run, 'It is unclear which is its input.', [{ kind: 'input-unclear', name }]);
  return { ...run, diagnostics: [...used, ...hintsOnFailure(done, unjudged)] };
}

/** The solution gets the files that it asks for, and is judged on the one that it writes, or on what it prints. */
export function runOwnFiles(context: TaskContext, io: OwnFiles): Promise<TestRun> {
  return withFilesContext(context, true, async (files) => {
    // Only its name keeps any other answer from being taken for data.
    const answer = context.files.answer && realPathOf(context.files.answer);
    const dataFiles = io.dataFiles.filter(({ path }) => path !== answer);
    const { first, done } = await runOnOwnFiles(files, { ...io, dataFiles });
    const { fault, stoppedFor, outputBytes } = done.run;
    // The working folder has to be copied out of the sandbox, for which a solution's scratch files can be too many.
    const isTooFull =
      fault !== null || (stoppedFor === 'output' && outputBytes <= context.test.limits.outputMb * MB);
    const needsFiles = done.given.inputs.length + done.given.data.length > 0;
    return isTooFull && context.executor.isConfined && !needsFiles
      ? runBatch(context)
      : check(context, first, done, io);
  });
}
