import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { userCacheFolder } from '../../../src/cli/cache-folder.ts';
import type { RunContext } from '../../../src/core/host.ts';
import { type Layer, resolveSettings } from '../../../src/core/settings/layers.ts';
import type { CacheTarget } from '../../../src/environment/cache/access.ts';
import { keyFor } from '../../../src/environment/cache/key.ts';
import { type EnvironmentPlan, planEnvironment } from '../../../src/environment/plan.ts';
import { filesAt, openRepository } from '../../../src/workspace/repository.ts';
import { engineEnv } from '../../support/machine.ts';
import { commitFiles, createRepository, git, temporaryFolder, writeFiles } from '../../support/repository.ts';

interface Given {
  settings?: Layer;
  plan?: Partial<EnvironmentPlan>;
  env?: Record<string, string>;
  secrets?: Record<string, string>;
  mounted?: string;
}

async function keyOf(repo: string, { settings: layer = {}, plan, env = {}, secrets = {}, mounted }: Given = {}) {
  const repository = await openRepository(repo, engineEnv());
  const setupCommit = git(repo, 'rev-parse', 'HEAD');
  const files = await filesAt(repository, setupCommit);
  const settings = resolveSettings({ image: 'localhost/any:1', setup: 'install', env: ['MODE'] }, layer);
  const context = { settings, env: { MODE: 'a', ...env }, task: { setupCommit } };
  const runner = { identify: async () => 'id' };
  const target = {
    plan: { ...(await planEnvironment(files, settings)), ...plan },
    cacheAccess: { runner, repository, files: async () => files, history: async () => '' },
  };
  const mounts = mounted ? [{ source: mounted, target: '/data', writable: false }] : [];
  return (await keyFor(context as unknown as RunContext, target as unknown as CacheTarget, { mounts, secrets })).key;
}

test('everything that setup is given is in the key', async () => {
  const repo = createRepository();
  const variants: Given[] = [
    {},
    { plan: { setup: 'other' } },
    { plan: { image: 'localhost/other:1' } },
    { plan: { env: { A: '1' } } },
    { plan: { offlineEnv: { A: '1' } } },
    { plan: { path: ['/opt'] } },
    { env: { MODE: 'b' } },
    { settings: { user: '5:5' } },
    { settings: { setupNetwork: 'none' } },
    { secrets: { TOKEN: 'one' } },
    { secrets: { TOKEN: 'two' } },
    { mounted: temporaryFolder() },
  ];
  const ids = await Promise.all(variants.map(async (given) => (await keyOf(repo, given)).id));
  expect(new Set(ids).size).toBe(variants.length);
  expect((await keyOf(repo, { settings: { maxTurns: 3 } })).id).toBe(ids[0]);
});

test.each(['', 'deep/npmrc'])('what a mount holds is in the key (%j)', async (path) => {
  const [repo, folder] = [createRepository(), temporaryFolder()];
  const given = { mounted: join(folder, path) };
  writeFiles(folder, { 'deep/npmrc': 'one' });
  const before = await keyOf(repo, given);
  expect(await keyOf(repo, given)).toEqual(before);
  writeFiles(folder, { 'deep/npmrc': 'another' });
  expect((await keyOf(repo, given)).id).not.toBe(before.id);
});

test.each([
  ['src/index.js', false],
  ['patches.txt', false],
  ['package.json', true],
  ['.npmrc', true],
  ['patches/new.patch', true],
  ['.gitattributes', true],
])('with known inputs, a commit to %s changes the key: %s', async (path, changes) => {
  const repo = createRepository({ 'package.json': '{}' });
  const given = { plan: { inputs: ['package.json', '.npmrc', 'patches'] } };
  const before = await keyOf(repo, given);
  commitFiles(repo, { [path]: '{ }\n' });
  expect((await keyOf(repo, given)).id !== before.id).toBe(changes);
});

test.each([
  ['package.json', 'real/package.json', 'package.json'],
  ['app', 'real', 'app/package.json'],
])('an input that is read through the link %s makes every file count', async (link, target, input) => {
  const repo = createRepository({ 'real/package.json': '{}' });
  symlinkSync(target, join(repo, link));
  commitFiles(repo, {});
  const given = { plan: { inputs: [input] } };
  const before = await keyOf(repo, given);
  commitFiles(repo, { 'real/package.json': '{ }' });
  expect((await keyOf(repo, given)).id).not.toBe(before.id);
});

test.each<[string, Partial<EnvironmentPlan>, number]>([
  ['package-lock.json', {}, 7],
  ['requirements.txt', {}, 1],
  ['fixtures/yarn.lock', {}, 1],
  ['web/yarn.lock', { setup: '(\ncd web\nyarn\n)' }, 7],
  ['web/yarn.lock', { inputs: ['web/yarn.lock'] }, 7],
  ['package.json', { inputs: ['package.json', 'package-lock.json'] }, 1],
])('with %s and %j, an entry lasts %d days', async (path, plan, days) => {
  const { lifetimeMs } = await keyOf(createRepository({ [path]: '{}' }), { plan });
  expect(lifetimeMs).toBe(days * 86_400_000);
});

test.each<[NodeJS.Platform, Record<string, string>, string]>([
  ['linux', { XDG_CACHE_HOME: '/xdg' }, '/xdg/vibe-runner'],
  ['linux', { XDG_CACHE_HOME: 'relative' }, '/home/me/.cache/vibe-runner'],
  ['darwin', {}, '/home/me/Library/Caches/vibe-runner'],
  ['win32', { LOCALAPPDATA: '/local' }, '/local/vibe-runner/Cache'],
])("the user's cache folder on %s with %j", (platform, env, expected) => {
  expect(userCacheFolder({ HOME: '/home/me', ...env }, platform)).toBe(expected);
});
