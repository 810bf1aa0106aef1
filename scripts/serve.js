#!/usr/bin/env node
// Serves the built app. Set HOST=0.0.0.0 to let other devices reach it.
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const host = process.env.HOST || '127.0.0.1';
const port = process.env.PORT || '4173';

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (!/^\d+$/.test(port) || Number(port) > 65535)
  fail(`PORT must be a number up to 65535, not "${port}".`);

// `dev` reads the folder afresh and forbids blind caching, so a new build is seen at once.
const server = createServer(
  sirv(fileURLToPath(new URL('../dist', import.meta.url)), { dev: true, etag: true }),
);
server.on('error', (error) => fail(`Cannot serve on ${host}:${port}. ${error.message}`));
server.listen(Number(port), host, () => {
  console.log(`Not Quite Dead is at http://${host}:${server.address().port}/`);
});
