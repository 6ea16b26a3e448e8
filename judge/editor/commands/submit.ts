import { env } from 'vscode';
import type { SolutionResult } from '../../index.ts';
import { VERDICT_NAMES } from '../../model/verdict.ts';
import type { Board } from '../board.ts';
import { inform, warn } from '../notify.ts';
import { setting } from '../settings.ts';
import type { Context } from './context.ts';
import { showingRun } from './judge.ts';
import { openProblem } from './tests.ts';

function requestFor({ name, target: { cwd } }: Board, skipTests: boolean) {
  return { cwd, source: name, skipTests };
}

/** Where several answers are right, a right solution fails its samples. */
function refuse({ verdict, message }: SolutionResult, label: string, skippingTests: () => unknown): void {
  warn(`No bundle was made: ${VERDICT_NAMES[verdict]}.`, message === null ? { [label]: skippingTests } : {});
}

function describe({ verdict }: SolutionResult): string {
  return verdict === 'AC' ? 'It passes the tests.' : 'It builds, but not every answer was checked.';
}

async function copy(
  board: Board,
  text: string,
  result: SolutionResult,
  opening = 'The bundle is copied.',
): Promise<void> {
  await env.clipboard.writeText(text);
  inform(
    `${opening} ${describe(result)}`,
    board.listing?.url ? { 'Open the problem': () => openProblem(board) } : {},
  );
}

export async function copyBundle(context: Context, board: Board, skipTests = false): Promise<void> {
  const { boards } = context;
  const made = await boards.perform(board, 'Bundling', (signal) =>
    showingRun(context, board, skipTests ? [] : undefined, (onEvent) =>
      boards.judge.call('bundle', requestFor(board, skipTests), { signal, onEvent }),
    ),
  );
  if (!made) return;
  if (made.text === null) refuse(made.result, 'Copy it untested', () => copyBundle(context, board, true));
  else await copy(board, made.text, made.result);
}

export async function submit(context: Context, board: Board, skipTests = false): Promise<void> {
  const { boards } = context;
  const request = { ...requestFor(board, skipTests), compilers: setting('compilers') };
  const made = await boards.perform(board, 'Bundling', (signal) =>
    showingRun(context, board, skipTests ? [] : undefined, (hear) =>
      boards.judge.call('submitBundle', request, {
        signal,
        onEvent: (event) =>
          hear(event.type === 'listening' ? { type: 'progress', text: 'Waiting for cph-submit' } : event),
      }),
    ),
  );
  // A save or a key may have started another run meanwhile.
  if (!made) return warn(`${board.name} was not submitted, as that was stopped.`);
  if (made.text === null) refuse(made.result, 'Submit it untested', () => submit(context, board, true));
  else if (made.submittedTo)
    inform(`cph-submit has taken ${board.name} for ${made.submittedTo}. ${describe(made.result)}`);
  else
    await copy(
      board,
      made.text,
      made.result,
      'cph-submit serves Codeforces, CSES and AlgoZenith only, so the bundle is copied for you to paste.',
    );
}
