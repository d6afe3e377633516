// Builds, then serves the playground on this machine only.

import { createServer } from 'node:http';
import { root, say } from './shell.js';

await import('./build.js');
const { default: sirv } = await import('sirv');

let port = Number(process.env.PORT ?? 8080);
const server = createServer(sirv(root, { dev: true }));
server.on('listening', () => say(`The playground is at http://localhost:${server.address().port}/`));
server.on('error', (error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  server.listen(++port, '127.0.0.1');
});
server.listen(port, '127.0.0.1');
