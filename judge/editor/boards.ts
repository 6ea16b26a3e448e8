import { extname } from 'node:path';
import { EventEmitter, workspace } from 'vscode';
import { causeOf } from '../files/failures.ts';
import { getOrCreate } from '../model/maps.ts';
import { Board } from './board.ts';
import type { Resident } from './resident/client.ts';

interface Work {
  cancel: AbortController;
  ended: Promise<unknown>;
}

/** The boards of a window's sources, the one that is shown, and the work that is under way on each. */
export class Boards {
  readonly judge: Resident;
  /** That of the source that was last in front. It stays while its user looks at a test or a diff. */
  active: Board | undefined;
  /** True while the extension itself saves, which must start no second run. */
  isSaving = false;
  readonly #all = new Map<string, Board>();
  readonly #work = new Map<Board, Work>();
  readonly #changed = new EventEmitter<Board>();
  readonly onDidChange = this.#changed.event;
  #extensions: Promise<string[]> | undefined;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(judge: Resident) {
    this.judge = judge;
  }

  get all(): Board[] {
    return [...this.#all.values()];
  }

  of(source: string): Board {
    return getOrCreate(this.#all, source, () => new Board(source));
  }

  changed(board: Board): void {
    this.#changed.fire(board);
  }

  activate(board: Board): void {
    this.active = board;
    this.changed(board);
  }

  async hasSourceName(path: string): Promise<boolean> {
    this.#extensions ??= this.judge
      .call('listLanguages', {})
      .then((rows) => rows.flatMap(({ extensions }) => extensions));
    const extensions = await this.#extensions.catch(() => {
      this.#extensions = undefined;
    });
    // Where the config is at fault, any file leads to the refusal that says so.
    return extensions?.includes(extname(path)) ?? true;
  }

  /** Changes to tests are made in order, and before any later listing or run. */
  write<Result>(change: () => Promise<Result>): Promise<Result> {
    const written = this.#writing.then(change);
    this.#writing = written.catch(() => {});
    return written;
  }

  async refresh(board: Board): Promise<void> {
    await this.write(() => this.judge.call('listTests', board.target)).then(
      (listing) => board.list(listing),
      (error) => board.refuse(causeOf(error)),
    );
    this.changed(board);
  }

  /**
   * Stops what the board was doing, saves the user's files, and does `work` on the tests as they then are.
   * Gives undefined if it is stopped in its turn.
   */
  perform<Result>(
    board: Board,
    activity: string,
    work: (signal: AbortSignal) => Promise<Result>,
  ): Promise<Result | undefined> {
    const earlier = this.#work.get(board);
    earlier?.cancel.abort();
    const cancel = new AbortController();
    const perform = async () => {
      await earlier?.ended;
      try {
        board.activity = activity;
        await this.#save(board);
        await this.refresh(board);
        return cancel.signal.aborted ? undefined : await work(cancel.signal);
      } catch (error) {
        if (cancel.signal.aborted) return undefined;
        throw error;
      } finally {
        board.activity = undefined;
        board.end();
        this.changed(board);
      }
    };
    const performed = perform();
    this.#work.set(board, { cancel, ended: performed.catch(() => {}) });
    return performed;
  }

  /** With `signal`, it stops only the work that was given that. */
  stop(board: Board, signal?: AbortSignal): void {
    const cancel = this.#work.get(board)?.cancel;
    if (!signal || signal === cancel?.signal) cancel?.abort();
  }

  async #save({ source, name }: Board): Promise<void> {
    this.isSaving = true;
    await Promise.resolve(workspace.saveAll()).finally(() => {
      this.isSaving = false;
    });
    if (workspace.textDocuments.some(({ isDirty, fileName }) => isDirty && fileName === source))
      throw new Error(`${name} could not be saved, so nothing was run.`);
  }
}
