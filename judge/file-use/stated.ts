import { sizeOf } from '../files/listing.ts';
import type { FileDiagnostic } from '../model/diagnostic.ts';
import type { StatedFiles } from '../model/file-use.ts';
import { endedCleanly } from '../model/measurement.ts';
import { assess, type Outcome, pathOf } from './assess.ts';
import type { FilesContext } from './context.ts';
import { findDataFile } from './data-files.ts';
import { isInputName, isLocal, isLogName, isOutputName, isSolutionsFile } from './names.ts';
import { hasReadInput, wantedNames, writtenNames } from './revise.ts';
import { runAmongFiles } from './run.ts';

/** Enough for a solution that is known to lack its input to show that it still does. */
const HOPELESS_MS = 100;

/** Gives a solution the files that its problem states and no others, and sees what else it asks for. */
export async function runOnStatedFiles(context: FilesContext, stated: StatedFiles): Promise<Outcome> {
  const { learnt } = context;
  const done = await runAmongFiles(context, learnt.use, {
    isWatched: !learnt.isSettled,
    patienceMs: learnt.isHopeless ? HOPELESS_MS : undefined,
    hasEmptyStdin: stated.input !== null,
  });
  const hasOutput = sizeOf(pathOf(done, stated.output) ?? '') > 0;
  const unused: FileDiagnostic[] =
    stated.output !== null && !hasOutput ? [{ kind: 'files-unused', stated }] : [];
  if (learnt.isSettled && !done.trace) return { ...done, output: stated.output, ifFailed: unused };

  const { trace } = await assess(context, done, false);
  const seen = { use: done.use, trace };
  const isFed = hasReadInput(seen);
  const wanted = wantedNames(seen);
  const input = isFed
    ? undefined
    : (wanted.find(isInputName) ?? wanted.findLast((name) => !findDataFile(context, name)));
  const others = [...done.files.keys(), ...writtenNames(trace)].filter((name) => name !== stated.output);
  const output = others.find(
    (name) => (hasOutput ? isOutputName(name) : isSolutionsFile(name)) && !isLogName(name),
  );
  const data = wanted.find((name) => !isInputName(name) && findDataFile(context, name));

  const ifFailed: FileDiagnostic[] = [];
  if (input ?? output)
    ifFailed.push({ kind: 'files-refused', stated, input: input ?? null, output: output ?? null });
  else if (data) ifFailed.push({ kind: 'file-missing', name: data, isBesideSource: true });
  else if (stated.input !== null && !isFed) ifFailed.push({ kind: 'files-unused', stated });
  else ifFailed.push(...unused);

  learnt.isHopeless ||= input !== undefined && done.run.stoppedFor === 'cpu';
  const isShielded = ![...done.files.keys()].every(isLocal);
  learnt.isSettled ||= ifFailed.length === 0 && !isShielded && (isFed || endedCleanly(done.run));
  return { ...done, output: stated.output, ifFailed };
}
