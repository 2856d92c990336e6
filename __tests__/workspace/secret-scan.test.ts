import { beforeAll, describe, expect, test } from '@jest/globals';
import { createMasker } from '../../src/core/secrets.ts';
import { runScenario, write } from '../support/run-rig.ts';
import { openTask, repositoryWith, sh } from './rig.ts';

const SECRET = `canary-${'0123456789abcdef'.repeat(5)}`;
const masker = createMasker([SECRET]);

describe('the scan of a commit', () => {
  let task: Awaited<ReturnType<typeof openTask>>;
  beforeAll(async () => {
    task = await openTask(repositoryWith({ 'old.txt': `key: ${SECRET}` }));
  });

  async function holds(script: string, message = 'Work') {
    sh(task.root, `S=${SECRET}; rm -f new*; ${script}`);
    return task.workspace.holdsSecret((await task.workspace.commit(message)) ?? '', masker);
  }

  test.each([
    ['in a binary file', String.raw`printf '\0\377%s\0' $S > new`],
    ['in base64 with line breaks, at an offset', 'echo "key: $S" | base64 > new'],
    ['in UTF-16', 'echo $S | iconv -t UTF-16BE > new'],
    ['as a name', 'touch new-$S'],
    ["as a link's target", 'ln -s $S new'],
  ])('finds a secret %s', async (_, script) => {
    expect(await holds(script)).toBe(true);
  });

  test('finds one in the message', async () => {
    expect(await holds('touch new', SECRET)).toBe(true);
  });

  test("passes what only resembles one, what an earlier attempt held, and the base's own files", async () => {
    expect(await holds('echo $S > new')).toBe(true);
    expect(await holds(`echo sk-abcdefghijklmnop ${SECRET.slice(0, -4)} > new`)).toBe(false);
  });
});

test('a run that commits its own secret is blocked, with no bundle and no branch', async () => {
  const { outcome, repo } = await runScenario({
    repo: repositoryWith(),
    steps: [write('leak.txt', Buffer.from(SECRET).toString('base64'))],
    settings: { runner: 'host', 'api-key': SECRET },
  });

  expect(outcome).toMatchObject({ conclusion: 'blocked', message: expect.stringContaining('secret') });
  expect(sh(outcome.outputDir ?? '', 'ls')).not.toContain('changes.bundle');
  expect(sh(repo, 'git branch --format="%(refname:short)"; git fsck --unreachable')).toBe('main');
});

test("setup's secrets are gone from the worktree, the home folder and the pristine copy", async () => {
  const { purged, root, scratch } = await openTask(repositoryWith({ '.npmrc': 'tracked\n' }), {
    secrets: [...masker.spellings()],
    setup: `S=${SECRET}; echo $S >> .npmrc; mkdir -p deps/$S; echo ok > deps/kept; ln -s $S deps/link
      { head -c 65500 /dev/zero | tr '\\0' x; echo $S; } > deps/across-two-reads; echo $S | base64 > ../home/auth`,
  });

  expect(purged).toEqual(['.npmrc', 'deps/across-two-reads', `deps/${SECRET}`, 'deps/link', '~/auth']);
  expect(sh(scratch, 'grep -rl canary- . || true; find . -name "canary-*" -o -lname "canary-*" -o -name auth')).toBe(
    '',
  );
  expect(sh(root, 'cat .npmrc deps/kept')).toBe('tracked\nok');
});
