import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { causeOf, isSystemError } from '../files/failures.ts';
import { UnavailableError, UsageError } from '../model/errors.ts';
import { MB } from '../model/limits.ts';
import { clip } from '../model/wording.ts';

// An HTTP server that takes JSON from a browser extension on this machine, and from no web page.

/** The extension posts each problem to all of these. */
export const COMPANION_PORTS = [10043, 27121, 1327, 4244, 6174, 10042, 10045] as const;

const MAX_BODY_MB = 32;
const REQUEST_TIMEOUT_MS = 10_000;
const OWN_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;
const EXTENSION_ORIGIN = /^(chrome|moz|safari-web)-extension:\/\/[\w-]+$/i;
const NO_IPV6 = ['EADDRNOTAVAIL', 'EAFNOSUPPORT', 'EPROTONOSUPPORT'];

export interface Receiver<Message> {
  /** Throws a UsageError for a body that is to be refused. */
  read(body: string): Message;
  /** Called once the sender has its answer, which it waits only half a second for. */
  accept(message: Message): void;
  /** The reason quotes no header but Origin and Host: the user's cookies come along with a request. */
  refuse(reason: string): void;
}

interface Refusal {
  status: number;
  reason: string;
}

const TOO_LARGE: Refusal = { status: 413, reason: `its body is over ${MAX_BODY_MB} MB` };

function refusalByHeaders({ method, headers }: IncomingMessage): Refusal | undefined {
  const { origin, host = '' } = headers;
  if (origin !== undefined && !EXTENSION_ORIGIN.test(origin)) {
    return { status: 403, reason: `it comes from a web page, ${clip(origin, 100)}` };
  }
  // A page can reach this address under its own name, by DNS rebinding.
  if (!OWN_HOST.test(host)) return { status: 403, reason: `it is meant for the host "${clip(host, 100)}"` };
  if (method !== 'POST') return { status: 405, reason: 'it is not a POST' };
  // A page cannot send this type without asking first, and its question is refused above.
  if (!/^application\/json\s*(;|$)/i.test(headers['content-type'] ?? '')) {
    return { status: 415, reason: 'its Content-Type is not application/json' };
  }
  return Number(headers['content-length']) > MAX_BODY_MB * MB ? TOO_LARGE : undefined;
}

function serve<Message>(
  receiver: Receiver<Message>,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const refuse = ({ status, reason }: Refusal) => {
    request.removeAllListeners('data').removeAllListeners('end');
    const headers = { 'Content-Type': 'text/plain; charset=utf-8', 'X-Content-Type-Options': 'nosniff' };
    response
      .writeHead(status, { ...headers, Connection: 'close' })
      .end(`Refused by judge listen: ${reason}.\n`);
    receiver.refuse(reason);
  };
  const refusal = refusalByHeaders(request);
  if (refusal) {
    refuse(refusal);
    return;
  }
  const chunks: Buffer[] = [];
  let bytes = 0;
  request.on('data', (chunk: Buffer) => {
    bytes += chunk.length;
    if (bytes > MAX_BODY_MB * MB) refuse(TOO_LARGE);
    else chunks.push(chunk);
  });
  request.on('end', () => {
    try {
      const message = receiver.read(new TextDecoder().decode(Buffer.concat(chunks)));
      response.once('close', () => receiver.accept(message)).end();
    } catch (error) {
      refuse({ status: error instanceof UsageError ? 400 : 500, reason: causeOf(error) });
    }
  });
}

function bindFailure(port: number, host: string, error: unknown): UnavailableError {
  const isTaken = isSystemError(error) && error.code === 'EADDRINUSE';
  const cause = isTaken ? 'another program is using it' : causeOf(error);
  const ports = COMPANION_PORTS.filter((other) => other !== port);
  return new UnavailableError(`Cannot listen on port ${port} of ${host}: ${cause}.`, {
    kind: 'other-port',
    ports,
  });
}

/** Listens on both addresses of `localhost`, since a browser may try either. Port 0 takes a free one. */
export async function listenOnLoopback<Message>(
  wantedPort: number,
  receiver: Receiver<Message>,
): Promise<{ port: number; close(): void }> {
  const servers: Server[] = [];
  const close = () => {
    for (const server of servers) server.close().closeAllConnections();
  };
  let port = wantedPort;
  for (const host of ['127.0.0.1', '::1']) {
    const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, (request, response) =>
      serve(receiver, request, response),
    );
    try {
      await once(server.listen(port, host), 'listening');
    } catch (error) {
      if (host === '::1' && isSystemError(error) && NO_IPV6.includes(error.code)) continue;
      close();
      throw bindFailure(port, host, error);
    }
    servers.push(server);
    const address = server.address();
    if (address && typeof address === 'object') port = address.port;
  }
  return { port, close };
}
