// Usage: node with-services.ts ENGINE SCRATCH SCRIPT
// Prints what SCRIPT prints beside PostgreSQL and Redis. It is a program so that it can be killed, or run as another user.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { resolveSettings } from '../../src/core/settings/layers.ts';
import { containerRunner } from '../../src/sandbox/container/runner.ts';
import { postgres, redis } from './service-specs.ts';

const [engine, scratch = '', script = ''] = process.argv.slice(2);
const [root, home] = [join(scratch, 'root'), join(scratch, 'home')];
for (const folder of [root, home]) mkdirSync(folder);
const settings = { ...resolveSettings(), engine: engine === 'docker' ? 'docker' : 'podman' } as const;
const runner = await containerRunner({ settings, env: process.env, scratch, guarded: [], emit: () => {} });
const { signal } = new AbortController();
const use = { purpose: 'verify', writable: true, network: 'none', env: {}, path: [] } as const;
const sandbox = await runner.open({ ...use, root, home, signal, image: postgres.image, services: [postgres, redis] });
process.stdout.write((await sandbox.exec({ script, cwd: '/workspace', timeoutMs: 100_000, signal })).output);
await sandbox.close();
