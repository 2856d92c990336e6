import { expect, test } from '@jest/globals';
import { findingsOf } from '../../src/agent/findings.ts';
import { type PromptOptions, systemPrompt } from '../../src/agent/prompt.ts';
import { PRESETS } from '../../src/core/permissions.ts';
import { FACTS } from './rig.ts';

const prompt = (briefing: Partial<PromptOptions> = {}) =>
  systemPrompt({ role: 'coder', permissions: PRESETS.local, facts: FACTS, tools: [], rules: [], ...briefing });

test('a coder is told its bounds, in a short prompt', () => {
  for (const fact of ['git npm', '.github/**', 'no network', 'npm test', 'Node 24', 'Do not commit', 'edit nothing']) {
    expect(prompt()).toContain(fact);
  }
  expect(prompt().length).toBeLessThan(2000);
});

test('it claims no bound that is not there', () => {
  const open = prompt({ permissions: PRESETS.all, facts: { ...FACTS, allowedCommands: 'any', protectedFiles: [] } });
  expect(open).not.toMatch(/no network|only these programs|protected|delegate/);
});

test('read-only roles are not told how to edit', () => {
  for (const role of ['answer', 'reviewer'] as const) {
    expect(prompt({ role, permissions: PRESETS.readOnly })).toContain('read-only');
    expect(prompt({ role, permissions: PRESETS.readOnly })).not.toMatch(/smallest change|protected|checked with/);
  }
  expect(prompt({ role: 'reviewer' })).toContain('exactly: NO FINDINGS');
});

test.each(['NO FINDINGS', ' **No findings.**\n', 'I read the diff and the tests.\n\nNO FINDINGS', ''])(
  '%j is no finding',
  (summary) => expect(findingsOf(summary)).toBe(''),
);

test.each(['a.js:3 is wrong', 'No findings in a.js, but b.js leaks', '1. a.js:3 is wrong\n\nNO FINDINGS'])(
  '%j is kept',
  (summary) => expect(findingsOf(`${summary}\n`)).toBe(summary),
);
