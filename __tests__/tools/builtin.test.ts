import { afterEach, expect, jest, test } from '@jest/globals';
import { PRESETS } from '../../src/core/permissions.ts';
import type { CommandResult, Sandbox } from '../../src/core/runner.ts';
import { createMasker } from '../../src/core/secrets.ts';
import { BUILTIN_TOOL_NAMES } from '../../src/tools/builtin.ts';
import type { Delegate } from '../../src/tools/delegate.ts';
import { rigs } from './rig.ts';

const rig = rigs(afterEach);
const answering = (result: CommandResult) => jest.fn<Sandbox['exec']>(async () => result);
const delegating = () => jest.fn<Delegate>(async () => ({ content: 'merged', isError: false }));

test('the tools have their public names and arguments', () => {
  const { tools } = rig({}, { delegate: delegating() });
  expect(tools.map(({ name }) => name)).toEqual(BUILTIN_TOOL_NAMES);
  expect(tools.map(({ inputSchema }) => Object.keys(inputSchema.properties as object).join(' '))).toEqual([
    'path offset limit',
    'path content',
    'path old_string new_string replace_all',
    'path depth',
    'pattern path',
    'pattern path glob output_mode context case_insensitive',
    'command timeout_secs cwd background',
    'subtasks',
  ]);
});

test('a read-only agent is offered no writing tool, and would be refused one', async () => {
  const offered = rig({}, { permissions: PRESETS.readOnly, delegate: delegating() }).tools.map(({ name }) => name);
  expect(offered).toEqual(['read_file', 'list_dir', 'glob', 'grep', 'bash']);
  const { call, text } = rig({ f: 'old' }, { delegate: delegating() });
  await call('write_file', { path: 'f', content: 'new' }, PRESETS.readOnly);
  expect(text('f')).toBe('old');
  const none = { ...PRESETS.readOnly, read: false, execute: false };
  for (const name of BUILTIN_TOOL_NAMES) expect((await call(name, 7, none)).metadata?.rule).toMatch(/^permission-/);
});

test('bad arguments are error results that name the right ones', async () => {
  const { call } = rig();
  for (const input of [null, 'x', [], { file: 'a' }, { path: 1 }, { path: 'a\0' }])
    expect(await call('read_file', input)).toEqual({
      isError: true,
      content: expect.stringContaining('It takes path'),
    });
});

test('no secret comes through, even where a line is cut in the middle of it', async () => {
  const secret = 'hunter2-hunter2-hunter2';
  const masker = createMasker([secret]);
  const options = {
    maskSecrets: (text: string) => masker.maskSecrets(text),
    exec: answering({ output: secret, exitCode: 0 }),
  };
  const { call } = rig({ f: `${secret}\n${'x'.repeat(1985)}${secret}` }, options);
  const results = [await call('read_file', { path: 'f' }), await call('bash', { command: 'cat f' })];
  for (const { content } of results) expect(content).toContain('***');
  expect(JSON.stringify(results)).not.toContain('hunter2');
});

test('bash judges a command where it would start, and caps its time', async () => {
  const exec = answering({ output: 'out\n', exitCode: 0 });
  const { call } = rig({ 'sub/f': '' }, { exec });
  expect((await call('bash', { command: 'rm ../f' })).metadata?.denied).toBe(true);
  expect((await call('bash', { command: 'ls', cwd: 'sub/f' })).isError).toBe(true);
  expect(exec).not.toHaveBeenCalled();
  const result = await call('bash', { command: 'rm ../f', cwd: 'sub', timeout_secs: 9999 });
  expect(result).toEqual({ content: 'out\nExit code: 0', isError: false });
  expect(exec.mock.calls[0]?.[0]).toMatchObject({ script: 'rm ../f', cwd: '/workspace/sub', timeoutMs: 600_000 });
});

test.each<[CommandResult, RegExp]>([
  [{ output: 'no', exitCode: 3 }, /^no\nExit code: 3$/],
  [{ output: 'part', exitCode: null, stopped: 'timeout' }, /^part\n.*after 120 s.*timeout_secs.*\nExit code: none$/],
  [{ output: '', exitCode: null, stopped: 'disk' }, /disk/],
  [{ output: '', exitCode: null, stopped: 'lost' }, /sandbox died/],
])('bash explains %j', async (result, expected) => {
  const { call } = rig({}, { exec: answering(result) });
  expect(await call('bash', { command: 'make' })).toEqual({ isError: true, content: expect.stringMatching(expected) });
});

test.each([
  ['npm install left-pad', '', 1, 'local', true],
  ['pip install x | tail', 'Temporary failure in name resolution', 0, 'local', true],
  ['go test ./...', 'module lookup disabled by GOPROXY=off', 1, 'local', true],
  ['npm test', '1 failed', 1, 'local', false],
  ['cat notes', 'EAI_AGAIN', 0, 'local', false],
  ['npm install left-pad', 'E404', 1, 'all', false],
] as const)('the missing network after %s (%#)', async (command, output, exitCode, preset, isBlamed) => {
  const onNeededNetwork = jest.fn();
  const { call } = rig({}, { exec: answering({ output, exitCode }), onNeededNetwork });
  expect((await call('bash', { command }, PRESETS[preset])).content.includes('no network')).toBe(isBlamed);
  expect(onNeededNetwork.mock.calls).toEqual(isBlamed ? [[command]] : []);
});

test('delegate passes on only subtasks within bounds', async () => {
  const delegate = delegating();
  const { call } = rig({}, { delegate });
  const one = { title: 'Docs', prompt: 'Write them.' };
  for (const subtasks of [
    [],
    Array(11).fill(one),
    [{ ...one, title: 'a\nb' }],
    [{ ...one, prompt: 'x'.repeat(50_001) }],
  ])
    expect((await call('delegate', { subtasks })).isError).toBe(true);
  expect((await call('delegate', { subtasks: [one] })).content).toBe('merged');
  expect(delegate.mock.calls.map(([subtasks]) => subtasks)).toEqual([[one]]);
});

test('where the sandbox has no background or /tmp, the refusal says why and nothing runs', async () => {
  const { call } = rig();
  expect(await call('bash', { command: 'make serve', background: true })).toMatchObject({
    metadata: { rule: 'background' },
    content: expect.stringMatching(/cannot keep a process running.*`&`/),
  });
  expect((await call('write_file', { path: '/tmp/a', content: '' })).metadata?.rule).toBe('outside-workspace');
});

test('a background command is judged like any other', async () => {
  const startBackground = jest.fn<NonNullable<Sandbox['startBackground']>>();
  const { call } = rig({}, { startBackground });
  expect((await call('bash', { command: 'sudo -V', background: true })).metadata?.rule).toBe('blocked');
  expect(startBackground).not.toHaveBeenCalled();
});
