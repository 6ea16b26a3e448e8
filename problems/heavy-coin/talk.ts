// Lines over stdin and stdout. Nothing is buffered on the way out, so nothing needs flushing.

import { readSync, writeSync } from 'node:fs';
import { demand } from '../_kit/input.ts';

const LONGEST_LINE = 1000;

const chunk = Buffer.alloc(4096);
let unread = '';

export function say(line: string): void {
  writeSync(1, `${line}\n`);
}

function nextLine(): string | undefined {
  while (!unread.includes('\n')) {
    demand(unread.length <= LONGEST_LINE, `a line is over ${LONGEST_LINE} characters long`);
    const length = readSync(0, chunk);
    if (length === 0 && unread === '') return undefined;
    unread += length === 0 ? '\n' : chunk.toString('latin1', 0, length);
  }
  const end = unread.indexOf('\n');
  const line = unread.slice(0, end);
  unread = unread.slice(end + 1);
  return line;
}

/** The words of the next line that is not blank; none once the other side has ended. */
export function hear(): string[] {
  for (let line = nextLine(); line !== undefined; line = nextLine()) {
    if (line.trim() !== '') return line.trim().split(/\s+/);
  }
  return [];
}
