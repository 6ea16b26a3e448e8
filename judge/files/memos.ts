import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { JudgeError } from '../model/errors.ts';
import { replaceFile } from './atomic.ts';
import { cacheFolder } from './places.ts';
import { digest } from './store.ts';

// Small answers that were slow to find. A memo that is lost or damaged only costs that time again.

export function memosFolder(): string {
  return join(cacheFolder(), 'memos');
}

export function readMemo(question: string): string | undefined {
  try {
    const text = readFileSync(join(memosFolder(), digest(question)), 'utf8');
    const answer = text.slice(text.indexOf('\n') + 1);
    return text.startsWith(`${digest(answer)}\n`) ? answer : undefined;
  } catch {
    return undefined;
  }
}

export function writeMemo(question: string, answer: string): void {
  try {
    replaceFile(join(memosFolder(), digest(question)), `${digest(answer)}\n${answer}`);
  } catch (error) {
    if (!(error instanceof JudgeError)) throw error;
  }
}
