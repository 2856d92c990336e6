import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { publishableTask, publishFolder, publishLocalRun } from '../../src/intake/publish-local.ts';
import { prepareLocalTask } from '../../src/intake/local-task.ts';
import { exitCodeOf } from '../../src/core/outcome.ts';
import { readReport } from '../../src/core/proposal.ts';
import { createMasker } from '../../src/core/secrets.ts';
import { resolveSettings } from '../../src/core/settings/layers.ts';
import { openRepository } from '../../src/workspace/repository.ts';
import { usePublishingRig } from '../support/publishing-rig.ts';
import { amend, sampleReport } from '../support/reports.ts';
import { connect, repositoryOf } from '../../src/forge/github/connect.ts';
import { ownFiles } from '../../src/core/host.ts';

const start = usePublishingRig();
const given = { layers: [], warnings: [] };
const repository = 'acme/widgets';

const contextWith = (env: Record<string, string | undefined>) => ({
  env: { PATH: process.env.PATH, ...env },
  cwd: '/',
  connect,
  masker: createMasker(),
  emit() {},
  files: ownFiles('/'),
  signal: new AbortController().signal,
});

describe('vibe-runner publish', () => {
  test("aims at the default branch, with the repository's settings under the flags", async () => {
    const files = { '.vibe/config.toml': 'labels = "bot"\ndraft = true\n' };
    const { github, pulls, propose } = await start({ files, defaultBranch: 'trunk' });
    const { dir } = await propose();
    const outcome = await publishFolder(
      { dir, repository },
      { ...given, layers: [{ draft: false }] },
      contextWith(github.env),
    );
    expect(outcome).toMatchObject({ conclusion: 'success', branch: 'vibe/issue-1' });
    expect(pulls).toMatchObject([{ base: { ref: 'trunk' }, draft: false, labels: [{ name: 'bot' }] }]);
    expect(pulls[0].body).toContain('Closes #1');
  });

  test("takes a Proposal's branch only under vibe/, and its issue only with that branch", async () => {
    const { github, pulls, propose } = await start();
    const { dir } = await propose({ report: amend(sampleReport(), 'task', { branch: 'release' }) });
    const refused = await publishFolder({ dir, repository }, given, contextWith(github.env));
    expect([exitCodeOf(refused), refused.message, github.calls]).toEqual([2, expect.stringContaining('--branch'), []]);
    await publishFolder({ dir, repository, branch: 'mine' }, given, contextWith(github.env));
    expect(pulls).toMatchObject([{ head: { ref: 'mine' }, body: expect.not.stringContaining('#1') }]);
  });

  test('names a missing token', async () => {
    const { github, propose } = await start();
    const context = contextWith({ ...github.env, GITHUB_TOKEN: '' });
    const outcome = await publishFolder({ dir: (await propose()).dir, repository }, given, context);
    expect([exitCodeOf(outcome), outcome.message]).toEqual([2, expect.stringContaining('GITHUB_TOKEN')]);
  });
});

test('run --publish finds the repository by its origin, and refuses early what could not be published', async () => {
  const { github, pulls, propose, folder } = await start();
  const dir = join(folder, 'checkout');
  await execa('git', ['clone', '--quiet', github.repository.gitDir, dir]);
  const context = contextWith({ ...github.env, GITHUB_REPOSITORY: undefined });
  const [checkout, settings] = [await openRepository(dir, context.env), resolveSettings()];
  const forgeAt = (url: string) => connect(repositoryOf(url, context.env), settings, context.masker, context.env);
  const local = await prepareLocalTask({ text: 'Mend it', dir, layers: [] }, context);
  const withOrigin = async (url: string) => publishableTask(forgeAt(url), local, context);
  const origin = `${github.serverUrl}/acme/widgets/`;
  await expect(withOrigin('https://elsewhere.test/acme/widgets.git')).rejects.toThrow('GITHUB_REPOSITORY');
  expect(github.calls).toEqual([]);
  await withOrigin('git@127.0.0.1:acme/widgets.git');
  github.state.account = { login: 'writer', type: 'User', id: 7 };
  expect((await withOrigin(origin)).commitEmail).toBe('7+writer@users.noreply.127.0.0.1');
  github.state.rulesets.push({ rules: [{ type: 'creation' }] });
  await expect(withOrigin(origin)).rejects.toThrow('no such branch may be created');
  github.state.rulesets = [];
  const { dir: outputDir } = await propose();
  const run = { conclusion: 'success', message: '', outputDir, report: await readReport(outputDir) } as const;
  const outcome = await publishLocalRun(forgeAt(origin), run, settings, context);
  expect(outcome.pullRequest).toMatchObject({ number: pulls[0].number, operation: 'created' });

  await checkout.git.run(['commit', '--allow-empty', '--message', 'Not pushed']);
  await expect(withOrigin(origin)).rejects.toThrow('Push that branch first');
});
