import { createReadStream } from 'node:fs';

/** A line is cut off here, so that a file without line ends cannot fill the memory. */
export const LONGEST_LINE = 100_000;
/** Small, so that the rows of a chunk are garbage before the collector would move them to the old heap. */
const CHUNK_BYTES = 16_384;

/** UTF-16 shows in its byte order mark, or else in the zero half of its first character. */
function encodingOf(start: Buffer): string {
  const mark = start.toString('hex', 0, 2);
  if (/^(fffe|..00)$/.test(mark)) return 'utf-16le';
  return /^(feff|00..)$/.test(mark) ? 'utf-16be' : 'utf-8';
}

/** A text file's lines, a chunk at a time, with the number of bytes read so far. */
export async function* readLines(file: string): AsyncGenerator<{ lines: string[]; bytes: number }> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let unfinished = '';
  let bytes = 0;
  let endedInReturn = false;
  for await (const chunk of createReadStream(file, { highWaterMark: CHUNK_BYTES }) as AsyncIterable<Buffer>) {
    decoder ??= new TextDecoder(encodingOf(chunk));
    bytes += chunk.length;
    const text = decoder.decode(chunk, { stream: true });
    // A CRLF may be split between two chunks.
    const fresh = endedInReturn && text.startsWith('\n') ? text.slice(1) : text;
    endedInReturn = text.endsWith('\r');
    const lines = (unfinished + fresh).split(/\r\n?|\n/);
    unfinished = (lines.pop() ?? '').slice(0, LONGEST_LINE);
    yield { lines, bytes };
  }
  if (unfinished !== '') yield { lines: [unfinished], bytes };
}
