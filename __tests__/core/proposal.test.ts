import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { readReport } from '../../src/core/proposal.ts';
import { projectRoot } from '../support/machine.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

// Written by a release. It must open whole in every later one, so it is never regenerated.
const stored = join(projectRoot, '__tests__/fixtures/stored/proposal-v1');
const text = readFileSync(join(stored, 'report.json'), 'utf8');

test('a version 1 report opens whole', async () => {
  expect(await readReport(stored)).toMatchObject(JSON.parse(text));
});

test.each([
  [{}, /report\.json is missing/],
  [{ 'report.json': text.slice(0, 100) }, /is not JSON/],
  [{ 'report.json': text.replace('"version": 1', '"version": 2') }, /needs another release/],
  [{ 'report.json': text.replace(/"headCommit": "\w+"/, '"headCommit": "--all"') }, /invalid at headCommit/],
])('a broken Proposal is refused with the cause (%#)', async (files, message) => {
  const dir = temporaryFolder();
  writeFiles(dir, files);
  await expect(readReport(dir)).rejects.toThrow(message);
});
