// Services, system packages and the cache, under the operator's limits and in real containers.
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { RUN_LABEL } from '../../src/sandbox/container/flags.ts';
import { postgres, redis } from '../sandbox/service-specs.ts';
import { containersWithLabel, engineEnv } from '../support/machine.ts';
import { eventually } from '../support/service-rig.ts';
import { serviceTests, silent, writesNotes } from './rig.ts';

const setUp = serviceTests();

const config = (...lines: string[]) => ({ '.vibe/config.toml': lines.join('\n') });

test('a service is removed after a crash, and the run goes on with a new one and the cached setup', async () => {
  const { org, model, folder, spawn } = await setUp(silent);
  const verify = `verify = "bash -c 'exec 3<>/dev/tcp/cache/6379; echo PING >&3; head -1 <&3' | grep PONG"`;
  const service = ['[[services]]', 'name = "cache"', `image = "${redis.image}"`];
  const shop = await org.add(
    'shop',
    config('setup = "echo installed > ~/deps"', 'verify-baseline = "off"', verify, ...service),
  );
  const serve = () => spawn('--engine', 'podman', '--images', redis.image);
  const first = await serve();
  const { run } = await first.deliver(shop.request());
  await eventually(() => model.tasks.length === 1);
  const label = `${RUN_LABEL}=${(await readdir(join(folder, 'scratch')))[0]}`;
  await eventually(async () => (await containersWithLabel('podman', label)).length >= 3);
  const timeline = async (service: typeof first) => JSON.stringify(await service.admin(`/api/runs/${run}/events`));
  await eventually(async () => (await timeline(first)).includes('Setup cache saved'));
  await first.kill('SIGKILL');

  model.play(writesNotes);
  const second = await serve();
  const { status, report } = await second.ended(run);
  expect([status, report?.verification.checks[0]?.passed]).toEqual(['success', true]);
  expect((await timeline(second)).match(/Running setup|Setup cache hit/g)).toEqual([
    'Running setup',
    'Setup cache hit',
  ]);
  expect([await containersWithLabel('podman', label), await readdir(join(folder, 'scratch'))]).toEqual([[], []]);
});

test.each([
  ['a service outside the images list', `services = ["${postgres.image}"]`, {}, 'Have the operator list it in images'],
  ['a setup that fails with no network', 'setup = "false"', {}, 'the operator must change setup-network'],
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
