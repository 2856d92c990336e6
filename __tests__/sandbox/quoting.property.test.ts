import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { quote } from 'shell-quote';
import { commandScript, prelude } from '../../src/sandbox/container/supervisor.ts';

const runs = { numRuns: Number(process.env.FUZZ_RUNS ?? 30), seed: Number(process.env.FUZZ_SEED ?? 1) };

const ascii = Array.from({ length: 127 }, (_, index) => String.fromCharCode(index + 1));
const syntax = ['!', '!!', '~', '~/', '*', '[a-z]', '{a,b}', '$HOME', '$(echo)', '\\', '\n', "'", '"', ' ', 'C:', 'a='];
const unit = fc.oneof(
  fc.constantFrom(...syntax),
  fc.constantFrom(...ascii),
  fc.constantFrom('é', '\x81', '\u2028', '😀'),
);
const texts = fc.array(fc.string({ unit, maxLength: 6 }), { minLength: 100, maxLength: 100 });
const pairs = syntax.flatMap((first) => syntax.map((second) => first + second));

/** The root folder has entries for a glob to match. */
const run = (shell: string, input: string): string =>
  execFileSync(shell, ['-s'], { input, cwd: '/', env: { PATH: process.env.PATH, HOME: '/home' } }).toString();

test.each([
  ['sh', ''],
  ['bash', ''],
  // As in a terminal, where people paste the commands that the CLI suggests.
  ['bash', 'set -o history -H\n'],
])('any text is one word and one value for %s %j', (shell, options) => {
  const property = fc.property(texts, (words) => {
    const lines = words.map((word) => {
      const quoted = quote([word]);
      return `export value=${quoted}; set -- ${quoted}; printf '%s\\0' "$#" "$1" "$value"\n`;
    });
    const printed = run(shell, options + lines.join('')).split('\0');
    expect(printed).toEqual([...words.flatMap((word) => ['1', word, word]), '']);
  });
  fc.assert(property, { ...runs, examples: [[['', ...ascii, ...pairs]]] });
});

test("variables and a command reach the supervisor's shell unchanged", () => {
  const property = fc.property(texts, (words) => {
    const value = words.join('');
    const script = commandScript(`printf '%s\\0' "$VALUE" ${quote([value])}`, '/');
    expect(run('sh', `${prelude({ VALUE: value }, [])}${script}\n`)).toBe(`${value}\0${value}\0`);
  });
  fc.assert(property, runs);
});
