import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { engines } from '../support/machine.ts';
import { temporaryFolder } from '../support/repository.ts';
import { sandboxRig } from './rig.ts';
import { wrapped } from './traces.ts';

const NODE = `
const os = require('os');
const server = require('net').createServer().listen(80, os.hostname(), () => {
  console.log(os.userInfo().username, os.userInfo().homedir);
  server.close();
});`;

test.each(engines)('%s: setup has an account, a host name, plain variables and a /tmp on disk', async (engine) => {
  const rig = sandboxRig(engine, { settings: { tmpSize: '1m' }, spec: { purpose: 'setup' } });
  const { sandbox, output } = await rig.open();
  expect(await output(`whoami; id -u daemon; id -gn daemon; node -e "${NODE}"`)).toBe(
    'vibe\n1\ndaemon\nvibe /vibe/home\n',
  );
  expect(await output("env | grep -E '^(CI|TERM|NO_COLOR|GITHUB_ACTIONS|.*PAGER)='")).toBe('CI=true\n');
  expect(await output('head -c 2M /dev/zero >/tmp/big && npm config get cache')).toBe('/tmp/cache/npm\n');
  await sandbox.close();
  expect(readdirSync(rig.scratch).filter((name) => name.startsWith('tmp-'))).toEqual([]);
});

test("with SELinux our folders are labelled, and a user's mount is not", async () => {
  const [shared, calls] = [temporaryFolder(), join(temporaryFolder(), 'calls')];
  const PATH = wrapped(
    'docker',
    `printf '%s\\n' "$@" >>${calls}
     if [ "$1" = info ]; then "$real" "$@" | sed 's/"SecurityOptions":\\[/&"name=selinux",/'; exit; fi`,
  );
  const rig = sandboxRig('docker', { env: { PATH }, settings: { mounts: [`${shared}:/data`] } });
  await rig.open();
  const flags = readFileSync(calls, 'utf8').split('\n');
  expect(flags).toContain(`--volume=${rig.root}:/workspace:rw,z`);
  expect(flags.filter((flag) => flag.includes(shared))).toEqual([
    `--mount=type=bind,source=${shared},target=/data,readonly`,
  ]);
});
