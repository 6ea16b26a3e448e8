import { readdirSync, readFileSync } from 'node:fs';
import { vi } from 'vitest';

/** The ids of the processes whose command line or environment holds this text, such as a test's own folder. */
export function processesMentioning(text: string) {
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .filter((pid) => {
      try {
        return ['cmdline', 'environ'].some((file) =>
          readFileSync(`/proc/${pid}/${file}`, 'utf8').includes(text),
        );
      } catch {
        return false;
      }
    })
    .map(Number);
}

/** Repeats an assertion until it holds, and gives up before a test's programs end by themselves. */
export function eventually(assertion: () => unknown) {
  return vi.waitFor(assertion, { timeout: 18_000, interval: 20 });
}
