import type { Excerpt } from '../model/excerpt.ts';
import type { TestData } from '../model/test.ts';
import { decodeText } from './decode.ts';
import { withFileFailure } from './failures.ts';
import { totalSizeOf } from './listing.ts';
import { readEnd } from './text.ts';

export function excerptOf(data: TestData, { decode = decodeText, bytes: most = 8192 } = {}): Excerpt {
  const excerpt = (start: Buffer, bytes: number): Excerpt => ({
    text: decode(start),
    isWhole: start.length === bytes,
    bytes,
    path: typeof data === 'string' ? data : null,
  });
  if (typeof data === 'object' && 'text' in data) {
    const whole = Buffer.from(data.text);
    return excerpt(whole.subarray(0, most), whole.length);
  }
  const parts = typeof data === 'string' ? [data] : data.parts;
  const [first = ''] = parts;
  const start = withFileFailure('read', first, () => readEnd(first, 'head', most));
  return excerpt(start, totalSizeOf(parts));
}
