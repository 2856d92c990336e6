import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { createMasker } from '../../src/core/secrets.ts';
import { reopenWorkspace } from '../../src/workspace/provider.ts';
import { temporaryFolder } from '../support/repository.ts';
import { BRANCH, canary, env, inSandbox, openTask, repositoryWith, sh } from './rig.ts';

const RULES = `* text=auto
*.cmd text eol=crlf
*.txt text
*.c ident
*.ps1 text eol=crlf working-tree-encoding=UTF-16
*.u16 working-tree-encoding=UTF-16
*.jis working-tree-encoding=SHIFT-JIS
`;
/** Stored before the rules were, so several are not as git would store them now. */
const FILES = {
  'run.cmd': 'a\nb\n',
  'mixed.cmd': 'a\r\nb\n',
  'dos [1] é.txt': 'a\r\nb\r\n',
  'auto.md': 'a\r\n',
  'id.c': '$Id$\n',
  'old-id.c': '$Id: 1234 $\n',
  'wide.ps1': 'é\n',
  'raw.u16': Buffer.from('\ufeffa\r\n', 'utf16le'),
  'emoji.jis': '😀\n',
};
const SUMS = `find . -type f -not -path './.git*' -print0 | sort -z | xargs -0 sha1sum`;
const TOUCH = 'find . -type f -exec touch -d 2001-01-01 {} +';

function repository(rules = RULES) {
  const repo = repositoryWith(FILES);
  writeFileSync(join(repo, '.gitattributes'), rules);
  sh(
    repo,
    'git update-index --add --cacheinfo 100644,$(git hash-object -w --no-filters .gitattributes),.gitattributes',
  );
  sh(repo, 'git update-ref HEAD $(git commit-tree -p HEAD -m Rules $(git write-tree))');
  return repo;
}
const stored = (repo: string, path: string) => sh(repo, `git cat-file blob ${BRANCH}:${path}; echo .`).slice(0, -1);

test('files have the bytes of a clone, in a fork too; git status is clean, and touching them commits nothing', async () => {
  const repo = repository();
  const expected = sh(temporaryFolder(), `git clone -q ${repo} .; ${SUMS}`);
  const task = await openTask(repo);
  const fork = await (await task.workspace.fork(task.start)).folders();

  expect(readFileSync(join(task.root, 'run.cmd'), 'utf8')).toBe('a\r\nb\r\n');
  for (const folders of [task, fork]) {
    expect(sh(folders.root, SUMS)).toBe(expected);
    expect(inSandbox(folders, `${TOUCH}; git status --porcelain 2>&1; git diff 2>&1`)).toBe('');
  }
  expect(task.workspace.notes).toEqual([expect.stringContaining('"mixed.cmd", "old-id.c" does not follow')]);
  expect(await task.finish(TOUCH)).toMatchObject({ commit: null, leftOut: [] });
});

test('what the agent writes is stored as git would store it, and what git cannot convert is stored as it is', async () => {
  const repo = repository();
  const { finish } = await openTask(repo);
  const result = await finish(String.raw`printf 'c\r\n' | tee -a run.cmd mixed.cmd auto.md new.cmd new.md
    echo x >> id.c; printf '\xff\xfez\0\r\0\n\0' > wide.ps1; echo plain > no-bom.ps1`);

  expect(result.leftOut).toEqual([]);
  expect(Object.fromEntries(result.files.map(({ path }) => [path, stored(repo, path)]))).toEqual({
    'run.cmd': 'a\nb\nc\n',
    'mixed.cmd': 'a\nb\nc\n',
    'auto.md': 'a\r\nc\r\n',
    'new.cmd': 'c\n',
    'new.md': 'c\n',
    'id.c': '$Id$\nx\n',
    'wide.ps1': 'z\n',
    'no-bom.ps1': 'plain\n',
  });
});

test.each([
  ['removes', 'rm .gitattributes', 'deleted'],
  ['widens', `echo '* text ident working-tree-encoding=UTF-16LE' > .gitattributes`, 'modified'],
  ['breaks', `echo '* working-tree-encoding' > .gitattributes`, 'modified'],
])(
  'an agent that %s the attributes changes no untouched file, and its work can be checked',
  async (_, edit, status) => {
    const { workspace, root } = await openTask(repository());
    sh(root, `${edit}; ${TOUCH}; echo new > new.txt`);
    const commit = (await workspace.commit('Work')) ?? '';
    const { files } = (await workspace.describe(commit)).changes;

    expect(files.map((file) => `${file.status} ${file.path}`)).toEqual([`${status} .gitattributes`, 'added new.txt']);
    expect(sh((await (await workspace.fork(commit)).folders()).root, 'cat new.txt')).toBe('new');
  },
);

test('an encoding from an attributes file that is not committed is not applied', async () => {
  const repo = repositoryWith({ '.gitignore': '.gitattributes\n' });
  await (await openTask(repo)).finish(`echo '*.le working-tree-encoding=UTF-16LE' > .gitattributes; echo abc > a.le`);
  expect(stored(repo, 'a.le')).toBe('abc\n');
});

test("a killed run's untouched files stay as they are", async () => {
  const { root, scratch } = await openTask(repository());
  sh(root, TOUCH);
  expect(await (await reopenWorkspace(scratch, env))?.commit('Work')).toBeNull();
});

test("the start's attributes count, though setup ran on a commit with others", async () => {
  const repo = repository();
  const { root } = await openTask(repo, { task: { setupCommit: sh(repo, 'git rev-parse HEAD~') } });
  expect(readFileSync(join(root, 'run.cmd'), 'utf8')).toBe('a\r\nb\r\n');
});

test('a secret is found in whichever form of a re-encoded file shows it', async () => {
  const secret = 'a-secret-of-even-length!';
  const masker = createMasker();
  masker.add(secret);
  const { workspace, root } = await openTask(
    repositoryWith({ '.gitattributes': '*.le working-tree-encoding=UTF-16LE\n*.eb working-tree-encoding=IBM037\n' }),
  );
  const holds = async (script: string) => {
    sh(root, script);
    return workspace.holdsSecret((await workspace.commit('Work')) ?? '', masker);
  };

  expect(await holds(`printf 'harmless' > a.le`)).toBe(false);
  expect(await holds(`printf '${secret}' > a.le`)).toBe(true);
  expect(await holds('rm .gitattributes')).toBe(true);
  expect(
    await holds(`rm a.le; echo '*.eb working-tree-encoding=IBM037' > .gitattributes
    printf '${secret}' | iconv -t IBM037 > a.eb`),
  ).toBe(true);
});

test('no driver runs, LFS pointers stay pointers, and a note says so', async () => {
  const { program, ran } = canary();
  const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'1'.repeat(64)}\nsize 3\n`;
  const repo = repositoryWith({ 'a.psd': pointer, '.gitattributes': '*.psd filter=lfs diff=lfs merge=lfs -text\n' });
  for (const key of ['filter.lfs.smudge', 'filter.lfs.clean', 'diff.lfs.textconv', 'merge.lfs.driver'])
    sh(repo, `git config ${key} '${program} filter'`);
  const { workspace, root, finish } = await openTask(repo);

  expect(readFileSync(join(root, 'a.psd'), 'utf8')).toBe(pointer);
  expect(workspace.notes).toEqual([expect.stringContaining('1 file is in Git LFS')]);
  expect((await finish(`${TOUCH}; echo b > b.txt`)).changed).toEqual(['added b.txt']);
  expect(ran()).toBe(false);
});
