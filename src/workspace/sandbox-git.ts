// The git directory that commands see. It holds no credential, and the host never runs git on it.
import { copyFile, lstat, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unlessMissing } from '../core/errors.ts';
import { removeFolder } from '../core/folders.ts';
import { LIMITS } from '../core/limits.ts';
import type { Remark } from '../core/report.ts';
import { listConfig } from './guard/config-files.ts';
import { layOutGitDir, plainConfig, type Store } from './store.ts';

export interface View {
  readonly dir: string;
  readonly head: string;
  readonly branch: string;
  readonly index: string;
}

/** The runner adds `objects/info/alternates`, since only it knows where the sandbox will find the objects. */
export async function buildSandboxGit(store: Store, { dir, head, branch, index }: View): Promise<void> {
  // An empty folder stays, since a container that was started ahead may have it mounted.
  if ((await readdir(dir).catch(() => undefined))?.length !== 0) await removeFolder(dir);
  await layOutGitDir(dir, head, store.dir);
  const ref = join(dir, 'refs/heads', branch);
  await mkdir(dirname(ref), { recursive: true });
  await Promise.all([
    writeFile(ref, `${head}\n`),
    writeFile(join(dir, 'HEAD'), `ref: refs/heads/${branch}\n`),
    copyFile(index, join(dir, 'index')),
    unlessMissing(copyFile(join(store.dir, 'info/exclude'), join(dir, 'info/exclude'))),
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
