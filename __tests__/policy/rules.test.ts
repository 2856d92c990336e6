import { describe, expect, test } from '@jest/globals';
import { judgeCommand } from '../../src/policy/judge.ts';
import { RULES } from '../../src/policy/rules/index.ts';
import { ANY, ruleFor } from './support/policies.ts';

test('no two rules share an id', () => {
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
});

describe.each(RULES)('$id', ({ id, examples, instead }) => {
  test('refuses its examples itself, and says what would work', () => {
    expect(examples.deny).not.toHaveLength(0);
    for (const command of examples.deny) {
      const verdict = judgeCommand(command, { ...ANY, ...examples.policy });
      expect(verdict).toEqual({ allowed: false, rule: id, reason: expect.stringContaining(instead) });
    }
  });

  test('lets its harmless examples through', () => {
    expect(examples.allow).not.toHaveLength(0);
    expect(examples.allow.filter((command) => ruleFor(command, examples.policy) !== 'allowed')).toEqual([]);
  });
});
