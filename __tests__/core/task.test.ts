import { expect, test } from '@jest/globals';
import { execaSync } from 'execa';
import { pathMatcher } from '../../src/core/path-patterns.ts';
import { permissionsFor } from '../../src/core/permissions.ts';
import { resolveSettings } from '../../src/core/settings/layers.ts';
import { branchFor, concurrencyKeyOf, sideBranchOf, titleOf } from '../../src/core/task.ts';

const ODD = [
  '🎉🎉🎉',
  '🎈',
  'x'.repeat(300),
  `${'x'.repeat(300)}y`,
  '--force',
  '日本語の課題',
  'a..b.lock',
  '#\n\n# Heading\nbody',
];

test('any text gives a valid branch of its own, and a one-line title', () => {
  for (const text of ODD) {
    expect(execaSync('git', ['check-ref-format', '--branch', branchFor(text)]).exitCode).toBe(0);
    expect(titleOf(text)).toMatch(/^.{1,120}$/u);
  }
  expect(new Set(ODD.map(branchFor)).size).toBe(ODD.length);
  expect(branchFor(' Fix the\r\nbuild! ')).toBe('vibe/fix-the-build');
  expect(branchFor('Caf\u00e9')).toBe(branchFor('Cafe\u0301'));
  expect(titleOf('\n# Heading\nbody')).toBe('Heading');
});

test('protected files match in any case, at any depth that the pattern covers', () => {
  const isProtected = pathMatcher([...resolveSettings().protectedFiles, './db/']);
  const kept = ['.github', '.GitHub/workflows/a\nb.yml', 'CODEOWNERS', 'docs/CODEOWNERS', '.gitmodules', 'db/x/y.sql'];
  expect(kept.filter(isProtected)).toEqual(kept);
  expect(['src/.github.ts', 'github/a', 'dbx'].filter(isProtected)).toEqual([]);
});

test.each([
  [{}, { write: true, execute: true, network: false }],
  [{ allowNetwork: true }, { network: false }],
  [{ network: 'bridge' }, { network: false }],
  [{ allowNetwork: true, network: 'bridge' }, { network: true }],
  [
    { readOnly: true, allowNetwork: true, network: 'bridge' },
    { write: false, execute: true, network: false },
  ],
  [
    { readOnly: true, runner: 'host' as const },
    { write: false, execute: false },
  ],
])('the settings %j give the permissions %j', (layer, expected) => {
  expect(permissionsFor(resolveSettings(layer))).toMatchObject(expected);
});

test.each(['vibe/issue-7', 'feature/x', 'vibe/fix-the-left-side'])(
  '%s and its side branches share one key',
  (branch) => {
    const side = sideBranchOf(branch);
    const keys = [branch, side, `${side}-2`, `${side}-9`, sideBranchOf(`${side}-2`)].map(concurrencyKeyOf);
    expect(new Set(keys).size).toBe(1);
    expect(keys).not.toContain(concurrencyKeyOf(`${branch}2`));
  },
);
