import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { LIMITS } from '../../src/core/limits.ts';
import { select } from '../../src/workspace/selection.ts';
import { nonRootFolder, projectRoot, runNodeAsNonRoot } from '../support/machine.ts';
import { temporaryFolder } from '../support/repository.ts';
import { env, openTask, repositoryWith, sh } from './rig.ts';

const MIB = 1024 * 1024;

describe('the selection', () => {
  const rules = { isProtected: () => false, gitlinks: [], freeBytes: Infinity, spent: { files: 0, bytes: 0 } };
  const file = (path: string, size = 1) => ({ path, size, kind: 'new' as const });
  const many = (count: number) => Array.from({ length: count }, (_, index) => file(`out/${index}`));

  test('takes as many files as the limit, and beyond it drops the largest folder', () => {
    const fits = select([file('src/a'), ...many(LIMITS.changedFiles - 1)], rules);
    expect([fits.taken.length, fits.leftOut]).toEqual([LIMITS.changedFiles, []]);
    expect(select([file('src/a'), ...many(LIMITS.changedFiles)], rules)).toEqual({
      taken: [file('src/a')],
      leftOut: [{ path: 'out/', reason: 'over the limit of 20000 changed files' }],
    });
  });

  test.each([
    [{}, 90, 'over the limit of 256 MiB of changes'],
    [{ freeBytes: 30 * MIB }, 4, 'over what the disk still has room for'],
    [{ spent: { files: 3, bytes: 250 * MIB } }, 4, 'over the limit of 256 MiB of changes'],
    [{ spent: { files: LIMITS.changedFiles - 2, bytes: 0 } }, 0, 'over the limit of 20000 changed files'],
  ])('keeps the small work when the rest does not fit: %j', (more, size, reason) => {
    const files = [file('src/a'), ...['a', 'b', 'c'].map((name) => file(`out/${name}`, size * MIB))];
    expect(select(files, { ...rules, ...more })).toMatchObject({ taken: [file('src/a')], leftOut: [{ reason }] });
  });
});

test('a file over the limit stays out, and the rest is committed', async () => {
  const { finish } = await openTask(repositoryWith());
  expect(await finish(`truncate -s ${LIMITS.fileBytes + 1} huge; echo b > a.txt`)).toMatchObject({
    changed: ['modified a.txt'],
    leftOut: [{ path: 'huge', reason: 'over the limit of 100 MiB for one file' }],
    incomplete: 'Some changes were left out: huge (over the limit of 100 MiB for one file).',
  });
});

test('what one checkpoint left out is not let in by the next', async () => {
  const { workspace, root, finish } = await openTask(repositoryWith());
  sh(root, 'mkdir out; truncate -s 85M out/a out/b out/c; truncate -s 2M small');
  await workspace.checkpoint('First');
  expect(await finish()).toMatchObject({ changed: ['added small'], leftOut: [{ path: 'out/' }] });
});

test('the number of git processes does not grow with the number of changed files', async () => {
  const bin = temporaryFolder();
  sh(bin, `printf '#!/bin/sh\\necho >> ${bin}/calls\\nexec %s "$@"\\n' $(command -v git) > git; chmod +x git`);
  const processesFor = async (count: number) => {
    const { finish } = await openTask(repositoryWith(), { variables: { PATH: `${bin}:${env.PATH}` } });
    const { files } = await finish(
      `mkdir $(seq ${count}); for n in $(seq ${count}); do echo '{"bin":"'$n'"}' > $n/package.json; done`,
    );
    expect(files).toHaveLength(count);
    return Number(sh(bin, 'wc -l < calls; rm calls'));
  };
  expect(await processesFor(200)).toBe(await processesFor(1));
});

test('a user who is not root collects, integrates and removes files that nobody may read or write', async () => {
  const folder = nonRootFolder('vibe-locked-');
  try {
    const { stdout } = await runNodeAsNonRoot(join(projectRoot, '__tests__/workspace/rigs/locked-files.ts'), [folder]);
    expect(JSON.parse(stdout)).toEqual({
      root: false,
      changed: ['a.txt', 'closed/file', 'listed/file', 'src/b.txt'],
      left: ['outside', 'repo'],
      outside: '555 kept',
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
});
