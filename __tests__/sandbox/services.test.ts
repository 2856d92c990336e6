import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { removeFolder } from '../../src/core/folders.ts';
import { checkServices, type ServiceSpec } from '../../src/core/services.ts';
import { RUN_LABEL } from '../../src/sandbox/container/flags.ts';
import { removeContainersOf } from '../../src/sandbox/container/removal.ts';
import {
  asNonRoot,
  containersWithLabel,
  engineEnv,
  engines,
  minimalImage,
  nonRootFolder,
  projectRoot,
  runNodeAsNonRoot,
} from '../support/machine.ts';
import { temporaryFolder } from '../support/repository.ts';
import { sandboxRig } from './rig.ts';
import { postgres, redis } from './service-specs.ts';
import { INTERFACES, sleeper, wrapped } from './traces.ts';

const PROGRAM = join(projectRoot, '__tests__/sandbox/with-services.ts');
const sql = (query: string, host = 'db', port = 5432) => `psql -qAt -h ${host} -p ${port} -U app shop -c "${query}"`;
const ping = (host: string, port: number) =>
  `bash -c 'exec 3<>/dev/tcp/${host}/${port}; echo PING >&3; head -c 5 <&3; echo'`;

describe.each(engines)('%s', (engine) => {
  test('PostgreSQL and Redis answer with the network off, hardened, and outlive a replaced container', async () => {
    const calls = join(temporaryFolder(), 'calls');
    const rig = sandboxRig(engine, {
      env: { PATH: wrapped(engine, `echo "$*" >>${calls}`) },
      spec: { image: postgres.image, services: [postgres, { ...redis, health: 'redis-cli ping # value-41' }] },
    });
    const { sandbox, run, output } = await rig.open();
    expect(await output(`${sql('create table t as select 7')}; ${ping('cache', 6379)}; ${INTERFACES}`)).toBe(
      '+PONG\nlo\n',
    );
    expect((await run('sleep 300', { timeoutMs: 50 })).stopped).toBe('timeout');
    expect(await output(`${sql('table t', 'localhost', 15_432)}; getent hosts $(uname -n) | wc -l`)).toBe('7\n1\n');

    const facts = `grep -E 'CapBnd|NoNewPrivs' /proc/self/status; id -u; touch /new 2>&1; ls /workspace 2>&1; stat -f -c %T .; ${INTERFACES}`;
    const inService = await output(
      `psql -qAt -h db -U app shop <<'SQL'\ncreate table f (line text); copy f from program $$${facts}$$ csv; table f;\nSQL`,
    );
    expect(inService).toMatch(/^CapBnd:\s+0+\nNoNewPrivs:\s+1\n65532\n.*Read-only.*\n.*No such file.*\ntmpfs\nlo\n$/);
    const limits = await execa(engine, ['inspect', '--format={{.HostConfig.Memory}}', ...(await rig.containers())]);
    expect(
      limits.stdout
        .split('\n')
        .map((bytes) => Number(bytes) / 2 ** 30)
        .sort((a, b) => a - b),
    ).toEqual([0.5, 2, 2, 4]);
    expect(readFileSync(calls, 'utf8')).not.toContain('value-41');
    await sandbox.close();
    expect(await rig.containers()).toEqual([]);
  });

  test('a service runs its init files, and its command is no flag of the engine', async () => {
    const initFiles = [{ path: 'db/seed.sql', name: 'seed.sql', text: 'create table seeded as select 7;' }];
    const services = [{ ...postgres, initFiles, command: ['--max_connections=23'] }];
    const { output } = await sandboxRig(engine, { spec: { image: postgres.image, services } }).open();
    expect(await output(`${sql('table seeded')}; ${sql('show max_connections')}`)).toBe('7\n23\n');
  });

  test('a service that ends is named with its log, and takes the others with it', async () => {
    const rig = sandboxRig(engine, { spec: { services: [redis, { ...postgres, env: {} }] } });
    await expect(rig.open()).rejects.toMatchObject({
      kind: 'setup',
      service: 'db',
      log: expect.stringContaining('set POSTGRES_PASSWORD'),
    });
    expect(await rig.containers()).toEqual([]);
  });

  test('recovery removes the services of a killed run', async () => {
    const scratch = temporaryFolder();
    const left = sleeper();
    const child = execa('node', [PROGRAM, engine, scratch, left.command], { reject: false });
    await left.started();
    child.kill('SIGKILL');
    await child;
    const containers = () => containersWithLabel(engine, `${RUN_LABEL}=${basename(scratch)}`);
    expect((await containers()).length).toBeGreaterThanOrEqual(2);
    await removeContainersOf(scratch, engineEnv());
    expect(await containers()).toEqual([]);
  });
});

