import { readdirSync, readFileSync } from 'node:fs';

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
