import { sizeOf, totalSizeOf } from '../files/listing.ts';
import { DEFAULT_MEMORY_MB, DEFAULT_TIME_MS, defaultOutputMb } from '../model/limits.ts';
import type { LimitedTest, Test, TestData } from '../model/test.ts';

function dataSize(data: TestData | null): number {
  if (data === null) return 0;
  if (typeof data === 'string') return sizeOf(data);
  return 'text' in data ? data.text.length : totalSizeOf(data.parts);
}

export function withLimits(test: Test, defaultTimeMs = DEFAULT_TIME_MS): LimitedTest {
  const {
    timeMs = defaultTimeMs,
    memoryMb = DEFAULT_MEMORY_MB,
    outputMb = defaultOutputMb(dataSize(test.answer)),
  } = test.limits;
  return { ...test, limits: { timeMs, memoryMb, outputMb } };
}
