import { readdir, realpath, stat } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, parse, posix } from 'node:path';
import { unlessMissing, VibeError } from '../../core/errors.ts';
import { isWithin } from '../../core/folders.ts';
import type { Environment } from '../../core/settings/environment.ts';

export interface Mount {
  readonly source: string;
  readonly target: string;
  readonly writable: boolean;
  /** The run made it, so it may be given an SELinux label. Labelling a user's folder can lock its owner out. */
  readonly own?: boolean;
}

const RESERVED_TARGETS = ['/proc', '/sys', '/dev', '/tmp', '/workspace', '/vibe'];
const KERNEL_FOLDERS = ['/proc', '/sys', '/dev'];

/** `guarded` are the host folders that no sandbox may write: git directories, `.vibe`, and the run's own. */
export async function parseMounts(
  lines: readonly string[],
  guarded: readonly string[],
  env: Environment,
): Promise<Mount[]> {
  const mounts: Mount[] = [];
  for (const line of lines) {
    const refuse = (problem: string): VibeError =>
      new VibeError('settings', `The mount ${line} is refused: ${problem}.`);
    const [, given, place, mode = 'ro'] = /^((?:[A-Za-z]:(?=\\))?[^:]+):([^:]+)(?::(ro|rw))?$/i.exec(line) ?? [];
    if (given === undefined || place === undefined)
      throw refuse('write it as SOURCE:TARGET, with :rw after it to allow writing');
    const source = await unlessMissing(realpath(given.replace(/^~(?=\/)/, homedir())));
    if (source === undefined) throw refuse('its source does not exist; create it, or correct the path');
    const mount = {
      source,
      target: posix.normalize(place).replace(/(?<=.)\/$/, ''),
      writable: mode.toLowerCase() === 'rw',
    };
    const problem = targetProblem(mount.target, mounts) ?? (await sourceProblem(mount, guarded, env));
    if (problem) throw refuse(problem);
    mounts.push(mount);
  }
  return mounts;
}

function targetProblem(target: string, earlier: readonly Mount[]): string | undefined {
  if (!target.startsWith('/')) return 'its target is relative; give an absolute path';
  if (earlier.some((mount) => mount.target === target)) return 'its target is repeated; give each mount its own';
  const reserved = target === '/' || RESERVED_TARGETS.some((folder) => `${target}/`.startsWith(`${folder}/`));
  return reserved ? `its target is reserved; choose one outside ${RESERVED_TARGETS.join(', ')}` : undefined;
}

async function sourceProblem(
  { source, writable }: Mount,
  guarded: readonly string[],
  env: Environment,
): Promise<string | undefined> {
  const narrower = 'mount a narrower folder';
  if (source === parse(source).root) return `its source is the whole file system; ${narrower}`;
  if (KERNEL_FOLDERS.some((folder) => isWithin(source, folder)))
    return "its source exposes the host's kernel and processes; remove it";
  const stats = await stat(source);
  if (!stats.isFile() && !stats.isDirectory())
    return 'its source is a socket or a device, which leads out of the sandbox; remove it';
  const sockets = await Promise.all(
    engineSockets(env).map((socket) => unlessMissing(realpath(socket)).catch(() => undefined)),
  );
  if (
    source === '/run' ||
    sockets.some((socket) => socket && isWithin(socket, source)) ||
    (stats.isDirectory() && (await holdsSocket(source)))
  ) {
    return `its source holds a socket, and an engine's socket gives control of the host; ${narrower}`;
  }
  const overlaps =
    guarded.some((folder) => isWithin(source, folder) || isWithin(folder, source)) ||
    /[\\/]\.(git|vibe)([\\/]|$)/i.test(source);
  return writable && overlaps
    ? `it is writable and overlaps .git, .vibe or the run's own folder; drop :rw, or ${narrower}`
    : undefined;
}

function engineSockets(env: Environment): string[] {
  const named = [env.DOCKER_HOST, env.CONTAINER_HOST].flatMap((host) =>
    host?.startsWith('unix://') ? [host.slice(7)] : [],
  );
  const runtime = ['/run', '/var/run', env.XDG_RUNTIME_DIR ?? '/run', join(homedir(), '.docker/run')];
  const names = ['docker.sock', 'podman/podman.sock', 'containerd/containerd.sock', 'crio/crio.sock'];
  return [...named, ...runtime.flatMap((folder) => names.map((name) => join(folder, name)))];
}

/** Finds a socket in an unusual place. It looks three levels down, since a package cache can hold millions of files. */
async function holdsSocket(folder: string, depth = 3): Promise<boolean> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
  if (entries.some((entry) => entry.isSocket())) return true;
  for (const entry of depth > 1 ? entries : []) {
    if (entry.isDirectory() && (await holdsSocket(join(folder, entry.name), depth - 1))) return true;
  }
  return false;
}
