import { randomUUID } from 'node:crypto';
import { afterEach, expect, test } from '@jest/globals';
import { execa } from 'execa';
import type { ImageRequest } from '../../src/core/runner.ts';
import { EXPIRY_LABEL, REPOSITORY } from '../../src/sandbox/derived/store.ts';
import { prefixOf } from '../../src/sandbox/derived/toolchain.ts';
import { type Engine, engines, minimalImage, testImage } from '../support/machine.ts';
import { startPackageServer } from '../support/package-servers/server.ts';
import { sandboxRig } from './rig.ts';
import { redis } from './service-specs.ts';

const made: [Engine, string][] = [];
afterEach(async () => {
  for (const [engine, image] of made.splice(0).reverse()) await execa(engine, ['rmi', image], { reject: false });
});

/** An image of this test's own, so that nothing is kept for it yet. */
async function imageFrom(
  engine: Engine,
  base: string,
  script: string,
  { change = 'LABEL test=1', repository = 'localhost/vibe-test' } = {},
) {
  const name = `vibe-test-${randomUUID()}`;
  const image = `${repository}:${name}`;
  const flags = ['--pull=never', '--network=none', '--ulimit=nofile=4096', '--ulimit=nproc=4096', `--name=${name}`];
  try {
    await execa(engine, ['run', ...flags, base, 'sh', '-ec', script]);
    await execa(engine, ['commit', `--change=${change}`, name, image]);
  } finally {
    await execa(engine, ['rm', '--volumes', name]);
  }
  made.push([engine, image]);
  return image;
}

async function extend(engine: Engine, request: Partial<ImageRequest>, env: string[] = []) {
  const rig = sandboxRig(engine, { settings: { env } });
  const { signal } = new AbortController();
  const defaults = { image: redis.image, systemPackages: [], toolchains: [], network: 'none', signal };
  const result = await (await rig.runner()).extendImage?.({ ...defaults, ...request });
  if (!result) throw new Error('The runner cannot extend images.');
  made.push([engine, result.image]);
  expect(await rig.containers()).toEqual([]);
  return { ...result, built: rig.events.length > 0 };
}

const PACKAGE = `
mkdir -p p/DEBIAN p/usr/bin
printf 'Package: greet\\nVersion: 1\\nArchitecture: all\\nMaintainer: t\\nDescription: t\\n' | tee Packages >p/DEBIAN/control
printf '#!/bin/sh\\necho hello\\n' >p/usr/bin/greet
printf '#!/bin/sh\\n{ grep CapBnd /proc/self/status; env | grep -e no_proxy -e OTHER; } >/built\\n' >p/DEBIAN/postinst
chmod -R 755 p; dpkg-deb --build p greet.deb
printf 'Filename: ./greet.deb\\nSize: %s\\nSHA256: %s\\n' $(stat -c %s greet.deb) $(sha256sum greet.deb | cut -c -64) >>Packages`;

test('packages are installed once, an unknown one is reported, and expired images go', async () => {
  const server = await startPackageServer();
  try {
    await execa('sh', ['-ec', PACKAGE], { cwd: server.folder });
    const sources = `rm -f /etc/apt/sources.list.d/*; echo 'deb [trusted=yes] ${server.url}/ ./' >/etc/apt/sources.list`;
    const image = await imageFrom('podman', redis.image, sources);
    const expired = await imageFrom('podman', minimalImage, ':', {
      change: `LABEL ${EXPIRY_LABEL}=1`,
      repository: REPOSITORY,
    });
    const request = { image, systemPackages: ['greet', 'gr.et', 'bash'], network: server.network };
    const first = await extend('podman', request, ['no_proxy=proxy-41', 'OTHER=1']);
    expect(first).toMatchObject({
      built: true,
      missing: [{ name: 'gr.et', reason: expect.stringContaining('Unable to locate') }],
    });
    expect(await extend('podman', request)).toEqual({ ...first, built: false });
    expect((await execa('podman', ['image', 'inspect', first.image])).stdout).not.toContain('proxy-41');
    expect((await execa('podman', ['image', 'exists', expired], { reject: false })).exitCode).toBe(1);
    const { output } = await sandboxRig('podman', { spec: { image: first.image } }).open();
    expect(await output('greet; cat /built')).toBe('hello\nCapBnd:\t00000000000000db\nno_proxy=proxy-41\n');
  } finally {
    await server.stop();
  }
});

test.each(engines)('%s copies toolchains, and leaves out one that does not run', async (engine) => {
  const tool = (name: string, line: string) =>
    `mkdir -p /usr/local/bin; printf '#!/bin/sh\\n${line}\\n' >/usr/local/bin/${name}; chmod 755 /usr/local/bin/${name}`;
  const official = await imageFrom(engine, minimalImage, tool('tool', 'echo $TOOL_HOME'), {
    change: 'ENV TOOL_HOME=/here',
  });
  const broken = await imageFrom(engine, minimalImage, tool('broken', 'exit 1'));
  const toolchains = [
    { image: broken, programs: ['broken'] },
    { image: official, programs: ['tool', 'absent'] },
    { image: testImage, programs: ['node', 'npm'] },
  ];
  const { image, env, path, missing } = await extend(engine, { toolchains });
  expect(missing.map(({ name }) => name)).toEqual([broken, 'absent']);
  const { output } = await sandboxRig(engine, { spec: { image, env, path } }).open();
  expect(await output('tool; npm --version; command -v broken')).toMatch(/^\/here\n[\d.]+\n$/);
});

test.each(['-o', 'bash-', 'a;b', './x.deb'])('the package %s is refused', async (name) => {
  await expect(extend('podman', { systemPackages: [name] })).rejects.toThrow('is no package name');
});

test.each([
  ['/usr/local/lib/node_modules/npm/bin/npm-cli.js', '/usr/local'],
  ['/usr/local/go/bin/go', '/usr/local/go'],
  ['/usr/local/cargo/bin/rustup', '/usr/local/cargo'],
  ['/usr/share/maven/bin/mvn', '/usr/share/maven'],
  ['/opt/java/openjdk/bin/java', '/opt/java'],
  ['/usr/bin/python3', undefined],
  ['/bin/busybox', undefined],
])('%s lies in %s', (file, prefix) => {
  expect(prefixOf(file)).toBe(prefix);
});
