import { mkdtempSync, readdirSync, rmdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Outcome, pathOf } from '../file-use/assess.ts';
import { learntOf } from '../file-use/context.ts';
import { runOnAnyFiles } from '../file-use/learn.ts';
import { runOnStatedFiles } from '../file-use/stated.ts';
import { isSystemError } from '../files/failures.ts';
import { sizeOf } from '../files/listing.ts';
import { cacheFolder, isInside, shownPath } from '../files/places.ts';
import { moveOrCopy } from '../files/rename.ts';
import type { FileDiagnostic } from '../model/diagnostic.ts';
import { type FileRule, type FileUse, STANDARD_STREAMS } from '../model/file-use.ts';
import type { TestRun } from '../model/job.ts';
import { MB } from '../model/limits.ts';
import { checkRun, runBatch } from './batch.ts';
import { executionOf, hasFailed, type TaskContext } from './context.ts';

const noted = new WeakSet<FileUse>();

/** What a solution has locked or nested deeply is left to the supervisor, which removes it with the slot. */
function clearAway(folder: string, levels = 16): void {
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (!entry.isDirectory()) unlinkSync(join(folder, entry.name));
      else if (levels > 0) clearAway(join(folder, entry.name), levels - 1);
    }
    rmdirSync(folder);
  } catch (error) {
    if (!isSystemError(error)) throw error;
  }
}

/** What was assumed about the solution's files, which is also said once as a note. */
function assumptions({ program, emit }: TaskContext, use: FileUse, rule: FileRule): FileDiagnostic[] {
  if (rule.kind === 'stated' || (use.inputs.length + use.data.length === 0 && use.output === null)) return [];
  const advice = { kind: 'files-used', use, isRuleKnown: rule.kind === 'any' } as const;
  const source = program.sourcePath ?? program.sources[0] ?? '';
  const text = `${isInside(cacheFolder(), source) ? basename(source) : shownPath(source)} opens files.`;
  if (!noted.has(use)) emit({ type: 'note', text, advice });
  noted.add(use);
  return [advice];
}

async function check(context: TaskContext, outcome: Outcome, assumed: FileDiagnostic[]): Promise<TestRun> {
  const { output } = context.files;
  const written = pathOf(outcome, outcome.output);
  if (written === undefined || sizeOf(written) === 0) writeFileSync(output, '');
  else moveOrCopy(written, output);
  const outputBytes = Math.max(outcome.run.outputBytes, sizeOf(output));
  const run = await checkRun(context, { ...outcome.run, outputBytes });
  const isWrong = hasFailed(context, run.measurement) || run.checkerResult?.outcome === 'rejected';
  const diagnostics = [...assumed, ...((isWrong && outcome.ifFailed) || [])];
  return diagnostics.length > 0 ? { ...run, diagnostics } : run;
}

/**
 * Runs a solution that may open files in place of stdin and stdout, as far as `rule` lets it.
 * Once a run has shown that it does not, the others are plain ones.
 */
export async function runNamedFiles(context: TaskContext, rule: FileRule): Promise<TestRun> {
  const learnt = learntOf(context.program, rule);
  if (learnt.isSettled && learnt.use === STANDARD_STREAMS) return runBatch(context);
  const scratch = mkdtempSync(join(context.executor.folder, 'files-'));
  try {
    const filesContext = { ...context, execution: executionOf(context), learnt, scratch };
    const outcome = await (rule.kind === 'stated'
      ? runOnStatedFiles(filesContext, rule)
      : runOnAnyFiles(filesContext));
    // Only a watched working folder has to be copied out of the sandbox, and so can be too full.
    const isSpoilt =
      outcome.run.fault !== null ||
      (outcome.run.stoppedFor === 'output' && outcome.run.outputBytes <= context.test.limits.outputMb * MB);
    if (isSpoilt && context.isConfined && outcome.use === STANDARD_STREAMS) return await runBatch(context);
    return await check(context, outcome, assumptions(context, learnt.use, rule));
  } finally {
    clearAway(scratch);
  }
}
