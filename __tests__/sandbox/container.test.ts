import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { LIMITS } from '../../src/core/limits.ts';
import { engines, minimalImage } from '../support/machine.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';
import { sandboxRig } from './rig.ts';
import { sleeper, until, wrapped } from './traces.ts';

describe.each(engines)('%s', (engine) => {
  test('one container serves every command', async () => {
    const shared = join(temporaryFolder(), 'a, "b"');
    writeFiles(shared, { file: 'mounted' });
    const rig = sandboxRig(engine, {
      settings: { mounts: [`${shared}:/data`], env: ["GIVEN=it's $HOME"], tmpSize: '8m' },
      spec: { path: ['/workspace/bin'], secrets: { FOR_SETUP: 'value-for-setup' } },
    });
    mkdirSync(join(rig.root, "it's here"));
    const { sandbox, run, output } = await rig.open();

    await run('echo kept >/tmp/file; export LEAK=1; cd /tmp');
    // Before the first command, another container may still be reading the image's accounts.
    const [name = ''] = await rig.containers();
    expect(await output('cat /tmp/file; echo "[$LEAK] $PWD $GIVEN ${PATH%%:*} $FOR_SETUP"')).toBe(
      "kept\n[] /workspace it's $HOME /workspace/bin value-for-setup\n",
    );
    expect((await execa(engine, ['inspect', name])).stdout).not.toContain('value-for-setup');
    expect((await run('pwd', { cwd: "/workspace/it's here" })).output).toBe("/workspace/it's here\n");
    expect(await output('cat /data/file; touch /data/new')).toMatch(/^mounted.*Read-only/);
    expect(await output('head -c 9M /dev/zero >/tmp/big; rm /tmp/big')).toContain('No space left');
    expect(await run('cat; echo out; echo err >&2; printf end')).toEqual({ output: 'out\nerr\nend', exitCode: 0 });

    for (const exitCode of [1, 125, 126, 127, 137, 255])
      expect(await run(`exit ${exitCode}`)).toEqual({ output: '', exitCode });
    expect((await run('kill -9 $$')).exitCode).toBe(137);
    for (const broken of ["echo 'open", 'if (', 'cat <<END\nopen', '-x'])
      expect((await run(broken)).stopped).toBeUndefined();
    expect((await run('touch nul\0')).exitCode).toBe(126);
    expect(existsSync(join(rig.root, 'nul'))).toBe(false);
    expect(await output(`wc -c <<'END'\n${'é'.repeat(100_000)}\nEND`)).toBe('200001\n');
    expect(await Promise.all(['sleep 0.05; echo 1', 'echo 2'].map(output))).toEqual(['1\n', '2\n']);

    const long = await output('echo first; seq 2000000; echo last');
    expect(long).toMatch(/^first\n1\n[^]*\[output cut: 14888907 bytes[^]*2000000\nlast\n$/);
    expect(long.length).toBeLessThanOrEqual(LIMITS.outputCharacters);

    const left = sleeper();
    await run(`${left.command} & (setsid nohup ${left.command} &); until [ $(pgrep -c sleep) = 2 ]; do :; done`);
    expect(left.running()).toEqual([]);
    expect(await output('exec ps -e -o comm=')).toBe('sh\nps\n');

    expect(await rig.containers()).toEqual([name]);
    await sandbox.close();
    expect(await rig.containers()).toEqual([]);
    expect((await run('touch late')).stopped).toBe('cancelled');
  });

  test('a container that dies or stops answering is replaced, and closing ends a command', async () => {
    const rig = sandboxRig(engine);
    const { sandbox, run, output } = await rig.open();
    const act = async (...args: string[]) => execa(engine, [...args, ...(await rig.containers())]);
    const left = sleeper();

    const dying = run(`echo work >file; echo before; ${left.command}`);
    await left.started();
    await act('kill');
    expect(await dying).toEqual({ output: 'before\n', exitCode: null, stopped: 'lost' });
    expect(await output('cat file')).toBe('work\n');

    await act('pause');
    expect((await run('true', { timeoutMs: 100 })).stopped).toBe('timeout');
    expect(await rig.containers()).toEqual([]);

    const open = run(`trap '' TERM; ${left.command}`);
    await left.started();
    await sandbox.close();
    expect((await open).stopped).toBe('cancelled');
    expect([left.running(), await rig.containers()]).toEqual([[], []]);
  });

  test('an image with only busybox works, a container a command', async () => {
    const rig = sandboxRig(engine, { settings: { reuseContainer: false }, spec: { image: minimalImage } });
    const { run } = await rig.open();
    const left = sleeper();
    expect(await run(`command -v bash; echo 1 | tee /tmp/a >a; ${left.command} & exit 125`)).toEqual({
      output: '',
      exitCode: 125,
    });
    expect([left.running(), await rig.containers()]).toEqual([[], []]);
    expect(await run('cat a; ls /tmp')).toEqual({ output: '1\n', exitCode: 0 });
  });
});

test('busybox as the supervisor keeps /tmp and kills what is left', async () => {
  const { run, output } = await sandboxRig('podman', { spec: { image: minimalImage } }).open();
  await run('echo kept >/tmp/a; sleep 300 & sleep 300 &');
  expect(await output('cat /tmp/a; set -- /proc/[0-9]*; echo $#')).toBe('kept\n2\n');
});

test('closing while a container starts runs nothing and leaves nothing', async () => {
  const log = join(temporaryFolder(), 'starts');
  const PATH = wrapped('podman', `if [ "$1" = run ]; then echo >>${log}; fi`);
  const rig = sandboxRig('podman', { settings: { reuseContainer: false }, env: { PATH } });
  const { sandbox, run } = await rig.open();
  const [starting, queued] = [run('sleep 300'), run('touch queued')];
  await until('the second container starts', () => readFileSync(log).length === 2);
  await sandbox.close();
  expect([(await starting).stopped, (await queued).stopped]).toEqual(['cancelled', 'cancelled']);
  expect(existsSync(join(rig.root, 'queued'))).toBe(false);
  expect(await rig.containers()).toEqual([]);
});
