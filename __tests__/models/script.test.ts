import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import type { Message } from '../../src/core/model.ts';
import { providerWith, request } from './rig.ts';

const folder = mkdtempSync(join(tmpdir(), 'vibe-script-'));
afterAll(() => rmSync(folder, { recursive: true }));

function playing(script: unknown) {
  const model = join(folder, 'script.json');
  writeFileSync(model, typeof script === 'string' ? script : JSON.stringify(script));
  return providerWith({ provider: 'script', model });
}

const input = { command: 'ls' };
const opening = (text: string) => request({ messages: [{ role: 'user', text }] });

test.each([
  [[{ tool_calls: [{ name: 'bash', input }] }, { text: 'Done.' }]],
  [{ replies: [{ toolCalls: [{ name: 'bash', arguments: input }] }, 'Done.'] }],
  [[{ tools: [{ tool: 'bash', args: input }] }, { content: 'Done.' }]],
  [[{ content: null, tool_calls: [{ function: { name: 'bash', arguments: JSON.stringify(input) } }] }, 'Done.']],
  [[{ content: [{ type: 'tool_use', name: 'bash', input }] }, { content: [{ type: 'text', text: 'Done.' }] }]],
  [`\uFEFF${JSON.stringify({ tool: 'bash', input })}\r\n\r\n"Done."\r\n`],
])('plays %j', async (script) => {
  const { model } = await playing(script);
  const task = opening('Task');
  const first = await model.complete(task);
  expect(first).toMatchObject({ stop: 'tool-use', toolCalls: [{ name: 'bash', input }] });
  expect(await model.complete(task)).toMatchObject({ stop: 'end', text: 'Done.' });
  expect(model.costOf(first.usage)).toBe(0);
});

test.each([
  ['', /holds no replies/],
  ['[{"text": "a"},', /neither JSON nor JSON Lines/],
  ['"a"\n{oops}', /line 2/],
  [[{ text: 'a' }, { txet: 'b' }], /replies\[1\] must be a string, or an object with "text" or "tool_calls"/],
  [[{ tool_calls: [{ input }] }], /replies\[0\]\.tool_calls\[0\]\.name must be the tool's name/],
  [{ conversations: [{ replies: [] }] }, /conversations\[0\]\.match/],
])('refuses %j', async (script, message) => {
  await expect(playing(script)).rejects.toMatchObject({ kind: 'settings', message: expect.stringMatching(message) });
});

test('refuses a missing file', async () => {
  await expect(providerWith({ provider: 'script', model: join(folder, 'none') })).rejects.toThrow('does not exist');
});

test('gives each conversation its own replies, and a second attempt the next entry', async () => {
  const conversations = [
    { match: 'part A', replies: ['A1', 'A2'] },
    { match: 'part A', replies: ['A again'] },
    { match: 'part B', replies: ['B1'] },
  ];
  const { model } = await playing({ replies: ['main 1', 'main 2', 'main 3'], conversations });
  const [main, a] = [opening('Do part A and part B'), opening('part A')];
  const said: string[] = [];
  for (const asked of [main, a, opening('part B'), a, opening('part A'), opening('part A'), opening('Review'), main]) {
    said.push((await model.complete(asked)).text);
  }
  expect(said).toEqual(['main 1', 'A1', 'B1', 'A2', 'A again', 'A again', 'main 2', 'main 3']);
});

test.each([
  [{ tool: 'bash', input }, 'The script ran out of replies before a final one.'],
  ['The summary.', 'The summary.'],
])('ends with a warning when it runs out after %j', async (only, text) => {
  const { model, notices } = await playing([only]);
  const task = opening('Task');
  const messages: Message[] = [...task.messages, { role: 'assistant', reply: await model.complete(task) }];
  expect(await model.complete(request({ messages }))).toMatchObject({ stop: 'end', text });
  expect(notices()).toEqual(['The script script.json has no more replies.']);
});
