// A run's private folder. An empty file in it names the owning process, so that a later one can tell when it is dead.
import { createHash } from 'node:crypto';
import {
  lstat,
  mkdir,
  mkdtemp,
  readdir,
  readFile,
  readlink,
  realpath,
  rename,
  rmdir,
  utimes,
  writeFile,
} from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf, messageOf, VibeError } from '../core/errors.ts';
import { removeFolder, removeLargeFolders } from '../core/folders.ts';
import type { Environment } from '../core/settings/environment.ts';

const PREFIX = 'vibe-run-';
const HEARTBEAT_MS = 20_000;
/** An owner whose processes we cannot see, in another container or on another machine, is dead after this silence. */
const SILENCE_MS = 15 * 60_000;

export interface Scratch {
  readonly dir: string;
  /** Stops the heartbeat. What is still in the folder is then anybody's to remove. */
  release(): Promise<void>;
}

export function isScratchName(name: string): boolean {
  return name.startsWith(PREFIX);
}

export function defaultScratchRoot(env: Environment): string {
  return env.TMPDIR || tmpdir();
}

export async function createScratch(root: string): Promise<Scratch> {
  try {
    await mkdir(root, { recursive: true });
    const dir = await mkdtemp(join(await realpath(root), PREFIX));
    const owner = join(dir, await ownerName());
    await writeFile(owner, '');
    return hold(dir, owner);
  } catch (error) {
    throw new VibeError(
      'environment',
      `No folder could be made in ${root} (${messageOf(error)}). Set TMPDIR to a writable disk with room.`,
    );
  }
}

/** The owner's mark goes last, so that a removal which is itself cut short is taken up again. */
export async function removeScratch(dir: string): Promise<void> {
  const names = (await readdir(dir)).filter((name) => !name.startsWith('owner.'));
  await removeLargeFolders(...names.map((name) => join(dir, name)));
  await removeFolder(dir);
}

function hold(dir: string, owner: string): Scratch {
  const heartbeat = setInterval(() => void touch(owner).catch(() => {}), HEARTBEAT_MS).unref();
  return {
    dir,
    async release() {
      clearInterval(heartbeat);
      await rename(owner, join(dir, 'owner.none')).catch(() => {});
    },
  };
}

function touch(file: string): Promise<void> {
  return utimes(file, new Date(), new Date());
}

/** Takes over the folders of dead runs, one at a time. Of two processes that look at once, only one gets each. */
export async function* claimAbandoned(root: string): AsyncGenerator<Scratch> {
  const names = (await readdir(root).catch(() => [])).filter(isScratchName);
  for (const name of names) {
    const dir = join(await realpath(root), name);
    const mine = join(dir, await ownerName());
    // It may finish, or be claimed, at any moment while we look.
    const claimed = await claim(dir, mine).catch(() => false);
    if (claimed) yield hold(dir, mine);
  }
}

async function claim(dir: string, mine: string): Promise<boolean> {
  const stats = await lstat(dir);
  // In a shared temporary folder, another user's look-alike must not steer our cleanup.
  if (!stats.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) return false;
  const owner = (await readdir(dir)).find((entry) => entry.startsWith('owner.'));
  // A kill just before the mark was made, or just after it was removed, leaves an empty folder.
  if (owner === undefined && Date.now() - stats.mtimeMs > SILENCE_MS) await rmdir(dir);
  if (owner === undefined || (await isAlive(join(dir, owner), owner))) return false;
  await rename(join(dir, owner), mine);
  await touch(mine);
  return true;
}

async function isAlive(file: string, name: string): Promise<boolean> {
  const [, place, pid, started] = name.split('.');
  if (pid === undefined) return false;
  if (place !== (await placeName())) return Date.now() - (await lstat(file)).mtimeMs < SILENCE_MS;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (codeOf(error) === 'ESRCH') return false;
  }
  return started === (await startOf(Number(pid)));
}

async function ownerName(): Promise<string> {
  return `owner.${await placeName()}.${process.pid}.${await startOf(process.pid)}`;
}

/** Process ids mean something only within one machine and one namespace. */
async function placeName(): Promise<string> {
  const namespace = await readlink('/proc/self/ns/pid').catch(() => '');
  return createHash('sha256')
    .update(hostname() + namespace)
    .digest('hex')
    .slice(0, 12);
}

/** Tells a process from a later one that got its id, and from its own zombie, where the system lets us. */
async function startOf(pid: number): Promise<string> {
  const stat = await readFile(`/proc/${pid}/stat`, 'utf8').catch(() => '');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return fields[0] === 'Z' ? 'dead' : (fields[19] ?? '0');
}
