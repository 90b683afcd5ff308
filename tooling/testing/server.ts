import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

export interface TestServer {
  /** Ends with a slash. */
  readonly url: string;
  readonly requests: readonly string[];
  close(): Promise<void>;
}

/** Listens on a free port of 127.0.0.1 and notes every request. */
export async function listen(answer: RequestListener, path: string = '/'): Promise<TestServer> {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? '');
    answer(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** A plain static host that has `folder` under `path`. */
export function serveFolder(folder: string, path: string = '/'): Promise<TestServer> {
  const files = sirv(folder, { dev: true });
  return listen((request, response) => {
    if (!request.url?.startsWith(path)) return void response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    files(request, response);
  }, path);
}