test('rootless podman has services too', async () => {
  const scratch = nonRootFolder('vibe-test-');
  try {
    const script = `${sql('select 7', 'db', 15_432)}; ${ping('localhost', 6379)}; whoami; ${INTERFACES}`;
    expect((await runNodeAsNonRoot(PROGRAM, ['podman', scratch, script])).stdout).toBe('7\n+PONG\nvibe\nlo');
    const listing = ['ps', '--all', '--quiet', `--filter=label=${RUN_LABEL}=${basename(scratch)}`];
    expect((await asNonRoot('podman', listing)).stdout).toBe('');
  } finally {
    await removeFolder(scratch);
  }
});

test.each([
  ['node', {}, ping('localhost', 80)],
  ['busybox', { image: minimalImage }, '{ echo PING; sleep 1; } | nc localhost 80'],
])('%s relays a mapped port below 1024, with a container for each command', async (_, spec, script) => {
  const services = [{ ...redis, ports: ['80:6379'] }];
  const { output } = await sandboxRig('podman', {
    settings: { reuseContainer: false },
    spec: { ...spec, services },
  }).open();
  expect([await output(script), await output(script)].map((text) => text.trim())).toEqual(['+PONG', '+PONG']);
});

test('cancelling while a service is not healthy leaves nothing', async () => {
  const cancel = new AbortController();
  const left = sleeper();
  const rig = sandboxRig('podman', { spec: { signal: cancel.signal, services: [{ ...redis, health: left.command }] } });
  const opening = rig.open();
  await left.started();
  cancel.abort(new Error('cancelled'));
  await expect(opening).rejects.toThrow('cancelled');
  expect([await rig.containers(), left.running()]).toEqual([[], []]);
});

test.each([
  [{ image: 'localhost/vibe-absent:1' }, 'other has no image'],
  [{}, 'other and cache both use port 6379'],
])('a second service %j is refused by name', async (change, message) => {
  const PATH = wrapped('podman', `if [ "$1" = pull ]; then echo 'Error: access denied' >&2; exit 125; fi`);
  const rig = sandboxRig('podman', {
    env: { PATH },
    spec: { services: [redis, { ...redis, name: 'other', ...change }] },
  });
  await expect(rig.open()).rejects.toMatchObject({ service: 'other', message: expect.stringContaining(message) });
});

test.each<[Partial<ServiceSpec>, string]>([
  ...['-v', './x', '/x', 'oci:x', 'dir:/x', 'docker://x', 'docker-archive:x.tar', 'a/../b'].map(
    (image): [Partial<ServiceSpec>, string] => [{ image }, 'not a valid image name'],
  ),
  [{ name: 'a:b' }, 'not a host name'],
  [{ name: 'DB' }, 'repeated'],
  [{ env: { 'A*': '' } }, 'not a valid name for a variable'],
  [{ env: { A: 'x\nHOME' } }, 'not one line'],
  [{ ports: ['70000'] }, 'not a TCP port'],
  [{ ports: ['1:2', '1:3'] }, 'two things'],
  [{ ports: ['15432:6379'] }, 'it and db both use port 15432'],
])('checkServices refuses %j', (change, message) => {
  expect(() => checkServices([postgres, { ...redis, ...change }])).toThrow(message);
});
