import { expect, jest, test } from '@jest/globals';
import { PRESETS } from '../../src/core/permissions.ts';
import { denial } from '../../src/core/tool.ts';
import { auditHook } from '../../src/hooks/audit.ts';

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
