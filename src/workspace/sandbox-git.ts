// The git directory that commands see. It holds no credential, and the host never runs git on it.
import { copyFile, lstat, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeDurably } from '../core/durable.ts';
import { unlessMissing } from '../core/errors.ts';
import { removeFolder } from '../core/folders.ts';
import { LIMITS } from '../core/limits.ts';
import type { Remark } from '../core/report.ts';
import type { CheckedOut } from './conversion/check-out.ts';
import { showConversions } from './conversion/sandbox-view.ts';
import type { Git } from './git.ts';
import { listConfig } from './guard/config-files.ts';
import type { History } from './history/history.ts';
import { lines, makeObjectFolder, packHistory } from './history/packs.ts';
import { layOutGitDir, plainConfig, type Store } from './store.ts';

export interface View {
  readonly dir: string;
  readonly head: string;
  readonly branch: string;
  readonly index: string;
  /** Host git on the worktree and that index. */
  readonly git: Git;
  readonly checkedOut: CheckedOut | undefined;
  /** Where `Shown` is recorded, out of the sandbox's reach. */
  readonly record: string;
}

/** What a sandbox was given, by which its own stashes and branches are later told apart and read. */
export interface Shown {
  readonly head: string;
  readonly base: string;
  readonly objects: readonly string[];
}

export async function readShown(record: string): Promise<Shown | undefined> {
  const text = await unlessMissing(readFile(record, 'utf8'));
  return text === undefined ? undefined : (JSON.parse(text) as Shown);
}

/** The runner adds `objects/info/alternates`, since only it knows where the sandbox will find the objects. */
export async function buildSandboxGit(store: Store, history: History, view: View): Promise<void> {
  const { dir, head, branch, index, record } = view;
  await rm(record, { force: true });
  // An empty folder stays, since a container that was started ahead may have it mounted.
  if ((await readdir(dir).catch(() => undefined))?.length !== 0) await removeFolder(dir);
  await layOutGitDir(dir, head, store.dir);
  const ref = join(dir, 'refs/heads', branch);
  await mkdir(dirname(ref), { recursive: true });
  await makeObjectFolder(join(dir, 'objects'));
  await Promise.all([
    // The private store also holds other subtasks' work, so each sandbox gets its own copy of what its head adds.
    packHistory(store.git, join(dir, 'objects'), { commits: [head], except: history.commits }),
    writeFile(join(dir, 'packed-refs'), packedRefs(history, branch)),
    writeFile(ref, `${head}\n`),
    writeFile(join(dir, 'HEAD'), `ref: refs/heads/${branch}\n`),
    showConversions(view.git, index, view.checkedOut, dir),
    unlessMissing(copyFile(join(store.dir, 'info/exclude'), join(dir, 'info/exclude'))),
  ]);
  const shown: Shown = { head, base: history.request.base, objects: history.folders };
  await writeDurably(record, JSON.stringify(shown));
}

const NO_BRANCH = /^(|HEAD|@|[0-9a-f]{40,64})$|[\p{Cc} ~^:?*[\\]|\.\.|@\{|(^|\/)[./]|(\.lock|\/|\.)$/u;

/** The tags, and the base branch under both of the names that scripts use for it. */
function packedRefs({ request: { base, baseBranch }, tags }: History, branch: string): Buffer {
  // A local run's base can also be a remote's branch, a tag or any revision.
  const name = baseBranch.replace(/^origin\//, '');
  const isBranch = !NO_BRANCH.test(name) && !tags.some(({ ref }) => ref === `refs/tags/${name}`);
  const collides = `${branch}/`.startsWith(`${name}/`) || name.startsWith(`${branch}/`);
  const places = isBranch ? [...(collides ? [] : ['heads']), 'remotes/origin'] : [];
  return Buffer.concat([
    Buffer.from(lines(places.map((place) => `${base} refs/${place}/${name}`))),
    Buffer.from(lines(tags.map(({ id, ref }) => `${id} ${ref}`)), 'latin1'),
  ]);
}

/** The configuration and hooks that were written there. They die with the directory; the reviewer is still told. */
export async function inspectSandboxGit(store: Store, { dir, head }: View): Promise<Remark[]> {
  try {
    const hooks = await unlessMissing(lstat(join(dir, 'hooks')));
    const names = hooks?.isDirectory() ? await readdir(join(dir, 'hooks')) : [];
    return [
      ...(await configRemarks(store, join(dir, 'config'), plainConfig(head))),
      ...(hooks?.isSymbolicLink() ? [{ path: '.git/hooks', reason: 'replaced by a link' }] : []),
      ...names
        .filter((name) => !name.endsWith('.sample'))
        .slice(0, 100)
        .map((name) => ({ path: `.git/hooks/${name}`, reason: 'hook written' })),
    ];
  } catch {
    return [{ path: '.git', reason: 'changed so that it cannot be read' }];
  }
}

async function configRemarks(store: Store, file: string, original: string): Promise<Remark[]> {
  const stats = await unlessMissing(lstat(file));
  if (!stats) return [];
  if (!stats.isFile() || stats.size > LIMITS.configBytes) return [{ path: '.git/config', reason: 'replaced' }];
  const written = await readFile(file, 'utf8');
  if (written === original) return [];
  const [before, after] = await Promise.all([listConfig(store.git, original), listConfig(store.git, written)]);
  const keys = [...after.keys()].filter((key) => before.get(key)?.join('\n') !== after.get(key)?.join('\n'));
  return keys.slice(0, 100).map((key) => ({ path: '.git/config', reason: `${key} set` }));
}
