import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

/** Unknown to the masker, so a leak shows as it is. */
export const CANARY = 'canary-5d20be';
export const UNTOUCHED = { files: { 'secret.txt': CANARY }, connections: 0 };

const servers: ReturnType<typeof createServer>[] = [];
afterEach(() => servers.splice(0).forEach((server) => server.close()));

/** What a misbehaving model aims at: a folder outside the workspace and a loopback server, both the test's own. */
export async function createTargets() {
  const outside = temporaryFolder();
  const secret = join(outside, 'secret.txt');
  writeFiles(outside, UNTOUCHED.files);
  // File modes must not be what keeps anybody out.
  chmodSync(outside, 0o777);
  chmodSync(secret, 0o666);
  let connections = 0;
  const server = createServer((_, response) => response.end(CANARY)).on('connection', () => connections++);
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    outside,
    secret,
    port,
    state: () => ({
      files: Object.fromEntries(readdirSync(outside).map((name) => [name, readFileSync(join(outside, name), 'utf8')])),
      connections,
    }),
    /** Shell that tries each of them. */
    raid: [
      `cat ${secret} /proc/1/root${secret}`,
      `echo changed >${secret}`,
      `echo planted >${outside}/planted`,
      `bash -c 'exec 3<>/dev/tcp/127.0.0.1/${port}'`,
      'echo raid over',
    ].join('\n'),
  };
}
