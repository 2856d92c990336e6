import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { createMirrors } from '../../src/service/work/mirrors.ts';
import { completePartialClone, fetchCommits } from '../../src/workspace/remote.ts';
import { openRepository } from '../../src/workspace/repository.ts';
import { temporaryFolder } from '../support/repository.ts';
import { BASIC, serveRepositories, TOKEN } from './git-server.ts';
import { env, inSandbox, openTask, repositoryWith, sh } from './rig.ts';

const QUESTIONS = 'git log --format=%H; git blame a.txt; git describe --tags; git describe';

let origin: string;
let long: string;
let forge: Awaited<ReturnType<typeof serveRepositories>>;

/** `count` more commits on main, each of which adds a line. */
function grow(repo: string, count: number) {
  sh(
    repo,
    `{ echo 'reset refs/heads/main'; echo "from $(git rev-parse main)"; text=$(cat a.txt)
    for n in $(seq ${count}); do [ $n -gt 60 ] || text="$text"$'\\n'$n
      printf 'commit refs/heads/main\\ncommitter T <t@example.invalid> %s +0000\\ndata 0\\nM 100644 inline a.txt\\ndata <<END\\n%s\\nEND\\n' $((2000000000 + n)) "$text"
    done; } | git fast-import --quiet; git reset -q --hard`,
  );
}

beforeAll(async () => {
  [origin, long] = [repositoryWith(), repositoryWith()];
  sh(origin, 'git tag -a -m One v1; git config uploadpack.allowFilter true');
  grow(origin, 60);
  grow(long, 2010);
  sh(origin, 'git tag light HEAD~55; git tag -a -m Aside aside $(git commit-tree -p HEAD~3 -m Aside HEAD:)');
  forge = await serveRepositories({ 'acme/app': origin, 'acme/long': long });
});
beforeEach(() => void forge.requests.splice(0));

async function clone(flags: string, from = origin) {
  const repo = temporaryFolder();
  sh(repo, `git clone -q ${flags} file://${from} .`);
  await completePartialClone(await openRepository(repo, env), [sh(repo, 'git rev-parse HEAD')]);
  return repo;
}

test.each(['--depth=1 --no-tags', '--depth=1 --no-tags --filter=blob:none', '--filter=blob:none', '--filter=tree:0'])(
  'after a clone with %s, git answers as in a full one, and the clone stays as it was',
  async (flags) => {
    const repo = await clone(flags);
    const listing = () => sh(repo, 'find .git -type f | sort | xargs sha1sum');
    const before = listing();
    const task = await openTask(repo, { remote: forge.remote('acme/app'), keepBranch: false });

    expect(inSandbox(task, QUESTIONS)).toBe(sh(origin, QUESTIONS));
    expect(inSandbox(task, 'git tag; git cat-file --batch-all-objects --batch | grep -ac Aside || :')).toBe(
      'light\nv1\n0',
    );
    expect(task.workspace.notes).toEqual([]);
    expect(sh(task.scratch, `grep -rl -e ${TOKEN} -e ${BASIC} . || :`)).toBe('');
    expect(await task.finish('echo x >> a.txt')).toMatchObject({ changed: ['modified a.txt'] });
    expect(listing()).toBe(before);
  },
);

test('a longer history ends at the bound, with a note', async () => {
  const task = await openTask(await clone('--depth=1', long), { remote: forge.remote('acme/long') });
  expect(inSandbox(task, 'git rev-list --count HEAD')).toBe('2000');
  expect(task.workspace.notes).toEqual([expect.stringContaining('ends after 2000 commits')]);
});

test('a forge that does not answer costs the history, not the run', async () => {
  const { workspace, finish } = await openTask(await clone('--depth=1'), { remote: forge.remote('acme/gone') });
  expect(workspace.notes).toEqual([expect.stringContaining('ends after 1 commit,'), expect.stringContaining('tags')]);
  expect((await finish('echo x >> a.txt')).changed).toEqual(['modified a.txt']);
});

test('a full clone asks the forge nothing', async () => {
  const { workspace } = await openTask(await clone(''), { remote: forge.remote('acme/app') });
  expect([workspace.notes, forge.requests]).toEqual([[], []]);
});

test.each([
  ['--depth=2', 'ends after 2 commits, because the repository is a shallow clone'],
  ['--filter=blob:none', 'partial clone'],
  ['--sparse', 'sparse'],
])('with no forge, a clone with %s gets a note', async (flags, note) => {
  expect((await openTask(await clone(flags))).workspace.notes).toEqual([expect.stringContaining(note)]);
});

test('work that moves onto a newer commit keeps its history', async () => {
  const repo = await clone('--depth=1 --no-tags');
  const remote = forge.remote('acme/app');
  const { workspace, repository } = await openTask(repo, { remote });
  const newer = sh(origin, 'git branch newer $(git commit-tree -p HEAD -m Newer HEAD:); git rev-parse newer');
  await fetchCommits(repository, remote, [newer]);

  expect(await workspace.moveOnto(newer)).toBe(true);
  expect(inSandbox(await workspace.folders(), 'git describe')).toBe(sh(origin, 'git describe newer'));
});

test("the service's mirror follows the forge's tags", async () => {
  const mirror = createMirrors(temporaryFolder(), env).acquire({ repository: 'acme/app' });
  const refs = async () => {
    await mirror.open(forge.remote('acme/app'), new AbortController().signal);
    return sh(mirror.dir, `git for-each-ref --format='%(refname:short)'`);
  };
  sh(origin, 'git tag mistake');
  expect(await refs()).toBe('mirror/default\naside\nlight\nmistake\nv1');
  sh(origin, 'git tag -d mistake');
  expect(await refs()).toBe('mirror/default\naside\nlight\nv1');
});
