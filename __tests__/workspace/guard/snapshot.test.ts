import { copyFileSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { projectRoot } from '../../support/machine.ts';
import { temporaryFolder } from '../../support/repository.ts';
import { BRANCH, cli, openTask, repositoryWith, sh } from '../rig.ts';

/** The comparison after `change` has run in the checkout of an open task. */
async function comparisonAfter(change: string, before = ':') {
  const repo = repositoryWith(undefined, before);
  const { workspace, root } = await openTask(repo, { variables: { HOME: join(repo, '.git/home') } });
  sh(repo, `ROOT=${root}; ADMIN=$(echo .git/worktrees/*); ${change}`);
  return { ...(await workspace.guard()), repo, workspace };
}

describe('the comparison', () => {
  test('shows each key before and after, those that run programs first', async () => {
    const result = await comparisonAfter(
      'git config a.added 1; git config --unset a.removed; git config a.changed 2; git config --add a.list 2; git config core.sshCommand x',
      'git config a.removed 1; git config a.changed 1; git config a.list 1',
    );
    expect(result.changes).toEqual([
      { key: 'core.sshcommand', before: null, after: 'x', runsPrograms: true },
      { key: 'a.added', before: null, after: '1', runsPrograms: false },
      { key: 'a.changed', before: '1', after: '2', runsPrograms: false },
      { key: 'a.list', before: '1', after: '1\n2', runsPrograms: false },
      { key: 'a.removed', before: '1', after: null, runsPrograms: false },
    ]);
    expect(result.status).toBe('changed');
    expect(result.keysCompared).toBeGreaterThanOrEqual(8);
  });

  test('allows only the differences that git makes by itself', async () => {
    const allowed = `git config branch.${BRANCH}.remote origin; git config core.repositoryformatversion 1; touch .git/hooks/a.sample; echo '# x' >> .git/config`;
    const { status, repo, workspace } = await comparisonAfter(allowed);
    expect(status).toBe('clean');
    sh(repo, 'git config branch.vibes.remote x; git config branch.Vibe/x.remote x');
    expect((await workspace.guard()).changes).toHaveLength(2);
  });

  test('covers included files: nested, absent at first, conditional, circular and under ~', async () => {
    const { changes } = await comparisonAfter(
      'for file in nested absent conditional home/mine; do git config -f .git/$file core.pager x; done',
      `mkdir .git/home; git config -f .git/first include.path nested; git config -f .git/nested a.b c
       git config -f .git/conditional include.path conditional
       for path in first absent '~/mine'; do git config --add include.path "$path"; done
       git config includeIf.onbranch:never.path conditional`,
    );
    expect(changes.map(({ key }) => key)).toEqual(
      ['absent', 'conditional', 'mine', 'nested'].map((name) => `core.pager (in ${name})`),
    );
  });

  test('covers per-worktree configuration, hooks, attributes and alternates', async () => {
    const { changes } = await comparisonAfter(
      `git config -f .git/config.worktree core.editor x; git config -f $ADMIN/config.worktree core.editor x
       echo '* filter=x' > .git/info/attributes; echo /nowhere > .git/objects/info/alternates
       cd .git/hooks; echo x > added; echo x > edited; rm removed; chmod +x enabled; echo x > pre-push.d/lint`,
      '(cd .git/hooks; mkdir pre-push.d; touch edited removed enabled same pre-push.d/lint)',
    );
    expect(changes.map(({ key }) => key)).toEqual([
      'core.editor (in config.worktree)',
      "core.editor (in the task worktree's config)",
      ...['added', 'edited', 'enabled', 'pre-push.d/lint', 'removed'].map((name) => `hooks/${name}`),
      'info/attributes',
      'objects/info/alternates',
    ]);
  });

  test.each([
    ['echo "gitdir: /elsewhere" > $ROOT/.git', '.git pointer'],
    ['rm $ROOT/.git; mkfifo $ROOT/.git', '.git pointer'],
    ['echo /elsewhere > $ADMIN/commondir', '.git pointer: commondir'],
    ['echo /elsewhere > .git/commondir', '.git pointer of the checkout: commondir'],
  ])('covers the pointers: %s', async (change, key) => {
    expect((await comparisonAfter(change)).changes).toMatchObject([{ key, runsPrograms: true }]);
  });

  test.each(['echo [broken >> .git/config', 'mkfifo .git/pipe; git config include.path pipe'])(
    'is unknown when the configuration cannot be read: %s',
    async (change) => {
      expect(await comparisonAfter(change)).toMatchObject({
        status: 'unknown',
        problem: expect.stringContaining('cannot be read'),
      });
    },
  );

  test('sees a changed credential, and neither stores nor shows one', async () => {
    const credentials = (word: string) => `
      git config http.https://example.test/.extraheader 'AUTHORIZATION: basic ${word}'
      git config remote.origin.url https://me:${word}@example.test/x; git config http.proxy me:${word}@example.test:8080
      git config github.oauth-token ${word}; git config sendemail.smtpPass ${word}
      git config credential.helper '!f() { echo password=${word}; }; f'
      git config url.https://${word}@example.test/.insteadOf x; git config -f .git/stored http.extraheader ${word}`;
    const { changes, repo } = await comparisonAfter(
      credentials('hunter2new'),
      `${credentials('hunter2old')}; git config include.path stored`,
    );
    const shown = [
      JSON.stringify(changes),
      sh(repo, 'cat .git/vibe/guard/*'),
      (await cli(repo, 'guard', 'diff', BRANCH)).output,
    ];

    expect(changes).toHaveLength(8);
    for (const text of shown) expect(text).toContain('https://***@example.test/x');
    expect(shown.join()).not.toContain('hunter2');
  });
});

describe('the snapshot', () => {
  test.each([
    'rm $FILE',
    'echo { > $FILE',
    `sed -i 's/"version": 2/"version": 3/' $FILE`,
    `echo '{"version":2,"entries":[]}' > $FILE`,
  ])('fails closed after: %s', async (change) => {
    const result = await comparisonAfter(`FILE=$(echo .git/vibe/guard/*.json); ${change}`);
    expect(result).toMatchObject({ status: 'unknown', problem: expect.stringContaining('snapshot') });
  });

  test('is put back when it was rewritten to excuse a change', async () => {
    const repo = repositoryWith();
    const { finish } = await openTask(repo);
    sh(repo, 'git config core.pager x');
    await cli(repo, 'guard', 'accept', BRANCH);

    expect((await finish()).guard.status).toBe('changed');
    expect((await cli(repo, 'guard', 'diff', BRANCH)).output).toContain('core.pager');
  });

  test('is not retaken when the branch is opened again', async () => {
    const repo = repositoryWith();
    const { commit } = await (await openTask(repo)).finish('echo b > a.txt');
    const reopened = async () => (await (await openTask(repo, { task: { startCommit: commit ?? '' } })).finish()).guard;

    sh(repo, 'git config core.pager x');
    expect(await reopened()).toMatchObject({ status: 'changed', changes: [{ key: 'core.pager' }] });
    sh(repo, 'rm -r .git/vibe');
    expect(await reopened()).toMatchObject({ status: 'unknown' });
  });

  test('of version 1 is still found, read and compared', async () => {
    const repo = repositoryWith();
    const fixture = (name: string) => join(projectRoot, '__tests__/fixtures/guard-v1', name);
    mkdirSync(join(repo, '.git/vibe/guard'), { recursive: true });
    copyFileSync(fixture('snapshot.json'), join(repo, '.git/vibe/guard/vibe-task-dd1876802d72.json'));
    copyFileSync(fixture('config'), join(repo, '.git/config'));
    sh(repo, 'echo true > .git/hooks/pre-push; chmod +x .git/hooks/pre-push');

    expect(await cli(repo, 'guard', 'diff', BRANCH)).toEqual({ status: 0, output: 'clean: 0 of 6 keys differ.\n' });
    sh(repo, 'git config core.pager more');
    expect((await cli(repo, 'guard', 'diff', BRANCH)).output).toBe(
      'changed: 1 of 6 keys differ.\n\n  core.pager  (can run a program)\n    before: less\n    after:  more\n',
    );
  });
});

describe("the sandbox's git directory", () => {
  test('holds no credential, and what is written there is reported and discarded', async () => {
    const repo = repositoryWith(
      undefined,
      'git config http.extraheader hunter2; git config remote.origin.url https://hunter2@example.test',
    );
    const { workspace, scratch, git, finish } = await openTask(repo);
    expect(sh(scratch, 'grep -rl hunter2 . || true')).toBe('');
    const result = await finish(
      `cd ${git.dir}; git config -f config core.fsmonitor x; mkdir hooks; touch hooks/pre-commit`,
    );

    expect(result.guard.status).toBe('clean');
    expect(result.sandboxGit).toEqual([
      { path: '.git/config', reason: 'core.fsmonitor set' },
      { path: '.git/hooks/pre-commit', reason: 'hook written' },
    ]);
    await workspace.folders();
    expect(readFileSync(join(git.dir, 'config'), 'utf8')).not.toContain('fsmonitor');
  });

  test('is not followed where it was replaced by links', async () => {
    const outside = temporaryFolder();
    sh(outside, 'git config -f config private.key x');
    const { git, finish } = await openTask(repositoryWith());
    expect((await finish(`cd ${git.dir}; ln -sf ${outside}/config config; ln -s ${outside} hooks`)).sandboxGit).toEqual(
      [
        { path: '.git/config', reason: 'replaced' },
        { path: '.git/hooks', reason: 'replaced by a link' },
      ],
    );
  });
});
