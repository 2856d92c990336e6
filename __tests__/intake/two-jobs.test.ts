import { existsSync } from 'node:fs';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import type { ForgeEvent } from '../../src/forge/events.ts';
import { addsFile, type EventRig, type Given, person, startEventRig } from '../support/event-rig.ts';

let rig: EventRig;
let outputDir: string;
beforeEach(async () => {
  rig = await startEventRig(addsFile);
  rig.github.tokens.set('a-read-only-token', 'read');
  outputDir = join(rig.folder, 'artifact');
});
afterEach(() => rig.close());

async function runJob(event: ForgeEvent, given: Given = {}) {
  const before = rig.github.writes();
  const outcome = await rig.handle(event, { mode: 'run', outputDir, ...given }, 'a-read-only-token');
  expect(rig.github.writes()).toEqual(before);
  return outcome;
}

const publishJob = (event: ForgeEvent, given: Given = {}) =>
  rig.handle(event, { mode: 'publish', outputDir, ...given, settings: { ...given.settings, apiKey: '' } });

test("the second job publishes to its own event's target, whatever the Proposal claims", async () => {
  const { github } = rig;
  const issue = github.addIssue();
  const event = github.labelled(issue);
  expect((await runJob(event)).conclusion).toBe('success');
  const file = join(outputDir, 'report.json');
  const report = JSON.parse(await readFile(file, 'utf8'));
  Object.assign(report.task, { branch: 'main', thread: { kind: 'issue', number: github.addIssue().number } });
  await writeFile(file, JSON.stringify(report));

  const stranger = github.labelled(issue, { sender: person('reader') });
  expect([(await publishJob(stranger)).conclusion, github.writes()]).toEqual(['skipped', []]);
  expect(await publishJob(event)).toMatchObject({ conclusion: 'success', branch: 'vibe/issue-1' });

  expect(github.repository.tip('main')).toBe(github.sha);
  expect(github.state.pulls).toMatchObject([{ body: expect.stringContaining('Closes #1') }]);
  expect(github.replies(issue)).toEqual([expect.stringContaining('Done')]);
  expect([(await runJob(event)).conclusion, (await publishJob(event)).conclusion]).toEqual(['skipped', 'skipped']);
  expect(rig.model.tasks).toHaveLength(1);
});

test.each([
  ['a missing key', { settings: { apiKey: '' } }, 'error', /ANTHROPIC.?_API.?_KEY/],
  ['a missing prompt file', { settings: { promptFile: 'none.md' } }, 'error', /prompt-file names/],
  ['a refusal', { admit: async () => 'Not today.' }, 'skipped', /Not today/],
])('%s in the first job is posted by the second', async (_, given, conclusion, words) => {
  const issue = rig.github.addIssue();
  const event = rig.github.labelled(issue);
  expect((await runJob(event, given)).conclusion).toBe(conclusion);
  expect((await publishJob(event)).conclusion).toBe(conclusion);
  expect(rig.github.replies(issue)).toEqual([expect.stringMatching(words)]);
});

test('a missing Proposal is an ending too, and a stranger leaves none', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  await runJob(github.labelled(issue, { sender: person('reader') }));
  expect(existsSync(outputDir)).toBe(false);
  expect((await publishJob(github.labelled(issue))).conclusion).toBe('error');
  expect(github.replies(issue)).toEqual([expect.stringContaining('left no Proposal')]);
});

test('a schedule works in two jobs, and is skipped by both while its pull request is open', async () => {
  const event = { name: 'schedule', payload: { schedule: '0 0 * * *' } };
  const given = { settings: { prompt: 'Tidy up' } };
  await runJob(event, given);
  expect(await publishJob(event)).toMatchObject({ badSettings: true });
  expect(await publishJob(event, given)).toMatchObject({ conclusion: 'success', branch: 'vibe/tidy-up' });
  expect([(await runJob(event, given)).conclusion, (await publishJob(event, given)).conclusion]).toEqual([
    'skipped',
    'skipped',
  ]);
  expect(rig.model.tasks).toHaveLength(1);
});

test('a Proposal stored by a worker that then died is published elsewhere, into the same comment', async () => {
  const { github } = rig;
  const issue = github.addIssue();
  const event = github.labelled(issue);
  await new Promise<void>((died) => {
    const onProposal: Given['onProposal'] = async (outcome) => {
      await cp(outcome.outputDir ?? '', outputDir, { recursive: true });
      died();
      await new Promise(() => {});
    };
    void rig.handle(event, { onProposal });
  });
  expect(github.replies(issue)).toEqual([expect.stringContaining('Working on it')]);

  expect((await publishJob(event, { rerun: 'unfinished' })).conclusion).toBe('success');

  expect(github.replies(issue)).toEqual([expect.stringContaining('Done')]);
  expect([rig.model.tasks.length, github.state.pulls.length]).toEqual([1, 1]);
});
