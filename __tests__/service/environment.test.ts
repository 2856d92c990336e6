// Services, system packages and the cache, under the operator's limits and in real containers.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { RUN_LABEL } from '../../src/sandbox/container/flags.ts';
import { postgres, redis } from '../sandbox/service-specs.ts';
import { containersWithLabel, engineEnv, testImage } from '../support/machine.ts';
import { eventually, spawnService } from '../support/service-rig.ts';
import { serviceTests, silent, writesNotes } from './rig.ts';

const setUp = serviceTests();

const config = (...lines: string[]) => ({ '.vibe/config.toml': lines.join('\n') });

test('a service is removed after a crash, and the run goes on with a new one and the cached setup', async () => {
  const { org, model, folder, databaseUrl, undo } = await setUp(silent);
  const verify = `verify = "bash -c 'exec 3<>/dev/tcp/cache/6379; echo PING >&3; head -1 <&3' | grep PONG"`;
  const service = ['[[services]]', 'name = "cache"', `image = "${redis.image}"`];
  const shop = await org.add(
    'shop',
    config('setup = "echo installed > ~/deps"', 'verify-baseline = "off"', verify, ...service),
  );
  async function serve() {
    const flags = ['--data-dir', folder, '--database-url', databaseUrl, '--engine', 'podman', '--image', testImage];
    const more = ['--images', redis.image, '--base-url', model.baseUrl, '--price', '1,1', '--drain-secs', '0'];
    const started = await spawnService([...flags, ...more], { ...org.env, ANTHROPIC_API_KEY: model.apiKey });
    undo.push(() => started.kill('SIGTERM'));
    return started;
  }
  const first = await serve();
  const { run } = await first.deliver(shop.request());
  await eventually(() => model.tasks.length === 1);
  const label = `${RUN_LABEL}=${(await readdir(join(folder, 'scratch')))[0]}`;
  await eventually(async () => (await containersWithLabel('podman', label)).length >= 3);
  await eventually(async () => (await readdir(join(folder, 'cache/setups'))).some((name) => /^\w+$/.test(name)));
  await first.kill('SIGKILL');

  model.play(writesNotes);
  const second = await serve();
  const { status, report } = await second.ended(run);
  expect([status, report?.verification.checks[0]?.passed]).toEqual(['success', true]);
  expect(JSON.stringify(await second.admin(`/api/runs/${run}/events`)).match(/Running setup/g)).toHaveLength(1);
  expect([await containersWithLabel('podman', label), await readdir(join(folder, 'scratch'))]).toEqual([[], []]);
});

test.each([
  ['a service outside the images list', `services = ["${postgres.image}"]`, {}, 'Have the operator list it in images'],
  ['a package with no network', 'system-packages = ["libpq-dev"]', {}, 'the operator must change setup-network'],
  ['a package where that is forbidden', 'system-packages = ["libpq-dev"]', { extendImage: false }, 'extend-image'],
])('%s stops the run before any cost, and the thread names the setting', async (_, line, settings, words) => {
  const { org, serve, model } = await setUp();
  const shop = await org.add('shop', config(line));
  const service = await serve(
    {},
    { runner: 'container', engine: 'podman', image: redis.image, ...settings },
    engineEnv(),
  );
  const { status, message } = await service.ended((await service.deliver(shop.request())).run);
  expect([status, message, model.tasks]).toEqual(['error', expect.stringContaining(words), []]);
  expect(shop.state.comments[0].body).toContain(words);
});
