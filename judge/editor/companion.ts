import { existsSync, type FSWatcher, mkdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Disposable, Position, Range, Uri, window, workspace } from 'vscode';
import { isRunning } from '../files/atomic.ts';
import { causeOf } from '../files/failures.ts';
import type { Context } from './commands/context.ts';
import { followEditor } from './follow.ts';
import { showFailure, warn } from './notify.ts';
import { Refusal } from './resident/client.ts';
import type { EventOf } from './resident/protocol.ts';
import { setting } from './settings.ts';

type ListenEvent = EventOf<'listen'>;

const DEFAULT_LANGUAGE = 'cpp';
/** How long another window may take to give up the port. */
const RETRIES = { count: 10, afterMs: 300 };

/**
 * Receives Competitive Companion's problems. Only one window can have the port, and that is the one last used:
 * a window that comes to the front writes its name in a file that all watch.
 */
export class Companion implements Disposable {
  readonly #context: Context;
  readonly #ownerFile: string;
  readonly #watcher: FSWatcher;
  readonly #disposables: Disposable[];
  #listening: AbortController | undefined;
  #lastWarning = '';

  constructor(context: Context, sharedFolder: string) {
    this.#context = context;
    this.#ownerFile = join(sharedFolder, 'listening-window');
    mkdirSync(sharedFolder, { recursive: true });
    this.#watcher = watch(sharedFolder, () => this.#yieldToOthers()).on('error', () => {});
    const restart = () => {
      this.#stop();
      this.#start();
    };
    let wasFocused = window.state.focused;
    this.#disposables = [
      window.onDidChangeWindowState(({ focused }) => {
        if (focused && !wasFocused) this.#start();
        wasFocused = focused;
      }),
      workspace.onDidChangeWorkspaceFolders(restart),
      workspace.onDidChangeConfiguration((change) => {
        const isAffected = ['listen', 'port', 'language', 'layout'].some((name) =>
          change.affectsConfiguration(`jamjudge.${name}`),
        );
        if (isAffected && (this.#listening || window.state.focused)) restart();
      }),
    ];
    // Of several windows that are restored at once, the one in front is to have it.
    if (window.state.focused || !this.#hasOwner()) this.#start();
  }

  dispose(): void {
    this.#stop();
    this.#watcher.close();
    for (const each of this.#disposables) each.dispose();
  }

  #stop(): void {
    this.#listening?.abort();
    this.#listening = undefined;
  }

  /** The process of the window that listens. It is 0 if there is none, and while a window writes it. */
  #owner(): number {
    return existsSync(this.#ownerFile) ? Number(readFileSync(this.#ownerFile, 'utf8')) : 0;
  }

  #hasOwner(): boolean {
    const owner = this.#owner();
    return owner > 0 && isRunning(owner);
  }

  #yieldToOthers(): void {
    if (![0, process.pid].includes(this.#owner())) this.#stop();
  }

  #start(): void {
    const folder = workspace.workspaceFolders?.find(({ uri }) => uri.scheme === 'file')?.uri.fsPath;
    if (this.#listening || !folder || !setting('listen')) return;
    writeFileSync(this.#ownerFile, String(process.pid));
    const listening = new AbortController();
    this.#listening = listening;
    this.#listen(folder, listening.signal).catch((error) => {
      if (listening.signal.aborted) return;
      this.#listening = undefined;
      this.#warnOnce(error);
    });
  }

  async #listen(cwd: string, signal: AbortSignal): Promise<unknown> {
    const language = setting('language') || undefined;
    const request = {
      cwd,
      port: setting('port'),
      layout: setting('layout'),
      language,
      defaultLanguage: DEFAULT_LANGUAGE,
    };
    const onEvent = (event: ListenEvent) => this.#hear(cwd, event).catch(showFailure);
    for (let retries = 0; ; retries++) {
      try {
        return await this.#context.boards.judge.call('listen', request, { signal, onEvent });
      } catch (error) {
        if (!isPortTaken(error) || retries === RETRIES.count) throw error;
        await sleep(RETRIES.afterMs, undefined, { signal });
      }
    }
  }

  /** It tries again whenever the window comes to the front. */
  #warnOnce(error: unknown): void {
    const cause = isPortTaken(error)
      ? `Port ${setting('port')} is taken. Free it, or change the setting jamjudge.port.`
      : causeOf(error);
    if (cause !== this.#lastWarning) warn(`Competitive Companion cannot reach jamjudge. ${cause}`);
    this.#lastWarning = cause;
  }

  async #hear(cwd: string, event: ListenEvent): Promise<void> {
    if (event.type === 'note') warn(event.text);
    if (event.type === 'refused') this.#context.log(`Refused ${event.reason}.\n`);
    if (event.type !== 'imported') return;
    const { boards, panel } = this.#context;
    const { slug, title, notes, targets = [slug], cursor } = event.problem;
    for (const note of notes) warn(`${title}: ${note}`);
    if (event.number > 1) return;
    const { solution } = await boards.judge.call('listTests', { cwd, targets });
    const start = cursor && new Position(cursor.line - 1, cursor.column - 1);
    const source = Uri.file(resolve(cwd, solution ?? targets[0] ?? ''));
    await window.showTextDocument(source, { preview: false, selection: start && new Range(start, start) });
    await followEditor(boards);
    await panel.reveal();
  }
}

function isPortTaken(error: unknown): boolean {
  return error instanceof Refusal && error.advice === 'other-port';
}
