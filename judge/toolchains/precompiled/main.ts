import { existsSync, readFileSync, rmSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { Interrupted } from '../../model/errors.ts';
import { endTurn, turnFolder } from '../../process/background.ts';
import { runBetweenRuns } from '../../process/between-runs.ts';
import { baseEnvironment } from '../../process/placement.ts';
import { COMPILER_LIMITS, CompileError, type Compiler } from '../compilation.ts';
import { CLASS_ARCHIVE } from './classes.ts';
import { STANDARD_HEADER } from './header.ts';
import { precompileInBackground, queuedFiles } from './queue.ts';

// The background process: it precompiles what is queued, one thing after another, and ends.

async function precompile(queued: string): Promise<void> {
  const { name, compiler }: { name: string; compiler: Compiler } = deserialize(readFileSync(queued));
  const kind = [STANDARD_HEADER, CLASS_ARCHIVE].find((known) => known.name === name);
  if (!kind || kind.find(compiler)) return;
  const environment = { ...baseEnvironment(), ...compiler.toolchain.language.environment };
  await kind.make(compiler, async (command) => {
    const said = await runBetweenRuns(command, environment, COMPILER_LIMITS.timeMs);
    if (!existsSync(turnFolder())) throw new Interrupted();
    if (said === undefined) throw new CompileError();
    return said;
  });
}

async function main(): Promise<void> {
  for (let [queued] = queuedFiles(); queued; [queued] = queuedFiles()) {
    // Nobody is there to be told, and a build does without.
    const failure: unknown = await precompile(queued).catch((error) => error);
    if (failure instanceof Interrupted) return;
    rmSync(queued, { force: true });
  }
  endTurn();
  // A command that queued something just now has found the turn taken.
  precompileInBackground();
}

void main();
