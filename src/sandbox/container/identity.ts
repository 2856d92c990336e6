import { messageOf, VibeError } from '../../core/errors.ts';
import { requireSuccess, runProgramFast } from '../../core/process.ts';
import type { Engine } from '../engine.ts';
import type { User } from '../validate.ts';

/** The id that images conventionally keep for "not root". No account on the host has it. */
export const NOT_ROOT: User = { uid: 65532, gid: 65532 };

/** Who commands run as, chosen so that the host can read, commit and remove every file that they write. */
export interface Identity {
  readonly flags: readonly string[];
  /** As the container sees it. */
  readonly uid: number;
  readonly gid: number;
  /** Set when we are root: the folders are then handed to this user first. */
  readonly owner?: User;
}

export function asUser({ uid, gid }: User, ...flags: string[]): Identity {
  return { uid, gid, flags: [...flags, `--user=${uid}:${gid}`] };
}

export function identityFor(engine: Pick<Engine, 'name' | 'rootless'>, wanted: User | undefined, host: User): Identity {
  if (engine.rootless && engine.name === 'podman') {
    const mapping = wanted ? `:uid=${wanted.uid},gid=${wanted.gid}` : '';
    return asUser(wanted ?? host, `--userns=keep-id${mapping}`);
  }
  // Rootless docker maps only the container's root to the user who owns the files.
  if (engine.rootless) return asUser(wanted ?? { uid: 0, gid: 0 });
  if (host.uid !== 0) return asUser(wanted ?? host);
  return { ...asUser(wanted ?? NOT_ROOT), owner: wanted ?? NOT_ROOT };
}

export function hostUser(): User {
  return { uid: process.getuid?.() ?? NOT_ROOT.uid, gid: process.getgid?.() ?? NOT_ROOT.gid };
}

/** `-h` and `-P` keep it from following a link out of the folders. */
export async function changeOwner(folders: readonly string[], { uid, gid }: User): Promise<void> {
  try {
    requireSuccess(await runProgramFast('chown', ['-hRP', `${uid}:${gid}`, ...folders]));
  } catch (error) {
    throw new VibeError(
      'environment',
      `The worktree could not be handed to user ${uid} (${messageOf(error)}). Set TMPDIR to a local disk.`,
    );
  }
}
