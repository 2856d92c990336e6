import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { shellFor } from '../../src/sandbox/host/process.ts';
import { sandboxRig } from './rig.ts';
import { sleeper } from './traces.ts';

test('the environment is built from nothing', async () => {
  const env = { ANTHROPIC_API_KEY: 'hidden-key', OTHER: 'hidden-too', PASSED: 'on' };
  const rig = sandboxRig('host', { env, settings: { env: ['PASSED'] } });
  const seen = await (await rig.open()).output('env');
  expect(seen.split('\n')).toEqual(
    expect.arrayContaining(['PASSED=on', `HOME=${rig.scratch}/home`, 'GIT_TERMINAL_PROMPT=0']),
  );
  expect(seen).not.toMatch(/hidden|JEST|DOCKER_HOST/);
});

test('output and exit codes are those of the command', async () => {
  const { run, output } = await sandboxRig('host').open();
  expect(await run('cat; echo a; echo b >&2; echo c >/dev/stderr; printf d >/dev/stdout')).toEqual({
    output: 'a\nb\nc\nd',
    exitCode: 0,
  });
  for (const exitCode of [1, 125, 137]) expect(await run(`exit ${exitCode}`)).toEqual({ output: '', exitCode });
  expect((await run('kill -TERM $$')).exitCode).toBe(143);
  expect((await run('kill -KILL $PPID')).exitCode).toBe(137);
  expect(await output('ps -ww -o args= -p $PPID; echo end')).toMatch(/printf[^]*\nend\n$/);
  expect(await output('seq 1000000')).toMatch(/^1\n[^]*output cut[^]*\n1000000\n$/);
  expect((await run('echo \0')).exitCode).toBe(126);
  expect((await run(`: ${'x'.repeat(200_000)}`)).output).toContain('too long');
});

test('/workspace stands for a worktree whose path needs quoting', async () => {
  const rig = sandboxRig('host', { name: "it's a, b" });
  const { sandbox, output } = await rig.open();
  expect(await output(`echo 1 >/workspace/a; cat '/workspace/a' "/workspace/a"; pwd; echo /workspace >alias`)).toBe(
    '1\n1\n/workspace\n',
  );
  const alias = readFileSync(join(rig.root, 'alias'), 'utf8').trim();
  expect(existsSync(join(alias, 'a'))).toBe(true);
  await sandbox.close();
  expect([existsSync(alias), existsSync(join(rig.root, 'a'))]).toEqual([false, true]);
});

test('the whole group is killed at the end, on a timeout, on cancellation and on closing', async () => {
  const { sandbox, run } = await sandboxRig('host').open();
  const left = sleeper();
  const stubborn = `trap '' TERM; ${left.command} & ${left.command}`;
  expect((await run(`${left.command} & until pgrep -xf '${left.command}'; do :; done`)).exitCode).toBe(0);
  await left.ended();
  expect((await run(stubborn, { timeoutMs: 200 })).stopped).toBe('timeout');
  await left.ended();
  const cancellation = new AbortController();
  for (const [more, stop] of [
    [{ signal: cancellation.signal }, () => cancellation.abort()],
    [{}, () => sandbox.close()],
  ] as const) {
    const pending = run(stubborn, more);
    await left.started();
    await stop();
    expect((await pending).stopped).toBe('cancelled');
    await left.ended();
  }
});

test('a read-only agent gets no command', async () => {
  const rig = sandboxRig('host', { spec: { writable: false } });
  await expect((await rig.open()).run('touch file')).rejects.toThrow('cannot keep a command from writing');
  expect(existsSync(join(rig.root, 'file'))).toBe(false);
});

test('Windows gets cmd', () => {
  expect(shellFor('win32', 'echo "a b" & dir', '')).toEqual({
    program: 'cmd',
    args: ['/D', '/S', '/C', '"echo "a b" & dir"'],
  });
});
