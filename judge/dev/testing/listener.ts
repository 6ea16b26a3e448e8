import { request } from 'node:http';
import { expect, onTestFinished, vi } from 'vitest';
import { judge } from './cli.ts';

/** Starts `judge listen` on a free port, and gives the means to post to it. */
export async function listenerWith(folder: string, args: string[]) {
  const ended = judge(folder, ['listen', '--port', '0', ...args]);
  onTestFinished(() => void ended.kill());
  let said = '';
  for (const stream of [ended.stdout, ended.stderr]) stream.on('data', (chunk) => (said += chunk));
  const heard = (words: string) =>
    vi.waitFor(() => expect(said).toContain(words), { timeout: 30_000, interval: 5 });
  await heard('Ctrl-C');
  const port = Number(/port (\d+)/.exec(said)[1]);
  const post = (body: unknown, { headers = {}, host = '127.0.0.1', method = 'POST' } = {}) =>
    new Promise<number | string>((resolve) => {
      request({
        host,
        port,
        method,
        agent: false,
        headers: { 'content-type': 'application/json', ...headers },
      })
        .on('response', (response) => resolve(response.resume().statusCode))
        .on('error', (error) => resolve(error.message))
        .end(typeof body === 'string' ? body : JSON.stringify(body));
    });
  return { ended, post, heard, port, said: () => said };
}
