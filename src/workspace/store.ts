import { copyFile, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { unlessMissing } from '../core/errors.ts';
import { BUNDLE_REF } from '../core/proposal.ts';
import { createGit, type Git, IDENTITY } from './git.ts';
import type { Repository } from './repository.ts';

/**
 * A run's private git directory. It borrows the repository's objects and reads none of its configuration, so no
 * attribute that an agent writes can name a filter, diff or merge driver that exists.
 */
export interface Store {
  readonly dir: string;
  readonly git: Git;
  /** Git on one worktree, with an index of its own. */
  gitFor(root: string, index: string): Git;
}

/** Files keep their bytes on the way out of git and back in: no line ending or encoding is converted. */
const NO_CONVERSION = '* -text -ident -working-tree-encoding\n';

/** The settings of every git directory that we make. */
export function plainConfig(commit: string): string {
  const sha256 = commit.length === 64;
  const posix = process.platform !== 'win32';
  return [
    `[core]\n\trepositoryformatversion = ${sha256 ? 1 : 0}\n\tbare = false\n\tfilemode = ${posix}\n\tsymlinks = ${posix}\n`,
    sha256 ? '[extensions]\n\tobjectformat = sha256\n' : '',
    `[user]\n\tname = ${IDENTITY.name}\n\temail = ${IDENTITY.email}\n`,
  ].join('');
}

/** Lays out a git directory by hand, which is quicker than `git init` and brings no template along. */
export async function layOutGitDir(dir: string, commit: string, shallowFrom: string): Promise<void> {
  await Promise.all(['objects/info', 'refs', 'info'].map((name) => mkdir(join(dir, name), { recursive: true })));
  await Promise.all([
    writeFile(join(dir, 'HEAD'), `${commit}\n`),
    writeFile(join(dir, 'config'), plainConfig(commit)),
    writeFile(join(dir, 'info/attributes'), NO_CONVERSION),
    unlessMissing(copyFile(join(shallowFrom, 'shallow'), join(dir, 'shallow'))),
  ]);
}

export function openStore(dir: string, repository: Repository): Store {
  const env = repository.git.place.env;
  const variables = { GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(repository.commonDir, 'objects')) };
  return {
    dir,
    git: createGit({ gitDir: dir, env, variables }),
    gitFor: (workTree, index) =>
      createGit({ gitDir: dir, workTree, env, variables: { ...variables, GIT_INDEX_FILE: index } }),
  };
}

export async function writeBundle({ git }: Store, base: string, commit: string, file: string): Promise<void> {
  await git.run(['update-ref', BUNDLE_REF, commit]);
  // With bitmaps git leaves out whatever the base's history holds, such as reverted content. A shallow reader lacks that.
  const config = [['pack.useBitmaps', 'false'] as const];
  await git.run(['bundle', 'create', '--quiet', resolve(file), BUNDLE_REF, `^${base}`], { config });
}

/** A fetch into a shallow repository may have added commits whose parents are missing. */
export async function followShallow({ dir }: Store, { commonDir }: Repository): Promise<void> {
  const read = async (folder: string): Promise<string[]> =>
    (await unlessMissing(readFile(join(folder, 'shallow'), 'utf8')))?.split(/(?<=\n)/) ?? [];
  const ends = new Set([...(await read(dir)), ...(await read(commonDir))]);
  if (ends.size > 0) await writeFile(join(dir, 'shallow'), [...ends].join(''));
}
