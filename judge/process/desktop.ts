import { UnavailableError } from '../model/errors.ts';
import { findOnPath } from './tools.ts';

// The user's own browser and pager.

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = { darwin: ['open'], win32: ['explorer'] };

/** Does not wait, since a browser that was not yet running would keep the command. */
export async function openInBrowser(url: string): Promise<void> {
  const names = [process.env.BROWSER || [], OPENERS[process.platform] ?? ['wslview', 'xdg-open']].flat();
  const [opener] = names.flatMap((name) => [...findOnPath(name)]);
  if (!opener) throw new UnavailableError(`No browser was found. Set BROWSER, or open ${url} yourself.`);
  const { execa } = await import('execa');
  execa(opener, [url], { detached: true, stdio: 'ignore', reject: false, cleanup: false }).unref();
}

/** False if there is no pager, so that nothing was shown. */
export async function showInPager(text: string): Promise<boolean> {
  const pager = process.env.PAGER ?? (findOnPath('less').next().done ? '' : 'less');
  if (pager === '') return false;
  const { execa } = await import('execa');
  const env = { LESS: process.env.LESS ?? 'FRX' };
  const options = {
    shell: true,
    input: text,
    stdout: 'inherit',
    stderr: 'inherit',
    env,
    reject: false,
  } as const;
  return (await execa(pager, options)).exitCode !== 127;
}
