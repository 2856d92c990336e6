import { once } from 'node:events';
import { PassThrough, Readable } from 'node:stream';
import { expect, jest, test } from '@jest/globals';
import { checkLines, checkOne } from '../../src/cli/policy-check.ts';
import { VibeError } from '../../src/core/errors.ts';
import { ANY } from './support/policies.ts';

const ALLOWED = { allowed: true, rule: null, reason: null };

async function policyFor({ allowedCommands = 'any', allowNetwork = false }: Record<string, unknown>) {
  if (typeof allowNetwork !== 'boolean') throw new VibeError('settings', 'allow-network must be true or false.');
  return { ...ANY, allowedCommands: allowedCommands as string[], network: allowNetwork };
}

async function answersTo(chunks: (string | Buffer)[], policies = policyFor) {
  const output = new PassThrough({ encoding: 'utf8' });
  const written = output.toArray();
  expect(await checkLines(Readable.from(chunks), output, policies)).toBe(0);
  output.end();
  const lines = (await written).join('').trimEnd().split('\n');
  return lines.map((line) => JSON.parse(line));
}

test('one command gets its verdict, its rule and an exit code', async () => {
  const out = new PassThrough({ encoding: 'utf8' });
  expect(await checkOne('ls', ANY, out)).toBe(0);
  expect(await checkOne('sudo ls', ANY, out)).toBe(1);
  expect(out.read()).toMatch(/^allowed\ndenied \(blocked\): `sudo` is refused .*\n$/);
});

test('each line is judged under its own settings, and other keys are ignored', async () => {
  const answers = await answersTo([
    '{"command": "curl a", "topic": "x"}\r\n{"command": "curl a", "allow-network": true}\n',
    '{"command": "ls", "allowed-commands": ["git"]}',
  ]);
  expect(answers).toMatchObject([{ allowed: false, rule: 'network' }, ALLOWED, { allowed: false, rule: 'allowlist' }]);
});

test('a malformed line is denied with the cause, and the next is still answered', async () => {
  const lines = [
    'ls',
    '',
    'null',
    '{"command": 1}',
    '{"command": "ls", "allow-network": "maybe"}',
    '{"command": "ls"}',
  ];
  const bad = (cause: string) => ({ allowed: false, rule: 'bad-input', reason: expect.stringContaining(cause) });
  expect(await answersTo([lines.join('\n')])).toEqual([
    bad('not JSON'),
    bad('not JSON'),
    bad('"command"'),
    bad('"command"'),
    bad('true or false'),
    ALLOWED,
  ]);
});

test('a character split between chunks survives, and only a line feed ends a line', async () => {
  const bytes = Buffer.from('{"command": "rm /é \'\u2028\'"}\n');
  const answers = await answersTo([...bytes].map((byte) => Buffer.of(byte)));
  expect(answers).toMatchObject([{ reason: expect.stringContaining('`/é`') }]);
});

test('an endless line gets one denial', async () => {
  const answers = await answersTo([...Array(6).fill('a'.repeat(1024 * 1024)), '\n{"command": "ls"}\n']);
  expect(answers).toMatchObject([{ rule: 'too-long' }, ALLOWED]);
});

test('a line is answered before the input ends', async () => {
  const [input, output] = [new PassThrough(), new PassThrough({ encoding: 'utf8' })];
  const done = checkLines(input, output, policyFor);
  input.write('{"command": "ls"}\n');
  expect(JSON.parse((await once(output, 'data'))[0])).toEqual(ALLOWED);
  input.end();
  expect(await done).toBe(0);
});

test('the same settings are worked out once', async () => {
  const counted = jest.fn(policyFor);
  await answersTo(['{"command": "ls"}\n'.repeat(3)], counted);
  expect(counted).toHaveBeenCalledTimes(1);
});
