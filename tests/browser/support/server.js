import { createServer } from 'node:http';
import sirv from 'sirv';
import { root } from '../../../scripts/shell.js';

/** Headers that make `performance.now()` finer. */
export const ISOLATED = { 'cross-origin-opener-policy': 'same-origin', 'cross-origin-embedder-policy': 'require-corp' };

/** Serves a folder on a free loopback port, along with any pages that are added to it. */
export async function serve(folder = root, commonHeaders = {}) {
  const files = sirv(folder, { dev: true });
  const pages = new Map();
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries(commonHeaders)) response.setHeader(name, value);
    const page = pages.get(request.url.split('?')[0]);
    if (request.url === '/favicon.ico') response.writeHead(204).end();
    else if (!page) files(request, response);
    else void respond(response, page);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /**
     * Returns the page's URL. A body given as an array is sent piece by piece. A piece or a body that is a promise holds
     * the rest back until it resolves.
     */
    add(body, { path = `/tests/page-${pages.size}.html`, headers = {} } = {}) {
      pages.set(path, { body, headers });
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

async function respond(response, { body, headers }) {
  response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...headers });
  for (const piece of Array.isArray(body) ? body : [body]) response.write(await piece);
  response.end();
}

/** A body, or a piece of one, that is sent only when the test calls `send`. */
export function heldBack(body) {
  let send;
  const sent = new Promise((resolve) => (send = () => resolve(body)));
  return Object.assign(sent, { send });
}
