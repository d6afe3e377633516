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
    else setTimeout(() => respond(response, page), page.delay);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    /** Returns the page's URL. A body given as an array is sent piece by piece, with pauses. */
    add(body, { path = `/tests/page-${pages.size}.html`, headers = {}, delay = 0 } = {}) {
      pages.set(path, { body, headers, delay });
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
  for (const piece of Array.isArray(body) ? body.slice(0, -1) : []) {
    response.write(piece);
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  response.end(Array.isArray(body) ? body.at(-1) : body);
}
