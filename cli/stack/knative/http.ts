import { once } from 'node:events';
import { Agent, createServer, request as httpRequest } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { messageOf } from '../../../shared/kube/errors.ts';

/** A burst holds a connection for each event, and the default agent would close all but 256 after every pass. */
export const agent = new Agent({ keepAlive: true, maxFreeSockets: 2000, timeout: 5000 });

/** A CloudEvent as it travels, in either mode. */
export interface Message {
  headers: Record<string, string>;
  body: string;
}

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

export interface Listener {
  url: string;
  close(): Promise<void>;
}

/** Serves on a free loopback port. A handler that throws answers 503. */
export async function listen(handle: Handler): Promise<Listener> {
  // Clients close idle connections first, so none posts on one that is being closed.
  const server = createServer({ keepAliveTimeout: 120_000 }, (request, response) => {
    handle(request, response).catch((error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(503).end(messageOf(error));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** The status is 0 if no answer came. */
export async function post(
  url: string,
  message: Message,
  signal: AbortSignal,
): Promise<{ status: number; body: string }> {
  try {
    // Not fetch, which costs several times as much, and the real adapter is fast.
    const outgoing = httpRequest(url, {
      agent,
      method: 'POST',
      headers: message.headers,
      signal: AbortSignal.any([signal]),
    });
    const [response] = (await once(outgoing.on('error', () => {}).end(message.body), 'response')) as [
      IncomingMessage,
    ];
    return { status: response.statusCode ?? 0, body: await text(response) };
  } catch {
    return { status: 0, body: '' };
  }
}

/** A binary-mode event, as Knative's sources send. */
export function binaryEvent(attributes: Record<string, string>, body: string): Message {
  const all = { specversion: '1.0', id: crypto.randomUUID(), time: new Date().toISOString(), ...attributes };
  const headers = Object.entries(all).map(([name, value]) => [`ce-${name}`, encodeURI(value)]);
  return { headers: { ...Object.fromEntries(headers), 'content-type': 'application/json' }, body };
}
