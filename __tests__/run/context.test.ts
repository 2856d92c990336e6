import { expect, test } from '@jest/globals';
import { commitFiles, createRepository, git } from '../support/repository.ts';
import { call, runScenario, say } from '../support/run-rig.ts';

test("a folder's instructions and the template come from the trusted commit, and not from the head", async () => {
  const filesSaying = (word: string) => ({
    'packages/till/AGENTS.md': `${word} rule`,
    '.github/pull_request_template.md': `## ${word} heading`,
  });
  const repo = createRepository({ ...filesSaying('Reviewed'), 'packages/till/sum.js': '' });
  const trustedCommit = git(repo, 'rev-parse', 'HEAD');
  commitFiles(repo, filesSaying('Planted'));

  const { requests } = await runScenario({
    repo,
    task: { trustedCommit },
    settings: { runner: 'host' },
    steps: [call('read_file', { path: 'packages/till/sum.js' }), say('Done.')],
  });

  const [first, second] = requests.map(({ system, messages }) => system + JSON.stringify(messages));
  expect(first).toContain('## Reviewed heading');
  expect(first).not.toContain('Reviewed rule');
  expect(second).toContain('Reviewed rule');
  expect(second).not.toContain('Planted');
});
