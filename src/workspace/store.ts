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

/** Attributes under which a file keeps its bytes. Our git directories give them to every path; see `converting`. */
export const NO_CONVERSION = '-text -ident -working-tree-encoding';

/** The repository's `shallow` as it was last seen. The store's own changes when history is fetched. */
const ENDS_SEEN = 'shallow-of-repository';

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
    writeFile(join(dir, 'info/attributes'), `* ${NO_CONVERSION}\n`),
    unlessMissing(copyFile(join(shallowFrom, 'shallow'), join(dir, 'shallow'))),
  ]);
}

/** A git directory on which `converting` can be used. */
export async function layOutStore(dir: string, commit: string, shallowFrom: string): Promise<void> {
  await Promise.all([layOutGitDir(dir, commit, shallowFrom), layOutConverting(dir, commit)]);
  await unlessMissing(copyFile(join(dir, 'shallow'), join(dir, ENDS_SEEN)));
}

/** Leaves alone what is there, since the disk may be full. */
export async function layOutConverting(dir: string, commit: string): Promise<void> {
  const inner = join(dir, 'converting');
  if ((await mkdir(join(inner, 'refs'), { recursive: true })) === undefined) return;
  await Promise.all([
    writeFile(join(inner, 'HEAD'), `${commit}\n`),
    // The sandbox is Linux, whatever the host is.
    writeFile(join(inner, 'config'), `${plainConfig(commit)}[core]\n\teol = lf\n`),
  ]);
}

/**
 * The same objects, index and worktree, with git's built-in conversions on: line endings, `ident` and encodings. It
 * knows no driver either.
 */
export function converting({ place }: Git): Git {
  const variables = { ...place.variables, GIT_OBJECT_DIRECTORY: join(place.gitDir, 'objects') };
  return createGit({ ...place, gitDir: join(place.gitDir, 'converting'), variables });
}

/** `email` is the address in the commits that are made here. */
export function openStore(dir: string, repository: Repository, email: string = IDENTITY.email): Store {
  const env = repository.git.place.env;
  const variables = {
    GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(join(repository.commonDir, 'objects')),
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_EMAIL: email,
  };
  return {
    dir,
    git: createGit({ gitDir: dir, env, variables }),
    gitFor: (workTree, index) =>
      createGit({ gitDir: dir, workTree, env, variables: { ...variables, GIT_INDEX_FILE: index } }),
  };
}

/** The bundle leaves out the history of `base`, and of `merged`, which is on the base branch. */
export async function writeBundle({ git }: Store, base: string, commit: string, file: string, merged = base) {
  await git.run(['update-ref', BUNDLE_REF, commit]);
  // With bitmaps git leaves out whatever the base's history holds, such as reverted content. A shallow reader lacks that.
  const config = [['pack.useBitmaps', 'false'] as const];
  await git.run(['bundle', 'create', '--quiet', resolve(file), BUNDLE_REF, `^${base}`, `^${merged}`], { config });
}

/** The commits whose parents a git directory lacks. */
export async function shallowEnds(gitDir: string, file = 'shallow'): Promise<string[]> {
  return (await unlessMissing(readFile(join(gitDir, file), 'utf8')))?.match(/\S+/g) ?? [];
}

/** A fetch into a shallow repository may have added commits whose parents are missing. */
export async function followShallow({ dir }: Store, { commonDir }: Repository): Promise<void> {
  const [own, seen, now] = await Promise.all([shallowEnds(dir), shallowEnds(dir, ENDS_SEEN), shallowEnds(commonDir)]);
  const added = now.filter((end) => !seen.includes(end));
  if (added.length === 0) return;
  await writeFile(join(dir, 'shallow'), `${[...new Set([...own, ...added])].join('\n')}\n`);
  await writeFile(join(dir, ENDS_SEEN), `${now.join('\n')}\n`);
}
