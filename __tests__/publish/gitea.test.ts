import { afterAll, expect, test } from '@jest/globals';
import { startGitea } from '../support/gitea.ts';
import { giteaProject } from '../support/gitea-project.ts';
import { publishTo } from '../support/proposals.ts';
import { incompleteReport, sampleReport } from '../support/reports.ts';

const gitea = await startGitea();
afterAll(() => gitea.stop());
const BRANCH = 'vibe/issue-1';

test('on a real Gitea, a branch goes from draft to update to merge to a fresh start', async () => {
  const { server, api, propose, fetchTip, remove, sha } = await giteaProject(gitea, 'life');
  try {
    await gitea.createUser('reviewer');
    await gitea.addCollaborator(server, 'reviewer');
    await api('POST', '/labels', { name: 'bot', color: '#336699' });
    await api('POST', '/issues', { title: 'Somebody else’s issue' });
    const summary =
      '## Config guard\n@reviewer Fixes #2 ![](http://127.0.0.1/a.png) [[http://127.0.0.1/b.png]] <h3>Sandbox</h3>';
    const first = await propose({ base: sha, report: { ...incompleteReport(), summary } });
    const settings = { labels: ['bot'], reviewers: ['reviewer'], signCommits: true };
    const opened = await publishTo(server, first.dir, { settings });
    expect(opened).toMatchObject({ conclusion: 'incomplete', pullRequest: { number: 3, operation: 'created' } });
    expect(opened.message).toContain('not signed');
    const pull = await api('GET', '/pulls/3');
    expect(pull).toMatchObject({
      draft: true,
      title: 'WIP: Round prices to whole cents',
      head: { sha: first.head },
      labels: [{ name: 'bot' }],
      requested_reviewers: [{ login: 'reviewer' }],
    });
    const html = await gitea.api('POST', '/markup', {
      Mode: 'comment',
      Text: pull.body,
      Context: `/${server.fullName}`,
    });
    expect(html.match(/<h\d/g)).toHaveLength(4);
    expect(html).toContain('/issues/1"');
    expect(html).not.toMatch(/<img|mention|\/issues\/2"/);
    expect((await publishTo(server, first.dir)).pullRequest).toMatchObject({ number: 3, operation: 'none' });

    await api('PATCH', '/pulls/3', { title: 'Mine', body: `Mine.\n\n${pull.body}` });
    const second = await propose({ base: first.head, files: { b: 'b' }, report: sampleReport({ summary }) });
    expect((await publishTo(server, second.dir)).pullRequest).toMatchObject({ number: 3, operation: 'updated' });
    expect(await api('GET', '/pulls/3')).toMatchObject({
      title: 'Mine',
      body: expect.stringMatching(/^Mine\..*Closes #1/s),
    });

    // Gitea refuses a merge while it is still checking the branch.
    const merge = () =>
      api('POST', '/pulls/3/merge', { Do: 'squash' }).then(
        () => true,
        (error) => error.status !== 405,
      );
    while (!(await merge())) await new Promise((resolve) => setTimeout(resolve, 100));
    const states = [(await api('GET', '/issues/1')).state, (await api('GET', '/issues/2')).state];
    expect(states).toEqual(['closed', 'open']);
    expect((await publishTo(server, second.dir)).message).toContain('which is merged');

    const third = await propose({ base: fetchTip('main'), files: { c: 'c' } });
    expect((await publishTo(server, third.dir)).pullRequest).toMatchObject({ number: 4, operation: 'created' });
    expect(fetchTip(BRANCH)).toBe(third.head);

    // Another branch's open pull request is not taken for ours, although Gitea ignores the filter.
    await api('POST', '/branch_protections', { rule_name: BRANCH, enable_push: true });
    const fourth = await propose({ base: third.head, files: { d: 'd' } });
    const diverted = await publishTo(server, fourth.dir);
    expect(diverted).toMatchObject({ branch: `${BRANCH}-side`, pullRequest: { number: 5, operation: 'created' } });
    expect(fetchTip(BRANCH)).toBe(third.head);
  } finally {
    remove();
  }
});
