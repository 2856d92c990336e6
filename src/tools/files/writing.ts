import { randomBytes } from 'node:crypto';
import * as fs from 'node:fs';
import { codeOf } from '../../core/errors.ts';
import { mebibytes } from '../../core/limits.ts';
import { ToolFailure } from '../failure.ts';
import type { ResolvedPath } from './containment.ts';
import { closing, type Folder, openFolder } from './folder.ts';
import { openEntry, requireRegular } from './reading.ts';
import { withToolErrors } from './system-errors.ts';

/** A file is changed in memory, at several times its size. */
const LARGEST_FILE = 16 * 1024 * 1024;

const { O_CREAT, O_EXCL, O_WRONLY } = fs.constants;

type Owner = Pick<fs.Stats, 'uid' | 'gid'>;

/** Gets a file's bytes, or `undefined` if it is new, and gives the bytes to write with what to tell the model. */
export type Change = (old: Buffer | undefined) => { readonly bytes: Buffer; readonly message: string };

/** Replaces a file in one step, so that a failure leaves the old content. */
export function changeFile(resolved: ResolvedPath, { makeFolders }: { makeFolders: boolean }, change: Change): string {
  const { base, parts, shown } = resolved;
  const name = parts.at(-1) ?? '.';
  return withToolErrors(shown, () => {
    const rootOwner = fs.statSync(base);
    const step = makeFolders ? (parent: Folder, child: string) => enterOrMake(parent, child, rootOwner) : undefined;
    return closing(openFolder(base, parts.slice(0, -1), step), (folder) => {
      const old = readExisting(folder, name, shown);
      const { bytes, message } = change(old?.bytes);
      replace(folder, name, bytes, old?.stats ?? rootOwner, old?.stats.mode);
      return message;
    });
  });
}

function readExisting(folder: Folder, name: string, shown: string): { bytes: Buffer; stats: fs.Stats } | undefined {
  const found = fs.lstatSync(folder.entry(name), { throwIfNoEntry: false });
  if (!found) return undefined;
  requireRegular(found, shown);
  return closing(openEntry(folder, name, shown), (file) => {
    if (file.stats.size <= LARGEST_FILE) return { bytes: file.read(0, LARGEST_FILE), stats: file.stats };
    throw new ToolFailure(`${shown} is over ${mebibytes(LARGEST_FILE)}. Change it with a command, such as sed.`);
  });
}

/** A rename also replaces a link that appeared meanwhile, and a hard link, instead of writing through it. */
function replace(folder: Folder, name: string, bytes: Buffer, owner: Owner, mode: number | undefined): void {
  const temporary = `.vibe-${randomBytes(8).toString('hex')}.tmp`;
  const fd = folder.open(temporary, O_WRONLY | O_CREAT | O_EXCL, mode === undefined ? 0o666 : 0o600);
  try {
    closing({ close: () => fs.closeSync(fd) }, () => {
      fs.writeFileSync(fd, bytes);
      setOwner(fd, owner);
      if (mode !== undefined) fs.fchmodSync(fd, mode & 0o7777);
    });
    fs.renameSync(folder.entry(temporary), folder.entry(name));
  } catch (error) {
    try {
      fs.unlinkSync(folder.entry(temporary));
    } catch {
      // The first failure is the one to report.
    }
    throw error;
  }
}

function enterOrMake(parent: Folder, name: string, owner: Owner): Folder {
  try {
    return parent.enter(name);
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
  }
  fs.mkdirSync(parent.entry(name));
  const folder = parent.enter(name);
  try {
    if (folder.fd !== undefined) setOwner(folder.fd, owner);
    else if (isRoot()) fs.lchownSync(folder.entry('.'), owner.uid, owner.gid);
    return folder;
  } catch (error) {
    folder.close();
    throw error;
  }
}

/** What root creates, the container's user could not change. Any other user may keep a group, but cannot change the owner. */
function setOwner(fd: number, { uid, gid }: Owner): void {
  const now = fs.fstatSync(fd);
  if (now.uid === uid && now.gid === gid) return;
  if (isRoot()) fs.fchownSync(fd, uid, gid);
  else if (process.getgroups?.().includes(gid)) fs.fchownSync(fd, now.uid, gid);
}

function isRoot(): boolean {
  return process.geteuid?.() === 0;
}
