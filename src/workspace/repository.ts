import { mkdir, readFile, realpath, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { unlessMissing, VibeError } from '../core/errors.ts';
import type { Environment } from '../core/settings/environment.ts';
import { decodeText, decodeTextFile, refuseLarge } from '../core/text-file.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { createGit, type Git, IDENTITY, OFFLINE, records } from './git.ts';

/** A repository on the host: a checkout, or a bare one. */
export interface Repository {
  readonly git: Git;
  /** The git directory that all its worktrees share. */
  readonly commonDir: string;
  /** The checkout's folder. A bare repository has none. */
  readonly workTree?: string;
}

/** Finds the repository that holds `dir`, without running git in it. */
export async function findRepository(dir: string, env: Environment): Promise<Repository | undefined> {
  const start = await unlessMissing(realpath(dir));
  if (start === undefined) return undefined;
  for (let folder = start; ; folder = dirname(folder)) {
    const gitDir = await gitDirOf(folder);
    if (gitDir) return repositoryAt(gitDir, folder, env);
    if (await isGitDir(folder)) return repositoryAt(folder, undefined, env);
    if (folder === dirname(folder)) return undefined;
  }
}

export async function openRepository(dir: string, env: Environment): Promise<Repository> {
  const repository = await findRepository(dir, env);
  if (repository) return repository;
  throw new VibeError(
    'environment',
    `${resolve(dir)} is not a git repository. Run this inside one, or name one with --repo.`,
  );
}

/** Makes an empty bare repository, or opens the one that is there. */
export async function createBareRepository(dir: string, env: Environment): Promise<Repository> {
  await mkdir(dir, { recursive: true });
  const gitDir = await realpath(dir);
  const git = createGit({ gitDir, env });
  // Git 3 has other defaults. `adoptObjectFormat` relies on these.
  const variables = { GIT_DEFAULT_HASH: 'sha1', GIT_DEFAULT_REF_FORMAT: 'files' };
  if (!(await isGitDir(gitDir))) await git.run(['init', '--quiet', '--bare', '--template='], { variables });
  return { git, commonDir: gitDir };
}

/** Lets a bare repository that is still empty hold the object `id`. Only an id tells which hash the forge uses. */
export async function adoptObjectFormat(git: Git, id: string): Promise<void> {
  if (id.length !== 64 || git.place.workTree) return;
  if ((await git.run(['rev-parse', '--show-object-format'])) === 'sha256') return;
  // Objects of the other format could no longer be read.
  if (/^(count|in-pack): [1-9]/m.test(await git.run(['count-objects', '-v']))) return;
  await git.run(['config', 'core.repositoryformatversion', '1']);
  await git.run(['config', 'extensions.objectformat', 'sha256']);
}

/** The commit that a name stands for, if the repository has it. */
export async function resolveCommit({ git }: Pick<Repository, 'git'>, name: string): Promise<string | undefined> {
  const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${name}^{commit}`];
  const { status, stdout } = await git.attempt(args, OFFLINE);
  return status === 0 ? stdout.toString().trim() : undefined;
}

export async function isAncestor({ git }: Pick<Repository, 'git'>, ancestor: string, commit: string): Promise<boolean> {
  return (await git.attempt(['merge-base', '--is-ancestor', ancestor, commit], OFFLINE)).status === 0;
}

/** The newest first. Merges and the commits of bots, ours included, say nothing of how the people here write. */
export async function subjectsUpTo({ git }: Pick<Repository, 'git'>, commit: string): Promise<string[]> {
  const args = ['rev-list', '--no-merges', '--max-count=40', '--no-commit-header', '--format=%an%x09%s', commit];
  const lines = (await git.attempt(args, OFFLINE)).stdout.toString().split('\n');
  return lines.flatMap((line) => {
    const [author = '', subject] = line.split('\t', 2);
    return subject && !author.endsWith('[bot]') && author !== IDENTITY.name ? subject : [];
  });
}

export async function checkBranchName({ git }: Pick<Repository, 'git'>, branch: string): Promise<void> {
  const plausible = !branch.startsWith('-') && branch !== 'HEAD' && !branch.includes('\0');
  if (plausible && (await git.attempt(['check-ref-format', `refs/heads/${branch}`])).status === 0) return;
  throw new VibeError(
    'settings',
    `${JSON.stringify(branch)} is not a valid branch name. Choose one that git check-ref-format accepts.`,
  );
}

/** A settings or prompt file from a commit. Links inside the repository are followed. */
export async function readTextAt(
  { git }: Pick<Repository, 'git'>,
  commit: string,
  path: string,
): Promise<string | undefined> {
  const blob = await findBlob(git, commit, path.replace(/^\.\//, ''));
  if (!blob) return undefined;
  refuseLarge(blob.size, path);
  return decodeTextFile(await git.bytes(['cat-file', 'blob', blob.id]), path);
}

/** Above this a file is no manifest or instruction, and is read as absent. */
const LARGEST_READ = 16 * 1024 * 1024;

export async function filesAt({ git }: Pick<Repository, 'git'>, commit: string): Promise<RepositoryFiles> {
  const entries = records(await git.run(['ls-tree', '-r', '-z', '--full-tree', commit]));
  const pathOf = (entry: string): string => entry.slice(entry.indexOf('\t') + 1);
  const paths = entries.map(pathOf);
  const known = new Set(paths);
  return {
    paths,
    executables: entries.filter((entry) => entry.startsWith('100755')).map(pathOf),
    entries: () =>
      entries.map((entry) => {
        const [mode = '', , id = ''] = entry.split(/[ \t]/, 3);
        return { path: pathOf(entry), mode, id };
      }),
    async read(path) {
      const blob = known.has(path) ? await findBlob(git, commit, path) : undefined;
      if (!blob || blob.size > LARGEST_READ) return undefined;
      return decodeText(await git.bytes(['cat-file', 'blob', blob.id]));
    },
  };
}

async function findBlob(git: Git, commit: string, path: string): Promise<{ id: string; size: number } | undefined> {
  if (path.includes('\n') || path.startsWith('../')) return undefined;
  const answer = await git.run(['cat-file', '--batch-check', '--follow-symlinks'], { input: `${commit}:${path}\n` });
  const [, id, size] = /^([0-9a-f]+) blob (\d+)$/.exec(answer) ?? [];
  return id ? { id, size: Number(size) } : undefined;
}

async function gitDirOf(folder: string): Promise<string | undefined> {
  const entry = join(folder, '.git');
  const stats = await unlessMissing(stat(entry));
  if (stats?.isDirectory()) return (await isGitDir(entry)) ? realpath(entry) : undefined;
  const target = stats?.isFile() ? /^gitdir: (.+)/.exec(await readFile(entry, 'utf8'))?.[1] : undefined;
  return target ? unlessMissing(realpath(resolve(folder, target))) : undefined;
}

async function isGitDir(folder: string): Promise<boolean> {
  const parts = await Promise.all(['HEAD', 'objects', 'refs'].map((name) => unlessMissing(stat(join(folder, name)))));
  return parts.every((part) => part !== undefined);
}

async function repositoryAt(gitDir: string, workTree: string | undefined, env: Environment): Promise<Repository> {
  const common = await unlessMissing(readFile(join(gitDir, 'commondir'), 'utf8'));
  return { git: createGit({ gitDir, workTree, env }), commonDir: resolve(gitDir, common?.trim() ?? '.'), workTree };
}
