// Each engine here is the real one behind a script that changes what it is asked for.
import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { findEngine } from '../../src/sandbox/engine.ts';
import { engineEnv, minimalImage } from '../support/machine.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';
import { bash, runScenario } from '../support/run-rig.ts';
import { sandboxRig } from './rig.ts';
import { wrapped } from './traces.ts';

const replacing = (program: string, from: string, to: string) =>
  wrapped(program, `args=(); for a; do a=\${a/${from}/${to}}; [ -z "$a" ] || args+=("$a"); done; set -- "\${args[@]}"`);

async function expectRefusal(rig: ReturnType<typeof sandboxRig>, message: string | RegExp) {
  await expect(rig.open()).rejects.toThrow(message);
  expect([await rig.containers(), readdirSync(rig.root)]).toEqual([[], []]);
}

test.each([
  ['podman', '--cap-drop=ALL', '', 'kept some capabilities'],
  ['docker', '--security-opt=no-new-privileges', '', 'can gain privileges'],
  ['podman', '--read-only', '', 'root file system is writable'],
  ['podman', '--user=*', '--user=1', /does not run as user|cannot see the worktree/],
  ['docker', '--init=false', '--init', 'not process 1'],
  ['podman', ',readonly', '', 'can write to /workspace, which must be read-only'],
] as const)('%s that does not honour %s is refused', async (engine, from, to, message) => {
  const env = { PATH: replacing(engine, from, to) };
  await expectRefusal(sandboxRig(engine, { env, spec: { image: minimalImage, writable: false } }), message);
});

test('an engine that gives a network unasked is refused', async () => {
  const network = `vibe-test-${crypto.randomUUID().slice(0, 8)}`;
  await execa('podman', ['network', 'create', '--internal', '--disable-dns', network]);
  try {
    const env = { PATH: replacing('podman', '--network=none', `--network=${network}`) };
    await expectRefusal(sandboxRig('podman', { env }), 'has a network (lo, eth0)');
  } finally {
    await execa('podman', ['network', 'rm', network]);
  }
});

test('a daemon with another file system ends the run before any model call', async () => {
  const env = {
    PATH: replacing('docker', 'source=*,target=\\/workspace', `source=${temporaryFolder()},target=/workspace`),
  };
  const run = await runScenario({ env, settings: { engine: 'docker' }, steps: [bash('true')] });
  expect(run.outcome).toMatchObject({
    conclusion: 'error',
    message: expect.stringMatching(/another file system.*TMPDIR/),
  });
  expect([run.requests, run.scratchLeft()]).toEqual([[], []]);
});

test("an engine's own failure is not taken for a command's", async () => {
  const env = { PATH: replacing('docker', '--entrypoint=sh', '--entrypoint=absent') };
  await expectRefusal(
    sandboxRig('docker', { env }),
    /could not start a container.*absent.*Check that the image has sh/,
  );
});

test('an image that cannot be pulled is named, with the cure', async () => {
  const PATH = wrapped('podman', `if [ "$1" = pull ]; then echo 'Error: access denied' >&2; exit 125; fi`);
  const rig = sandboxRig('podman', { env: { PATH }, spec: { image: 'localhost/vibe-absent:1' } });
  await expectRefusal(rig, /vibe-absent:1 is not on this machine.*access denied.*log in/);
});

test('without an engine nothing runs, on the host least of all', async () => {
  const folder = temporaryFolder();
  await expect(findEngine('auto', { PATH: folder })).rejects.toThrow(
    '(docker: it is not installed; podman: it is not installed)',
  );
  const stopped = { ...engineEnv(), DOCKER_HOST: `unix://${folder}/none.sock` };
  expect((await findEngine('auto', stopped)).name).toBe('podman');

  const run = await runScenario({ env: stopped, settings: { engine: 'docker' }, steps: [bash(`touch ${folder}/ran`)] });
  expect(run.outcome.message).toMatch(/^No container engine answered.*Install and start docker/);
  expect([run.requests, run.scratchLeft(), readdirSync(folder)]).toEqual([[], [], []]);
});

test('a limit that the engine cannot enforce is announced, and not asked for', async () => {
  const PATH = wrapped(
    'docker',
    `if [ "$1" = info ]; then "$real" "$@" | sed 's/"MemoryLimit":true/"MemoryLimit":false/'; exit; fi
     if [[ $* = *--memory* ]]; then echo 'Error: no memory controller' >&2; exit 125; fi`,
  );
  const rig = sandboxRig('docker', { env: { PATH } });
  await rig.open();
  expect(rig.events).toEqual([
    expect.objectContaining({ level: 'warning', text: expect.stringContaining('limits on memory') }),
  ]);
});

test('a podman that passes its environment in has no key to pass', async () => {
  const PATH = wrapped('podman', 'if [ "$1" = run ]; then set -- run --env-host "${@:2}"; fi');
  const env = { PATH, PASSED: 'shown', MY_KEY: 'hidden-1', GH_TOKEN: 'hidden-2' };
  const { output } = await sandboxRig('podman', { env, settings: { apiKeyEnv: 'MY_KEY' } }).open();
  const seen = await output('env');
  expect(seen).toContain('PASSED=shown');
  expect(seen).not.toContain('hidden-');
});

test("git works although the container's user could not read the repository's own objects", async () => {
  const repo = createRepository();
  chmodSync(join(repo, '.git/objects'), 0o700);
  const run = await runScenario({ repo, steps: [bash('git log')] });
  expect(run.results[0]).toMatchObject({ isError: false, content: expect.stringContaining('Author:') });
});
