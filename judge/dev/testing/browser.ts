import { chromium } from 'playwright-core';
import { findOnPath } from '../../process/tools.ts';
import { skipBecause } from './skipping.ts';

const [executablePath] = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) => [
  ...findOnPath(name),
]);
const QUIET = ['gpu', 'quic', 'background-networking', 'component-update', 'sync'].map(
  (what) => `--disable-${what}`,
);

/** For `test.skipIf`. */
export const lacksBrowser = !executablePath && skipBecause('there is no chromium on PATH.');

export function launchBrowser() {
  return chromium.launch({ executablePath, args: [...QUIET, '--no-first-run'] });
}
