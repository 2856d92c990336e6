import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { publishProposal, runTask } from '../src/index.ts';
import { usePublishingRig } from './support/publishing-rig.ts';
import { git, temporaryFolder } from './support/repository.ts';
import { say, scriptedModel, write } from './support/run-rig.ts';

const start = usePublishingRig();
const repository = 'acme/widgets';

test("a run's Proposal becomes one pull request, however often it is published", async () => {
  const { github, forge, pulls, folder } = await start();
  git(folder, 'clone', '--quiet', forge.gitDir, 'checkout');
  const env = { PATH: process.env.PATH, TMPDIR: temporaryFolder(), ...github.env };
  const { model } = scriptedModel([write('notes.md', 'Notes\n'), say('Wrote the notes.')]);
  const repo = join(folder, 'checkout');
  const run = await runTask({ task: 'Add notes', repo, model, env, settings: { runner: 'host' } });

  const options = { proposal: run.outputDir ?? '', repository, env, settings: { labels: ['bot'] } };
  const [first, second] = [await publishProposal(options), await publishProposal(options)];
  expect(first).toMatchObject({ conclusion: 'success', pullRequest: { operation: 'created' } });
  expect(second).toMatchObject({ conclusion: 'success', pullRequest: { number: first.pullRequest?.number } });
  expect(pulls).toMatchObject([{ labels: [{ name: 'bot' }], body: expect.stringContaining('Wrote the notes.') }]);
  expect(forge.git(['show', 'vibe/add-notes:notes.md']).trim()).toBe('Notes');
});

test.each([
  ['a folder with no Proposal', { proposal: temporaryFolder() }, 'error', /Proposal/],
  ['a repository that is no OWNER/NAME', { repository: 'widgets' }, 'error', /owner\/name/i],
  ['an unknown setting', { settings: { drafts: true } as object }, 'error', /Did you mean draft/],
  ['a cancellation', { signal: AbortSignal.abort() }, 'cancelled', /cancelled/],
])('%s is an Outcome, and opens nothing', async (_what, options, conclusion, message) => {
  const { github, pulls, propose } = await start();
  const env = { PATH: process.env.PATH, ...github.env };
  const outcome = await publishProposal({ proposal: (await propose()).dir, repository, env, ...options });
  expect([outcome.conclusion, outcome.message, pulls]).toEqual([conclusion, expect.stringMatching(message), []]);
});
