import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

export const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

export interface Site {
  url: string;
  stop: () => Promise<void>;
}

export function files(folder = DIST): RequestListener {
  return sirv(folder, { dev: true, etag: true });
}

/** A server of the test's own, so that it can be stopped, and so that its storage starts empty. */
export async function serve(listener = files()): Promise<Site> {
  const server = createServer(listener).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stop: async () => {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
