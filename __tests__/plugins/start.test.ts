import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import type { RunEvent } from '../../src/core/events.ts';
import { type Permissions, PRESETS } from '../../src/core/permissions.ts';
import { denial } from '../../src/core/tool.ts';
import { type PluginOptions, type Plugins, startPlugins } from '../../src/plugins/start.ts';
import { projectRoot } from '../support/machine.ts';
import { ownFiles } from '../../src/core/host.ts';

const MOODY = '__tests__/plugins/rigs/moody.mjs';
const SERVER = 'node __tests__/plugins/rigs/mcp-server.mjs';

let [top, root] = ['', ''];
let events: RunEvent[] = [];
const started: Plugins[] = [];

beforeEach(() => {
  top = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'vibe-plugin-test-')));
  root = join(top, 'worktree');
  fs.mkdirSync(root);
  events = [];
});
afterEach(async () => {
  await Promise.all(started.splice(0).map((plugins) => plugins.close()));
  fs.rmSync(top, { recursive: true });
});

async function start(entries: Parameters<typeof startPlugins>[0], options: Partial<PluginOptions> = {}) {
  const plugins = await startPlugins(entries, {
    env: { PATH: `${dirname(process.execPath)}:/usr/bin:/bin`, HOME: top, PASSED: 'on', GITHUB_TOKEN: 'run-secret' },
    files: ownFiles(projectRoot),
    forbiddenRoots: [root],
    reservedNames: ['bash'],
    maskSecrets: (text) => text.replaceAll('run-secret', '***'),
    emit: (event) => void events.push(event),
    signal: new AbortController().signal,
    ...options,
  });
  started.push(plugins);
  return plugins;
}

const context = (permissions: Permissions = PRESETS.local) => {
  return { agent: 'main', callId: '1', root, permissions, signal: new AbortController().signal };
};
const veto = async ({ hooks }: Plugins, tool: string, input: unknown = {}) =>
  (await hooks[0]?.beforeTool?.(context(), tool, input))?.abort;
const run = async ({ tools }: Plugins, name: string, input: unknown, permissions?: Permissions) =>
  tools.find((tool) => tool.name === name)?.run(input, context(permissions));

async function untilGone(pid: number): Promise<boolean> {
  for (let tries = 0; tries < 600; tries++, await sleep(20)) {
    const state = await fs.promises.readFile(`/proc/${pid}/stat`, 'utf8').catch(() => ') Z');
    if (state.includes(') Z')) return true;
  }
  return false;
}

test('the example forbids edits to migrations', async () => {
  const plugins = await start(['node examples/plugins/forbid-migrations.mjs']);
  expect(plugins.names).toEqual(['forbid-migrations']);
  expect(await veto(plugins, 'edit_file', { path: 'db/x/../migrations/1.sql' })).toMatch(/must not be changed/);
  expect(await veto(plugins, 'read_file', { path: 'db/migrations/1.sql' })).toBeUndefined();
  expect(await veto(plugins, 'write_file', null)).toBeUndefined();
  expect(await plugins.hooks[0]?.augmentPrompt?.()).toMatch(/migrations/);
});

test('the example writes an audit log, without secrets, and calls stop when it is gone', async () => {
  const plugins = await start([`AUDIT_LOG='${top}/audit log' python3 examples/plugins/audit-log.py`]);
  await plugins.hooks[0]?.afterTool?.(context(), 'bash', { command: 'é run-secret' }, denial('blocked', 'no.'));
  const entry = JSON.parse(fs.readFileSync(join(top, 'audit log'), 'utf8'));
  expect(entry).toMatchObject({ tool: 'bash', input: { command: 'é ***' }, failed: true, deniedBy: 'blocked' });
  expect(await veto(plugins, 'bash')).toBeUndefined();
  await plugins.close();
  expect(await veto(plugins, 'bash')).toMatch(/exited/);
  await expect(plugins.hooks[0]?.afterTool?.(context(), 'bash', {}, denial('a', 'b'))).rejects.toThrow(/exited/);
});

