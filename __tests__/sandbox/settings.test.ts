import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { identityFor } from '../../src/sandbox/container/identity.ts';
import { parseMounts } from '../../src/sandbox/container/mounts.ts';
import { temporaryFolder } from '../support/repository.ts';
import { runScenario } from '../support/run-rig.ts';
import { sandboxRig } from './rig.ts';

const top = temporaryFolder();
const guarded = [join(top, 'repo/.git'), join(top, 'repo/.vibe')];
const sockets = [join(top, 'near/a/own.sock'), join(top, 'far/a/b/c/own.sock')];
const servers = sockets.map(() => createServer());
const env = { DOCKER_HOST: `unix://${sockets[1]}`, ANTHROPIC_API_KEY: 'the-models-key', COPY: 'is the-models-key' };

beforeAll(async () => {
  for (const path of ['data', 'near/a', 'far/a/b/c', 'repo/.git/hooks', 'repo/.vibe', 'other/.git'])
    mkdirSync(join(top, path), { recursive: true });
  symlinkSync(join(top, 'repo/.git'), join(top, 'to-git'));
  symlinkSync('/', join(top, 'to-root'));
  await Promise.all(servers.map((server, index) => once(server.listen(sockets[index]), 'listening')));
});
afterAll(() => servers.forEach((server) => server.close()));

// A runner that has only been made has started nothing.
const refusal = (settings: object) => expect(sandboxRig('podman', { settings, env, guarded }).runner()).rejects;

test.each([
  [{ network: 'host' }, 'share another network namespace'],
  [{ network: 'HOST' }, 'share another network namespace'],
  [{ network: 'container:other' }, 'share another network namespace'],
  [{ setupNetwork: 'ns:/some/path' }, 'setup-network is ns:'],
  [{ network: 'slirp4netns:allow_host_loopback=true' }, 'not a valid network name'],
  [{ network: 'a,host' }, 'not a valid network name'],
  [{ image: '--privileged' }, 'not a valid image name'],
  [{ image: 'node --privileged' }, 'not a valid image name'],
  [{ user: '--privileged' }, 'UID or UID:GID'],
  [{ user: 'root' }, 'UID or UID:GID'],
  [{ env: ['ANTHROPIC_API_KEY'] }, "the run's secrets"],
  [{ env: ['github_token=x'] }, "the run's secrets"],
  [{ env: ['INPUT_ANYTHING=x'] }, "the run's secrets"],
  [{ env: ['MINE=x'], apiKeyEnv: 'MINE' }, "the run's secrets"],
  [{ env: ['COPY'] }, "the run's secrets"],
  [{ env: ['OTHER=the-models-key'] }, "the run's secrets"],
  [{ env: ['UNSET'] }, 'is not set'],
])('%j is refused', async (settings, words) => {
  await refusal(settings).toMatchObject({ kind: 'settings', message: expect.stringContaining(words) });
  await refusal(settings).not.toThrow('the-models-key');
});

test.each([
  ['data', 'SOURCE:TARGET'],
  ['data:/data:rw,z', 'SOURCE:TARGET'],
  ['absent:/data', 'does not exist'],
  ['to-root:/data', 'whole file system'],
  ['near/a/own.sock:/data', 'is a socket'],
  ['near:/data', 'holds a socket'],
  ['far:/data', 'holds a socket'],
  ['repo:/data:rw', 'overlaps'],
  ['repo/.git/hooks:/data:rw', 'overlaps'],
  ['repo/.vibe:/data:RW', 'overlaps'],
  ['to-git:/data:rw', 'overlaps'],
  ['other/.git:/data:rw', 'overlaps'],
  ['data:data', 'relative'],
  ...['/', '/proc', '/sys/x', '/dev', '/tmp/', '//workspace/x', '/data/../vibe/git'].map((target) => [
    `data:${target}`,
    'reserved',
  ]),
])('the mount %s is refused', (line, words) => refusal({ mounts: [`${top}/${line}`] }).toThrow(words));

test('a target cannot be used twice', () =>
  refusal({ mounts: [`${top}/data:/a`, `${top}/data:/a/`] }).toThrow('repeated'));

test('ordinary mounts pass, read-only unless they say otherwise', async () => {
  expect(await parseMounts([`${top}/data:/tmpfiles/`, `${top}/data:/cache:rw`], guarded, env)).toEqual([
    { source: `${top}/data`, target: '/tmpfiles', writable: false },
    { source: `${top}/data`, target: '/cache', writable: true },
  ]);
});

test('a refused setting ends the run as a bad setting, at no cost', async () => {
  const run = await runScenario({ settings: { mounts: `${top}/near:/data` } });
  expect(run.outcome).toMatchObject({ conclusion: 'error', badSettings: true });
  expect([run.requests, run.scratchLeft()]).toEqual([[], []]);
});

const [root, person] = [0, 1000].map((id) => ({ uid: id, gid: id }));
const chosen = { uid: 7, gid: 8 };
test.each([
  ['docker', false, person, undefined, '--user=1000:1000', undefined],
  ['docker', false, root, undefined, '--user=65532:65532', 65532],
  ['podman', false, root, chosen, '--user=7:8', 7],
  ['docker', true, person, undefined, '--user=0:0', undefined],
  ['podman', true, person, undefined, '--userns=keep-id --user=1000:1000', undefined],
  ['podman', true, person, chosen, '--userns=keep-id:uid=7,gid=8 --user=7:8', undefined],
] as const)('%s (rootless: %s) for %j, asked for %j, gets %s', (name, rootless, host, wanted, flags, owner) => {
  const identity = identityFor({ name, rootless }, wanted, host);
  expect([identity.flags.join(' '), identity.owner?.uid]).toEqual([flags, owner]);
});
