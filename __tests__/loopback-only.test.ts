import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { expect, test } from '@jest/globals';
import { refusedHosts } from './support/loopback-only.ts';

// 127.0.0.2 is not on the list, but is this machine. So nothing leaves it even if the check is broken.
test.each([
  ['127.0.0.1', 3, []],
  ['127.0.0.2', 0, Array(3).fill('127.0.0.2')],
])('of three ways to connect to %s, %i arrive', async (host, arrivals, refused) => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, host), 'listening');
  const { port } = server.address() as AddressInfo;

  await Promise.allSettled([
    fetch(`http://${host}:${port}`),
    fetch(`https://${host}:${port}`),
    (async () => once(connect(port, host).end().resume(), 'close'))(),
  ]);
  server.close().closeAllConnections();

  expect([connections, refusedHosts.splice(0)]).toEqual([arrivals, refused]);
});
