import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { ruleFor } from './support/policies.ts';

const linesOf = (path: string) =>
  readFileSync(new URL(path, import.meta.url), 'utf8')
    .trim()
    .split('\n');

describe('the labelled cases', () => {
  const cases = linesOf('../fixtures/policy-cases.jsonl').map((line) => JSON.parse(line));

  test.each([...new Set(cases.map(({ topic }) => topic))])('%s', (topic) => {
    const wrong = cases.filter((item) => {
      const list = item['allowed-commands'];
      const policy = { allowedCommands: list.includes('any') ? 'any' : list, network: item['allow-network'] };
      return item.topic === topic && (ruleFor(item.command, policy) === 'allowed') !== (item.expect === 'allow');
    });
    expect(wrong).toEqual([]);
  });
});

describe('other spellings of the same thing meet the same rule', () => {
  const sections = new Map<string, string[]>();
  let commands: string[] = [];
  for (const line of linesOf('./support/verdicts.txt').filter(Boolean)) {
    const heading = /^\[([a-z-]+)\]$/.exec(line)?.[1];
    if (heading === undefined) commands.push(line.replaceAll('⏎', '\n'));
    else sections.set(heading, (commands = []));
  }

  test.each([...sections])('%s', (rule, section) => {
    const verdicts = section.map((command) => `${ruleFor(command)}: ${command}`);
    expect(verdicts.filter((verdict) => !verdict.startsWith(`${rule}:`))).toEqual([]);
  });
});
