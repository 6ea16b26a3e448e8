import { CONFIDENCE, type Timing } from '../../model/timing.ts';
import { resultsJson } from '../json.ts';

function roundFractions(_key: string, value: unknown): unknown {
  return typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(6)) : value;
}

/** Each result is that of `judge run --json`, with its `timing`. */
export function timingJson({ solutions, ...about }: Timing): object {
  const results = solutions.map(({ check, ...timing }) => ({
    ...resultsJson([check]).results[0],
    timing: JSON.parse(JSON.stringify(timing, roundFractions)),
  }));
  return { ...about, confidence: CONFIDENCE, results };
}
