import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';

/** `null` deletes a path. Text that begins with `#!` is executable. */
export type Files = Record<string, string | Buffer | null | { mode: string; content: string }>;

export interface Author {
  name: string;
  email: string;
}

export const PERSON: Author = { name: 'person', email: 'person@example.test' };

interface NewCommit {
  parents?: string[];
  files?: Files;
  message?: string;
  author?: Author;
}

export type BareRepository = ReturnType<typeof createBare>;

/** A bare repository whose commits are written directly, with no checkout. */
export function createBare(gitDir: string, defaultBranch = 'main') {
  mkdirSync(gitDir, { recursive: true });
  const base = { PATH: process.env.PATH, GIT_DIR: gitDir, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const git = (args: string[], input?: string | Buffer, env: Record<string, string> = {}): string =>
    execFileSync('git', args, { input, env: { ...base, ...env }, stdio: 'pipe', maxBuffer: 1 << 28 })
      .toString()
      .replace(/\n$/, '');
  git(['init', '--quiet', '--bare', '--template=', `--initial-branch=${defaultBranch}`]);

  const writeBlob = (content: string | Buffer) => git(['hash-object', '-w', '--stdin'], content);

  /** A `sha` of `null` deletes the path. */
  function writeTree(start: string | undefined, entries: { path: string; mode: string; sha: string | null }[]): string {
    const env = { GIT_INDEX_FILE: `${gitDir}/scratch-index` };
    git(['read-tree', start ?? '--empty'], undefined, env);
    const lines = entries.map(({ path, mode, sha }) => `${sha ? `${mode} ${sha}` : `0 ${'0'.repeat(40)}`}\t${path}\0`);
    git(['update-index', '-z', '--index-info'], lines.join(''), env);
    return git(['write-tree'], undefined, env);
  }

  function commitTree(tree: string, parents: string[], message: string, author: Author, committer = author): string {
    return git(['commit-tree', tree, ...parents.flatMap((parent) => ['-p', parent])], message, {
      GIT_AUTHOR_NAME: author.name,
      GIT_AUTHOR_EMAIL: author.email,
      GIT_COMMITTER_NAME: committer.name,
      GIT_COMMITTER_EMAIL: committer.email,
    });
  }

  /** Makes a commit and moves no branch. */
  function commit({ parents = [], files = {}, message = 'Change', author = PERSON }: NewCommit): string {
    const entries = Object.entries(files).map(([path, file]) => {
      if (file === null) return { path, mode: '0', sha: null };
      if (typeof file === 'string' || Buffer.isBuffer(file))
        return { path, mode: String(file).startsWith('#!') ? '100755' : '100644', sha: writeBlob(file) };
      return { path, mode: file.mode, sha: file.mode === '160000' ? file.content : writeBlob(file.content) };
    });
    return commitTree(writeTree(parents[0], entries), parents, `${message}\n`, author);
  }

  const branches = (): Record<string, string> =>
    Object.fromEntries(
      git(['for-each-ref', '--format=%(refname:lstrip=2) %(objectname)', 'refs/heads'])
        .split('\n')
        .filter(Boolean)
        .map((line) => line.split(' ')),
    );
  const tip = (branch: string): string | undefined => branches()[branch];
  const setBranch = (branch: string, sha: string | null) =>
    git(sha ? ['update-ref', `refs/heads/${branch}`, sha] : ['update-ref', '-d', `refs/heads/${branch}`]);

  /** Commits to a branch, as a push would. A new branch starts at the default one. */
  function push(branch: string, files: Files, options: Omit<NewCommit, 'files'> = {}): string {
    const parent = tip(branch) ?? tip(defaultBranch);
    const sha = commit({ parents: parent ? [parent] : [], files, ...options });
    setBranch(branch, sha);
    return sha;
  }

  const isAncestor = (ancestor: string, sha: string) => git(['rev-list', sha]).includes(ancestor);
  const read = (revision: string, path: string) => git(['cat-file', 'blob', `${revision}:${path}`]);
  const borrowFrom = (other: string) => writeFileSync(`${gitDir}/objects/info/alternates`, `${other}/objects\n`);

  return {
    gitDir,
    borrowFrom,
    git,
    writeBlob,
    writeTree,
    commitTree,
    commit,
    branches,
    tip,
    setBranch,
    push,
    isAncestor,
    read,
  };
}
