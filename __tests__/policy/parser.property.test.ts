import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { judgeCommand, programsIn } from '../../src/policy/judge.ts';
import { RULES } from '../../src/policy/rules/index.ts';
import { commandLine, damagedLine, fragment } from './support/command-lines.ts';
import { ANY, fuzzing, ruleFor } from './support/policies.ts';

const settings = fuzzing(1000);

const examples = RULES.flatMap(({ examples }) => [...examples.deny, ...examples.allow]);
const word = fc.constantFrom(...examples.filter(({ length }) => length < 100).flatMap((example) => example.split(' ')));

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.array(fc.oneof(fragment, word), { maxLength: 30 }).map((pieces) => pieces.join('')),
  fc.array(word).map((words) => words.join(' ')),
  damagedLine,
);

test('any text gets a verdict from a rule, with a reason of one short line', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      const verdict = judgeCommand(text, ANY);
      expect(programsIn(text)).not.toContain('');
      if (verdict.allowed) return;
      expect(verdict.reason).toMatch(/^[^\n]{1,500}\.$/);
      // That is how an exception caught at the edge would read.
      expect(verdict.reason).not.toMatch(/the policy failed/);
    }),
    settings,
  );
});

test('the programs in an allowed line are an allowlist that admits it', () => {
  fc.assert(
    fc.property(commandLine, (line) => {
      if (ruleFor(line) === 'allowed') expect(ruleFor(line, { allowedCommands: programsIn(line) })).toBe('allowed');
    }),
    settings,
  );
});
