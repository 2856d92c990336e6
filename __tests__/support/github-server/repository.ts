import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync } from 'node:zlib';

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

/** A bare repository. Its loose objects and refs are written as files, since starting git is most of a test's time. */
export function createBare(gitDir: string, defaultBranch = 'main', objectFormat = 'sha1') {
  const write = (path: string, content: string | Buffer) => {
    mkdirSync(dirname(join(gitDir, path)), { recursive: true });
    writeFileSync(join(gitDir, path), content);
  };
  for (const folder of ['objects', 'refs/heads']) mkdirSync(join(gitDir, folder), { recursive: true });
  write('HEAD', `ref: refs/heads/${defaultBranch}\n`);
  const format =
    objectFormat === 'sha1' ? '' : `repositoryformatversion = 1\n[extensions]\nobjectformat = ${objectFormat}\n`;
  write('config', `[core]\nbare = true\n${format}[gc]\nauto = 0\n[receive]\nautogc = false\n`);
  const base = { PATH: process.env.PATH, GIT_DIR: gitDir, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  const git = (args: string[], input?: string | Buffer, env: Record<string, string> = {}): string =>
    execFileSync('git', args, { input, env: { ...base, ...env }, stdio: 'pipe', maxBuffer: 1 << 28 })
      .toString()
      .replace(/\n$/, '');

  function writeObject(type: string, content: string | Buffer): string {
    const object = Buffer.concat([Buffer.from(`${type} ${Buffer.byteLength(content)}\0`), Buffer.from(content)]);
    const sha = createHash(objectFormat).update(object).digest('hex');
    const path = `objects/${sha.slice(0, 2)}/${sha.slice(2)}`;
    if (!existsSync(join(gitDir, path))) write(path, deflateSync(object));
    return sha;
  }
  const writeBlob = (content: string | Buffer) => writeObject('blob', content);

  /** A `sha` of `null` deletes the path. */
  function writeTree(start: string | undefined, entries: { path: string; mode: string; sha: string | null }[]): string {
    const env = { GIT_INDEX_FILE: `${gitDir}/scratch-index` };
    git(['read-tree', start ?? '--empty'], undefined, env);
    const lines = entries.map(({ path, mode, sha }) => `${sha ? `${mode} ${sha}` : `0 ${'0'.repeat(40)}`}\t${path}\0`);
    git(['update-index', '-z', '--index-info'], lines.join(''), env);
    return git(['write-tree'], undefined, env);
  }

  function commitTree(tree: string, parents: string[], message: string, author: Author, committer = author): string {
    const stamp = ({ name, email }: Author) => `${name} <${email}> ${Math.floor(Date.now() / 1000)} +0000`;
    const headers = [`tree ${tree}`, ...parents.map((parent) => `parent ${parent}`)];
    return writeObject(
      'commit',
      `${headers.join('\n')}\nauthor ${stamp(author)}\ncommitter ${stamp(committer)}\n\n${message}`,
    );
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

  const heads = join(gitDir, 'refs/heads');
  const branches = (): Record<string, string> =>
    Object.fromEntries(
      readdirSync(heads, { recursive: true, encoding: 'utf8' })
        .filter((name) => !name.endsWith('.lock') && statSync(join(heads, name), { throwIfNoEntry: false })?.isFile())
        .map((name) => [name, readFileSync(join(heads, name), 'utf8').trim()]),
    );
  const tip = (branch: string): string | undefined => branches()[branch];
  const setBranch = (branch: string, sha: string | null) =>
    sha ? write(`refs/heads/${branch}`, `${sha}\n`) : rmSync(join(heads, branch), { force: true });

  /** Commits to a branch, as a push would. A new branch starts at the default one. */
  function push(branch: string, files: Files, options: Omit<NewCommit, 'files'> = {}): string {
    const parent = tip(branch) ?? tip(defaultBranch);
    const sha = commit({ parents: parent ? [parent] : [], files, ...options });
    setBranch(branch, sha);
    return sha;
  }

  const isAncestor = (ancestor: string, sha: string) => git(['rev-list', sha]).includes(ancestor);
  const read = (revision: string, path: string) => git(['cat-file', 'blob', `${revision}:${path}`]);
  const borrowFrom = (other: string) => write('objects/info/alternates', `${other}/objects\n`);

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
