import type { InputFile } from './input-file.ts';
import { endOfLine, indexLines, isBlank, type LineIndex, PAGE_BYTES } from './line-index.ts';
import { LineSummary } from './line-summary.ts';

const CACHED_PAGES = 256;
/** A power of two. */
const CACHED_SUMMARIES = 1024;
const NO_LINE = new LineSummary();

interface Page {
  number: number;
  offset: number;
  firstLine: number;
  lineCount: number;
  bytes: Buffer;
  starts: Uint16Array;
  storage: Buffer;
}

/** Any line of a file by its number from 0, in bounded memory. Unless blanks count, they have no number. */
export class Lines {
  readonly file: InputFile;
  readonly blanksCount: boolean;
  readonly index: LineIndex;
  private readonly pages = new Array<Page | undefined>(CACHED_PAGES);
  private current: Page | undefined;
  private readonly summarised = new Float64Array(CACHED_SUMMARIES).fill(-1);
  private readonly summaries = new Array<LineSummary>(CACHED_SUMMARIES).fill(NO_LINE);
  /** Kept for good, so that no huge line is scanned twice. */
  private readonly longLines = new Map<number, LineSummary>();

  constructor(file: InputFile, blanksCount: boolean) {
    this.file = file;
    this.blanksCount = blanksCount;
    this.index = indexLines(file, blanksCount);
  }

  /** The byte at which a line starts; past the last line, the size of the file. */
  offset(line: number): number {
    if (line >= this.index.count) return this.file.size;
    const page = this.pageOf(line);
    return page.offset + (page.starts[line - page.firstLine] ?? 0);
  }

  summary(line: number): LineSummary {
    if (line >= this.index.count) return NO_LINE;
    const slot = line & (CACHED_SUMMARIES - 1);
    if (this.summarised[slot] !== line) {
      this.summarised[slot] = line;
      this.summaries[slot] = this.longLines.get(line) ?? this.summarise(line);
    }
    return this.summaries[slot] ?? NO_LINE;
  }

  /** The line's number as an editor shows it. It reads the file up to there, so it is for messages only. */
  numberInEditor(line: number): number {
    let number = 1;
    for (const chunk of this.file.chunks(0, this.offset(line), { reuse: true })) {
      for (let at = endOfLine(chunk, 0); at < chunk.length; at = endOfLine(chunk, at + 1)) number++;
    }
    return number;
  }

  private summarise(line: number): LineSummary {
    const page = this.pageOf(line);
    const start = page.starts[line - page.firstLine] ?? 0;
    const summary = new LineSummary();
    if (summary.scan(page.bytes, start)) return summary;
    const rest = page.offset + page.bytes.length;
    for (const chunk of this.file.chunks(rest, this.offset(line + 1), { reuse: true })) {
      if (summary.scan(chunk, 0)) break;
    }
    this.longLines.set(line, summary);
    return summary;
  }

  private pageOf(line: number): Page {
    const { current } = this;
    if (current && line >= current.firstLine && line < current.firstLine + current.lineCount) return current;
    const { pageFirstLines } = this.index;
    let low = 0;
    for (let high = pageFirstLines.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if ((pageFirstLines[middle] ?? 0) <= line) low = middle;
      else high = middle;
    }
    const cached = this.pages[low % CACHED_PAGES];
    this.current = cached?.number === low ? cached : this.load(low, cached);
    this.pages[low % CACHED_PAGES] = this.current;
    return this.current;
  }

  private load(number: number, evicted: Page | undefined): Page {
    const { pageOffsets, pageFirstLines, count } = this.index;
    const offset = pageOffsets[number] ?? 0;
    const firstLine = pageFirstLines[number] ?? 0;
    const lineCount = (pageFirstLines[number + 1] ?? count) - firstLine;
    // Twice a page, so that a last line of ordinary length is there in full.
    const storage = evicted?.storage ?? Buffer.allocUnsafe(2 * PAGE_BYTES);
    const starts = evicted?.starts ?? new Uint16Array(PAGE_BYTES);
    const bytes = this.file.read(offset, pageOffsets[number + 1] ?? this.file.size, storage);
    for (let at = 0, found = 0; found < lineCount && at < bytes.length; ) {
      const end = endOfLine(bytes, at);
      if (this.blanksCount || end === bytes.length || !isBlank(bytes, at, end)) starts[found++] = at;
      at = end + 1;
    }
    return { number, offset, firstLine, lineCount, bytes, starts, storage };
  }
}
