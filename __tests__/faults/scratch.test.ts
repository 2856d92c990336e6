import { mkdirSync, readdirSync, renameSync, symlinkSync, utimesSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createMasker } from '../../src/core/secrets.ts';
import { recoverKilledRuns } from '../../src/run/recovery.ts';
import { createScratch } from '../../src/workspace/scratch.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

test('only the folders of dead owners are removed', async () => {
  const [root, elsewhere] = [temporaryFolder(), temporaryFolder()];
  const age = (path: string) => utimesSync(path, 0, 0);
  const [living, released, reusedId] = await Promise.all([
    createScratch(root),
    createScratch(root),
    createScratch(root),
  ]);
  await released.release();
  const mark = join(reusedId.dir, readdirSync(reusedId.dir)[0] ?? '');
  renameSync(mark, mark.replace(/\d+$/, '1'));
  writeFiles(root, {
    'vibe-run-far/owner.other.1.1': '',
    'vibe-run-silent/owner.other.1.1': '',
    'vibe-run-unmarked/file': '',
  });
  for (const name of ['vibe-run-new', 'vibe-run-empty']) mkdirSync(join(root, name));
  for (const path of ['vibe-run-silent/owner.other.1.1', 'vibe-run-unmarked', 'vibe-run-empty']) age(join(root, path));
  writeFiles(elsewhere, { 'owner.none': '' });
  symlinkSync(elsewhere, join(root, 'vibe-run-link'));

  expect(await recoverKilledRuns({ scratchRoot: root, env: {}, masker: createMasker() })).toBe(3);
  expect(readdirSync(root).sort()).toEqual(
    [basename(living.dir), 'vibe-run-far', 'vibe-run-link', 'vibe-run-new', 'vibe-run-unmarked'].sort(),
  );
  expect(readdirSync(elsewhere)).toEqual(['owner.none']);
});
