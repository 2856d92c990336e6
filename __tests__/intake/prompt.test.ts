import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { addsFile, type EventRig, startEventRig } from '../support/event-rig.ts';
import { ownFiles } from '../../src/core/host.ts';

let rig: EventRig;
beforeEach(async () => void (rig = await startEventRig(undefined, { defaultBranch: 'trunk' })));
afterEach(() => rig.close());

const SCHEDULE = { name: 'schedule', payload: {} };

test('a dispatch that changes nothing writes nothing, and its input wins over the config', async () => {
  const { github } = rig;
  github.repository.push('trunk', {
    '.vibe/config.toml': 'prompt-file = "task.md"',
    'task.md': '\uFEFFFrom the file\r\n',
  });
  expect((await rig.handle(github.dispatched(), { settings: { prompt: 'From the input' } })).conclusion).toBe(
    'no-changes',
  );
  await rig.handle(SCHEDULE);
  expect(rig.model.tasks).toEqual([
    expect.stringContaining('From the input'),
    expect.stringContaining('From the file'),
  ]);
  expect(rig.model.tasks[0]).not.toContain('From the file');
  expect(github.writes()).toEqual([]);
});

test("only the operator's prompt-file may lie on the host", async () => {
  const path = join(rig.folder, 'private.md');
  await writeFile(path, 'On the host');
  rig.github.repository.push('trunk', { '.vibe/config.toml': `prompt-file = ${JSON.stringify(path)}` });
  expect(await rig.handle(SCHEDULE, { files: ownFiles(rig.folder) })).toMatchObject({ badSettings: true });
  expect(rig.model.tasks).toEqual([]);
  await rig.handle(SCHEDULE, { files: ownFiles(rig.folder), settings: { promptFile: 'private.md' } });
  expect(rig.model.tasks).toEqual([expect.stringContaining('On the host')]);
});

test.each([
  [{}, 'set prompt or prompt-file'],
  [{ prompt: 'x', base: 'nowhere' }, 'has no branch nowhere'],
  [{ prompt: 'x', branch: 'a..b' }, 'not a valid branch name'],
  [{ prompt: 'x', branch: 'trunk' }, 'nothing is ever pushed'],
])('%j is refused before any cost', async (settings, words) => {
  expect(await rig.handle(SCHEDULE, { settings })).toMatchObject({
    badSettings: true,
    message: expect.stringContaining(words),
  });
  expect(rig.model.tasks).toEqual([]);
});

test("a schedule's own prompt and branch start afresh once the pull request is merged", async () => {
  const { github } = rig;
  rig.model.play(addsFile);
  const given = {
    schedule: { prompt: 'Tidy up', branch: 'vibe/weekly' },
    settings: { prompt: 'Other', branch: 'other' },
  };
  await rig.handle(SCHEDULE, given);
  github.closePull(1, { merged: true });
  expect(await rig.handle(SCHEDULE, given)).toMatchObject({ branch: 'vibe/weekly', pullRequest: { number: 2 } });
  expect(github.repository.git(['rev-parse', 'vibe/weekly^'])).toBe(github.repository.tip('trunk'));
});
