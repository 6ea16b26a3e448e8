import { statSync } from 'node:fs';
import { InputFile } from './input-file.ts';
import { Lines } from './lines.ts';

/** An open input, as lines without its blank ones and, on demand, with them. */
export class Readings {
  readonly file: InputFile;
  private withoutBlanks: Lines | undefined;
  private withBlanks: Lines | undefined;

  private constructor(file: InputFile) {
    this.file = file;
  }

  /** Opens a text file, or says why it is not one that can be split. */
  static open(path: string): Readings | { reason: string } {
    let file: InputFile | undefined;
    let reason: string | undefined;
    try {
      // Asked first, because opening a pipe would wait for its writer.
      if (!statSync(path).isFile()) return { reason: 'it is not a regular file' };
      file = new InputFile(path);
      reason = whyNotText(file.read(0, 256).toString('latin1'));
      if (reason === undefined) return new Readings(file);
    } catch (error) {
      if (!(error instanceof Error && 'code' in error)) throw error;
      reason = error.code === 'ENOENT' ? 'it does not exist' : `it cannot be read (${error.code})`;
    }
    file?.close();
    return { reason };
  }

  lines(blanksCount: boolean): Lines {
    if (blanksCount) {
      this.withBlanks ??= new Lines(this.file, true);
      return this.withBlanks;
    }
    this.withoutBlanks ??= new Lines(this.file, false);
    return this.withoutBlanks;
  }
}

function whyNotText(head: string): string | undefined {
  if (/^(\xff\xfe|\xfe\xff)/.test(head)) return 'it is saved as UTF-16; save it as UTF-8';
  if (head.includes('\0')) return 'it is binary or UTF-16; save it as UTF-8 text';
  if (!head.includes('\n') && /\r./.test(head)) return 'its lines end in CR alone; save it with LF or CRLF';
  return undefined;
}
