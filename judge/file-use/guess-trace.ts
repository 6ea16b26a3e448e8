import { isFile } from '../files/listing.ts';
import { readEnd } from '../files/text.ts';
import type { Trace } from '../model/file-use.ts';
import { capturedText } from '../model/measurement.ts';
import type { Program } from '../model/program.ts';
import { isLocal, isOutputName } from './names.ts';
import type { FilesRun } from './run.ts';

const SOURCE_BYTES_READ = 1 << 18;
const COMMENTED_LINE = /^\s*(\/\/|#(?!define)).*/gm;
const FILE_NAME = /(?<=["'<> ])\w[\w./-]{0,200}\.(inp?|out|txt|dat)(?=["':\s])/g;

/** Where there is no tracer: what a run probably asked for, by the names in its source and on its stderr. */
export function guessTrace(
  program: Program,
  { use, run }: FilesRun,
  hasOutput: boolean,
  isAccepted?: boolean,
): Trace {
  const sources = program.sources.filter(isFile).map((path) => readEnd(path, 'head', SOURCE_BYTES_READ));
  const text = `${sources.join('\n').replace(COMMENTED_LINE, '')}\n${capturedText(run.stderr)}`;
  const given = [...use.inputs, ...use.data];
  const missed = (text.match(FILE_NAME) ?? []).filter(
    (name) => isLocal(name) && !isOutputName(name) && !given.includes(name),
  );
  const hasWorked = hasOutput || run.stoppedFor !== null;
  return {
    accesses: [
      ...missed.map((name) => ({ name, purpose: 'read' as const, hasFailed: true })),
      ...(hasWorked ? given : []).map((name) => ({ name, purpose: 'read' as const, hasFailed: false })),
    ],
    hasReadStdin: use.inputs.length === 0 && (isAccepted || (hasWorked && missed.length === 0)),
  };
}
