import { causeOf } from '../files/failures.ts';
import { isOwnHost, serveOnLoopback } from './loopback.ts';

// An HTTP server that only shows: a few fixed paths, to a browser on this machine.

type Pages = Record<string, () => Promise<{ type: string; body: string }>>;

const HEADERS = {
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Content-Security-Policy': "frame-ancestors 'none'",
};

export function servePages(port: number, pages: Pages) {
  return serveOnLoopback(port, async ({ method, url = '', headers }, response) => {
    const send = (status: number, body: string, type = 'text/plain') =>
      void response.writeHead(status, { ...HEADERS, 'Content-Type': `${type}; charset=utf-8` }).end(body);
    const [path = ''] = url.split('?');
    const page = Object.hasOwn(pages, path) ? pages[path] : undefined;
    if (!isOwnHost(headers.host ?? '')) return send(403, 'This page is only for localhost.\n');
    if (method !== 'GET' && method !== 'HEAD') return send(405, 'This page only shows.\n');
    if (!page) return send(404, 'There is no such page.\n');
    await page().then(
      ({ type, body }) => send(200, body, type),
      (error) => send(500, `${causeOf(error)}\n`),
    );
  });
}
