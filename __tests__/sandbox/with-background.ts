// Usage: node with-background.ts SCRATCH SERVER SCRIPT
// Prints what SCRIPT prints while SERVER runs in the background. It is a program so that it can run as another user.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { resolveSettings } from '../../src/core/settings/layers.ts';
import { containerRunner } from '../../src/sandbox/container/runner.ts';
import { testImage } from '../support/machine.ts';

const [scratch = '', server = '', script = ''] = process.argv.slice(2);
const [root, home] = [join(scratch, 'root'), join(scratch, 'home')];
for (const folder of [root, home]) mkdirSync(folder);
const settings = { ...resolveSettings(), engine: 'podman' } as const;
const runner = await containerRunner({ settings, env: process.env, scratch, guarded: [], emit: () => {} });
const { signal } = new AbortController();
const use = { purpose: 'agent', writable: true, network: 'none', env: {}, path: [] } as const;
const sandbox = await runner.open({ ...use, root, home, signal, image: testImage });
try {
  await sandbox.tmp?.write(['page'], Buffer.from('rootless'), signal);
  const started = await sandbox.startBackground?.({ script: server, cwd: '/workspace', signal });
  if (started?.state !== 'running') throw new Error(JSON.stringify(started));
  process.stdout.write((await sandbox.exec({ script, cwd: '/workspace', timeoutMs: 100_000, signal })).output);
} finally {
  await sandbox.close();
}
