import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

const CHUNK_BYTES = 1 << 16;

/** An open file that is read by position, never as a whole. */
export class InputFile {
  readonly size: number;
  private readonly descriptor: number;

  constructor(path: string) {
    this.descriptor = openSync(path, 'r');
    this.size = fstatSync(this.descriptor).size;
  }

  /** The bytes from `start` to `end`, or as many of them as `into` holds. */
  read(start: number, end: number, into: Buffer = Buffer.allocUnsafe(end - start)): Buffer {
    const length = Math.min(end - start, into.length);
    return into.subarray(0, readSync(this.descriptor, into, 0, length, start));
  }

  /** The same bytes in pieces. With `reuse`, each piece overwrites the one before. */
  *chunks(start: number, end: number, { reuse }: { reuse: boolean }): Generator<Buffer> {
    let buffer: Buffer | undefined;
    for (let at = start; at < end; at += CHUNK_BYTES) {
      if (!buffer || !reuse) buffer = Buffer.allocUnsafe(Math.min(CHUNK_BYTES, end - at));
      yield this.read(at, end, buffer);
    }
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
