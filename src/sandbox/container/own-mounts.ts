// What every container is given of the run's own folders and the task's objects.
import { chmod, constants, mkdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../../core/errors.ts';
import type { Emit } from '../../core/events.ts';
import { SANDBOX_HOME, type SandboxSpec, WORKSPACE } from '../../core/runner.ts';
import type { User } from '../validate.ts';
import type { Mount } from './mounts.ts';

const SANDBOX_GIT = '/vibe/git';
const POINTER = 'pointer';

const objectsTarget = (index: number): string => `/vibe/objects/${index}`;

/** The built-in workspace makes its objects readable. Another's may be shared, so they cannot be handed over. */
export async function warnOfUnreadableObjects({ git }: SandboxSpec, user: User, emit: Emit): Promise<void> {
  for (const folder of git?.objects ?? []) {
    const { mode, uid, gid } = await stat(folder);
    if (uid === user.uid || mode & (gid === user.gid ? 0o040 : 0o004)) continue;
    const text = `git will fail in the container, whose user ${user.uid} cannot read ${folder}. Clone and run with umask 022.`;
    return emit({ type: 'notice', level: 'warning', text });
  }
}

/** The real `.git` is never mounted: its configuration can hold the checkout's token. Nor are its objects. */
export async function ownMounts({ root, home, git, writable }: SandboxSpec, scratch: string): Promise<Mount[]> {
  const mounts: Mount[] = [
    { source: root, target: WORKSPACE, writable },
    { source: home, target: SANDBOX_HOME, writable: true },
  ];
  if (!git) return mounts;
  const [pointer, empty] = [join(scratch, POINTER), join(scratch, 'empty')];
  // Never emptied or replaced, since containers of this run may have it mounted.
  await writeFile(pointer, `gitdir: ${SANDBOX_GIT}\n`, { flag: constants.O_WRONLY | constants.O_CREAT });
  await chmod(pointer, 0o644);
  mounts.push(
    { source: pointer, target: `${WORKSPACE}/.git`, writable: false },
    { source: git.dir, target: SANDBOX_GIT, writable },
  );

  for (const [index, source] of git.objects.entries()) {
    const target = objectsTarget(index);
    mounts.push({ source, target, writable: false });
    // A store's own alternates name host paths. What they point to is mounted beside it already.
    if (!(await unlessMissing(stat(join(source, 'info/alternates'))))) continue;
    await mkdir(empty, { recursive: true });
    mounts.push({ source: empty, target: `${target}/info`, writable: false });
  }
  return mounts;
}

/** Tells the throwaway git directory where the container will find the objects. */
export async function writeAlternates({ git }: SandboxSpec): Promise<void> {
  if (!git) return;
  await writeFile(
    join(git.dir, 'objects/info/alternates'),
    git.objects.map((_, index) => `${objectsTarget(index)}\n`).join(''),
  );
}

/** What the container's user must own. Git refuses a repository whose pointer belongs to somebody else. */
export function ownFolders({ root, home, git }: SandboxSpec, scratch: string): string[] {
  return [root, home, ...(git ? [git.dir, join(scratch, POINTER)] : [])];
}
