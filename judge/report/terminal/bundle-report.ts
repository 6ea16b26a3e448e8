import type { Bundle } from '../../model/bundle.ts';
import { escapeLine } from '../escape.ts';

export function bundleLine({ result, text, file }: Bundle): string {
  if (text === null) {
    const wayOut = result.message === null ? ' To make it all the same, add --skip-tests.' : '';
    return `No bundle was written.${wayOut}`;
  }
  const size = `${Math.ceil(Buffer.byteLength(text) / 1024)} KB`;
  const which = result.tests.some(({ verdict }) => verdict === 'AC') ? 'not every' : 'no';
  const checked = result.verdict === 'AC' ? 'passes the tests' : `builds, but ${which} answer was checked`;
  return `${file === null ? 'The bundle' : escapeLine(file)} (${size}) stands alone and ${checked}.`;
}
