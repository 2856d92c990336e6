import { cpSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import { startGitHub } from '../support/github-server.ts';
import { temporaryFolder } from '../support/repository.ts';
import { BRANCH, cli, fixture, pushBase, reportIn } from './rig.ts';

const github = await startGitHub();
afterAll(() => github.close());

test('a Proposal of 0.1.0 becomes a pull request with its commit, summary and verdicts', async () => {
  pushBase(github);
  const proposal = temporaryFolder();
  cpSync(fixture('proposal'), proposal, { recursive: true });

  const { stdout } = await cli(['publish', proposal, '--repository', github.fullName, '--json'], github.env);

  expect(JSON.parse(stdout)).toMatchObject({
    conclusion: 'success',
    branch: BRANCH,
    'config-guard': 'clean',
    'pull-request-operation': 'created',
  });
  expect(github.repository.tip(BRANCH)).toBe(reportIn(proposal).headCommit);
  expect(github.repository.read(BRANCH, 'notes.md')).toBe('Notes');
  expect(github.state.pulls).toMatchObject([{ title: 'Add notes', draft: false, base: { ref: 'main' } }]);
  for (const part of ['Wrote the notes.', 'Verification passed', 'test -f README.md', 'podman'])
    expect(github.state.pulls[0].body).toContain(part);
});