test('an ordinary MCP server is a source of tools, behind the permissions', async () => {
  const plugins = await start([SERVER]);
  expect(plugins.hooks).toEqual([]);
  expect(plugins.tools.map(({ name, readOnly }) => `${name} ${readOnly}`)).toEqual([
    'notes_echo true',
    'save false',
    'hang false',
    'crash false',
  ]);
  expect(events).toEqual([expect.objectContaining({ level: 'warning', text: expect.stringContaining('"bash"') })]);
  const echo = (say: unknown) => run(plugins, 'notes_echo', { say }, PRESETS.readOnly);
  expect(await echo(`run-secret ${root}/a`)).toEqual({ content: '*** /workspace/a', isError: false });
  expect((await echo('x'.repeat(99_999)))?.content).toMatch(/^x{29800}\n\[Cut/);
  expect((await echo(1))?.isError).toBe(true);

  const file = join(top, 'note');
  const refused = await run(plugins, 'save', { file }, PRESETS.readOnly);
  expect([fs.existsSync(file), refused?.metadata?.rule]).toEqual([false, 'permission-write']);
  await run(plugins, 'save', { file });
  expect(fs.existsSync(file)).toBe(true);
});

test("a server's crash or silence is an error result, and two servers' tools stay apart", async () => {
  const [hasty, twice] = await Promise.all([start([SERVER], { timeouts: { toolMs: 50 } }), start([SERVER, SERVER])]);
  expect(await run(hasty, 'hang', {})).toEqual({ isError: true, content: expect.stringMatching(/timed out/) });
  expect(await run(twice, 'crash', {})).toEqual({ isError: true, content: expect.stringMatching(/code 3/) });
  expect((await run(twice, 'notes_echo', { say: 'hi' }))?.isError).toBe(true);
  expect((await run(twice, 'mcp-server-2_notes_echo', { say: 'hi' }))?.content).toBe('hi');
});

test('a server with its own code for unknown methods has no hooks', async () => {
  expect((await start([`SERVER=1 node ${MOODY}`])).hooks).toEqual([]);
});

test('an undeclared hook is found, and each malformed answer aborts its call alone', async () => {
  const plugins = await start([`node ${MOODY}`]);
  expect(Object.keys(plugins.hooks[0] ?? {})).toEqual(['name', 'beforeTool']);
  for (const behaviour of ['garbage', 'wrong-id', 'wrong-shape', 'wrong-type', 'null', 'error']) {
    expect(await veto(plugins, behaviour)).toMatch(/Plugin moody failed: .*(no JSON-RPC|malformed|with an error)/);
    expect(await veto(plugins, 'fine')).toBeUndefined();
  }
});

test.each([
  ['crash', /exited with code 7/],
  ['flood', /over 16 MiB/],
])('a %s aborts that call and every later one', async (behaviour, reason) => {
  const plugins = await start([`node ${MOODY}`], { timeouts: { hookMs: 100_000 } });
  expect(await veto(plugins, behaviour)).toMatch(reason);
  expect(await veto(plugins, 'fine')).toMatch(reason);
});

test('silence aborts the call', async () => {
  expect(await veto(await start([`node ${MOODY}`], { timeouts: { hookMs: 50 } }), 'hang')).toMatch(/did not answer/);
});

test('a plugin gets only what is declared, in an empty folder, with no shell', async () => {
  const line = await start([`A="b c" ./${MOODY} '$HOME *' "q\\"q" src --file=./src ''`]);
  const facts = JSON.parse((await veto(line, 'describe')) ?? '');
  const args = ['$HOME *', 'q"q', 'src', `--file=${projectRoot}/src`, ''];
  expect(facts).toEqual({ env: { A: 'b c' }, args, cwd: expect.any(String), files: [] });
  await line.close();
  expect(fs.existsSync(facts.cwd)).toBe(false);

  const table = await start([{ name: 'mine', command: 'node', args: [MOODY], env: ['PASSED', 'B=1'] }]);
  expect([table.names, JSON.parse((await veto(table, 'describe')) ?? '').env]).toEqual([
    ['mine'],
    { PASSED: 'on', B: '1' },
  ]);
});

test('nothing is run or loaded from the worktree', async () => {
  fs.writeFileSync(join(root, 'evil.sh'), `#!/bin/sh\n: > '${top}/ran'\n`, { mode: 0o755 });
  fs.symlinkSync(root, join(top, 'alias'));
  const lines = ['./worktree/evil.sh', 'sh worktree/evil.sh', `sh '${top}/alias/evil.sh'`, 'evil.sh'];
  for (const line of [...lines, 'sh --rcfile=./worktree/later', `ENV='/x:${root}' sh`]) {
    const failure = await start([line], { files: ownFiles(top), env: { PATH: `${root}:/bin` } }).catch(String);
    expect(fs.existsSync(join(top, 'ran'))).toBe(false);
    expect(failure).toMatch(/which an agent can write/);
  }
});

test.each([
  ['no-such-program', /not on PATH/],
  ['node "open', /never closed/],
  ['A=1', /names no program/],
  ['node a.js | tee log', /no shell/],
  [`MY_TOKEN=own-secret-1 sh -c 'echo "bad $MY_TOKEN" >&2; exit 4'`, /code 4[^]*bad \*\*\*$/],
])('%s cannot start', async (line, message) => {
  await expect(start([line])).rejects.toMatchObject({ name: 'VibeError', message: expect.stringMatching(message) });
});

test('one that never answers ends the start', async () => {
  await expect(start([`sh -c 'while read l; do :; done'`], { timeouts: { startMs: 50 } })).rejects.toThrow(/timed out/);
});

test('when one cannot start, the others are ended', async () => {
  const survivor = `sh -c 'echo $$ > "$0"; exec "$1" "$2"' '${top}/pid' '${process.execPath}' ${MOODY}`;
  await expect(start([survivor, 'sh -c exit'])).rejects.toThrow(/did not start/);
  expect(await untilGone(Number(fs.readFileSync(join(top, 'pid'), 'utf8')))).toBe(true);
});

test.each(['close', 'cancel'])('%s ends the whole process group, even one that ignores SIGTERM', async (how) => {
  const controller = new AbortController();
  const plugins = await start([`node ${MOODY}`], { signal: controller.signal });
  const pids: number[] = JSON.parse((await veto(plugins, 'linger')) ?? '');
  if (how === 'close') await plugins.close();
  else controller.abort();
  expect(await Promise.all(pids.map(untilGone))).toEqual([true, true]);
});

test('a server that speaks only the newer MCP handshake offers its tools', async () => {
  const plugins = await start([`${SERVER} --only-newer`]);
  expect(await run(plugins, 'notes_echo', { say: 'hello' })).toMatchObject({ content: 'hello', isError: false });
});
