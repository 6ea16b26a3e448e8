import type { FileUse } from '../model/file-use.ts';
import { type Assessed, assess, type Outcome, Progress } from './assess.ts';
import type { FilesContext } from './context.ts';
import { findDataFile, isHiddenDataFile } from './data-files.ts';
import { isInputName, isLocal, isOutputName } from './names.ts';
import { revise, wantedNames, withNextArgument } from './revise.ts';
import { runAmongFiles } from './run.ts';

const MOST_TRIES = 8;
/** A solution may fill its tables before it turns to stdin. */
const PATIENCE_MS = 2000;
/** Enough to start and open an argument, for a solution that had run out of time without one. */
const PROBE_MS = 1000;

async function tryWith(context: FilesContext, use: FileUse, patienceMs?: number): Promise<Assessed> {
  return assess(context, await runAmongFiles(context, use, { isWatched: true, patienceMs }), true);
}

async function probe(context: FilesContext, use: FileUse): Promise<Assessed> {
  const { test } = context;
  const limits = { ...test.limits, timeMs: Math.min(test.limits.timeMs, PROBE_MS) };
  const probed = await tryWith({ ...context, test: { ...test, limits } }, use);
  return probed.progress === Progress.fed ? tryWith(context, use) : probed;
}

/** Nothing shows that a solution wants an argument, but that it reads no input without one. */
function mayWantArgument(last: Assessed, seemsDone: boolean): boolean {
  const { stoppedFor } = last.run;
  if (last.use.arguments.length > 0) return stoppedFor === null && !seemsDone;
  const mayLackInput = stoppedFor === null || stoppedFor === 'cpu' || stoppedFor === 'output';
  return last.progress === Progress.unfed && mayLackInput && wantedNames(last).length === 0;
}

/** With no gain, more files are kept all the same, unless they replace a stdin that the solution would read. */
function isBetter(later: Assessed, best: Assessed): boolean {
  if (later.progress !== best.progress) return later.progress > best.progress;
  return later.progress > Progress.unfed && !(best.trace.hasReadStdin && later.use.inputs.length > 0);
}

/** Runs a solution again with what it lacked, until it lacks nothing, and gives the run that got furthest. */
async function improve(context: FilesContext, first: Assessed): Promise<Assessed> {
  const { tried } = context.learnt;
  const isBesideSource = (name: string) => findDataFile(context, name) !== undefined;
  const isHidden = (name: string) => isHiddenDataFile(context, name);
  let [best, last] = [first, first];
  while (last.progress < Progress.accepted && last.run.fault === null && tried.size < MOST_TRIES) {
    const seemsDone = last.progress === Progress.finished && last.isAccepted !== false;
    const revised = revise({ ...last, seemsDone, isBesideSource, isHidden });
    const next = revised ?? (mayWantArgument(last, seemsDone) ? withNextArgument(last.use) : undefined);
    if (!next || tried.has(JSON.stringify(next))) break;
    tried.add(JSON.stringify(next));
    const isProbe = !revised && last.run.stoppedFor === 'cpu';
    last = await (isProbe ? probe(context, next) : tryWith(context, next, PATIENCE_MS));
    if (isBetter(last, best)) best = last;
  }
  // Impatience must not decide a verdict.
  return best.run.stoppedFor === 'input' ? tryWith(context, best.use) : best;
}

function remember({ learnt }: FilesContext, best: Assessed): void {
  // What was kept from the user's files once must be so in every run.
  const kept = [...best.files.keys()].filter((name) => !isLocal(name) || name === best.output);
  const use = { ...best.use, written: [...new Set([...best.use.written, ...kept])], output: best.output };
  if (JSON.stringify(use) !== JSON.stringify(learnt.use)) learnt.use = use;
  // A run that has failed may not have come to its output yet.
  learnt.isSettled = best.progress >= Progress.finished && !best.isOutputInDoubt;
}

async function runAsLearnt(context: FilesContext): Promise<Outcome> {
  const { use } = context.learnt;
  const done = await runAmongFiles(context, use, { isWatched: false });
  // A name may differ from run to run, as one with the time in it does.
  const isRenamed = use.output !== null && !done.files.has(use.output);
  return {
    ...done,
    output: isRenamed ? ([...done.files.keys()].find(isOutputName) ?? use.output) : use.output,
  };
}

/** Gives a solution the files that it asks for. Its first run shows which, and later ones go by that. */
export async function runOnAnyFiles(context: FilesContext): Promise<Outcome> {
  const { learnt } = context;
  if (learnt.isSettled) return runAsLearnt(context);
  const first = await tryWith(context, learnt.use, learnt.tried.size === 0 ? PATIENCE_MS : undefined);
  const learning = learnt.turn.then(async (): Promise<Outcome | undefined> => {
    const isCurrent = first.use === learnt.use;
    if (learnt.isSettled)
      return isCurrent && first.run.stoppedFor !== 'input'
        ? { ...first, output: learnt.use.output }
        : undefined;
    const best = await improve(context, isCurrent ? first : await tryWith(context, learnt.use));
    remember(context, best);
    const missing = best.trace.accesses.find(
      ({ name, hasFailed }) => hasFailed && !isInputName(name) && wantedNames(best).includes(name),
    );
    return {
      ...best,
      ifFailed: missing && [{ kind: 'file-missing', name: missing.name, isBesideSource: false }],
    };
  });
  learnt.turn = learning.catch(() => {});
  return (await learning) ?? runAsLearnt(context);
}
