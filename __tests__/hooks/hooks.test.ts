import { expect, jest, test } from '@jest/globals';
import { PRESETS } from '../../src/core/permissions.ts';
import { denial } from '../../src/core/tool.ts';
import { auditHook } from '../../src/hooks/audit.ts';
import { instructionsHook } from '../../src/hooks/instructions.ts';

test('the audit records a call and its refusal', async () => {
  const emit = jest.fn();
  const context = { agent: 'main', callId: 'c', root: '/r', permissions: PRESETS.local, signal: AbortSignal.any([]) };
  const [hook, input, result] = [auditHook(emit), { command: 'x' }, denial('rule', 'no.')];
  expect(await hook.beforeTool?.(context, 'bash', input)).toBeUndefined();
  await hook.afterTool?.(context, 'bash', input, result);
  expect(emit.mock.calls.flat()).toEqual([
    { type: 'tool-call', agent: 'main', id: 'c', tool: 'bash', input },
    { type: 'tool-result', agent: 'main', id: 'c', tool: 'bash', ...result },
  ]);
});

const promptFor = async (files: Record<string, string>) =>
  instructionsHook({ paths: Object.keys(files), executables: [], read: async (path) => files[path] }).augmentPrompt?.();

test('instructions come from AGENTS.md and CLAUDE.md', async () => {
  expect(await promptFor({ 'AGENTS.md': 'first', 'CLAUDE.md': 'second' })).toMatch(/first\n[^]*second$/);
  expect(await promptFor({ 'AGENTS.md': '\n', 'CLAUDE.md': 'second' })).toMatch(/CLAUDE.md:\n\nsecond$/);
  expect(await promptFor({})).toBeUndefined();
});

test('long instructions are cut, and say where the rest is', async () => {
  const prompt = await promptFor({ 'AGENTS.md': 'rule\n'.repeat(100_000) });
  expect(prompt?.length).toBeLessThan(33_000);
  expect(prompt).toMatch(/line 6401. Read AGENTS.md for the rest/);
});
