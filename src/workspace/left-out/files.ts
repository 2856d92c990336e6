// The content of files that could not be committed, so that a person can still put it in place.
import { lstat, mkdir, mkdtemp, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { diskSpace, removeFolder } from '../../core/folders.ts';
import { LIMITS } from '../../core/limits.ts';
import type { Saved } from '../../core/workspace.ts';
import { onDisk, readable } from '../raw-paths.ts';
import { purgeSecrets } from '../secret-scan.ts';
import { readUntrusted } from '../untrusted-files.ts';

export interface LeftOutFile {
  /** Raw. */
  readonly path: string;
  /** It has a filter that may encrypt it. */
  readonly confidential: boolean;
}

/** Left-out files, and the folder that has them. */
export interface LeftOutFiles {
  readonly root: string;
  readonly files: readonly LeftOutFile[];
}

export interface SaveRules {
  readonly secrets: readonly string[];
  readonly includeFiltered: boolean;
}

export const MOST_FILES = 1000;
export const HOLDS_SECRET = "it holds one of the run's secrets";
export const CONFIDENTIAL = 'its git filter may encrypt it, and this copy would be plain text';

/** Copies them to `target`, the first source of a path winning. Returns the raw paths that were copied. */
export async function copyLeftOut(sources: readonly LeftOutFiles[], target: string): Promise<Set<string>> {
  const copied = new Set<string>();
  // They are stored twice, and the commit's bundle needs room too.
  let room = Math.min(LIMITS.changedBytes, (await diskSpace(target)).free / 4);
  for (const { root, files } of sources) {
    for (const { path } of files) {
      if (copied.has(path) || copied.size === MOST_FILES) continue;
      const bytes = await readUntrusted(root, path, Math.min(room, LIMITS.fileBytes));
      if (!bytes) continue;
      try {
        await mkdir(onDisk(target, posix.dirname(path)), { recursive: true });
        await writeFile(onDisk(target, path), bytes);
      } catch {
        continue;
      }
      copied.add(path);
      room -= bytes.length;
    }
  }
  return copied;
}

/** They are scanned in `scratch`, so that a secret is never in `dir`, not even for a moment. */
export async function saveLeftOut(
  sources: readonly LeftOutFiles[],
  scratch: string,
  dir: string,
  rules: SaveRules,
): Promise<Saved> {
  const result: Saved = { saved: [], skipped: [] };
  const all = sources.flatMap(({ files }) => files);
  const withheld = new Set(
    all.filter(({ confidential }) => confidential && !rules.includeFiltered).map(({ path }) => path),
  );
  await removeFolder(dir);
  if (all.length === 0) return result;
  const staging = await mkdtemp(join(scratch, 'saving-'));
  try {
    const allowed = sources.map(({ root, files }) => ({
      root,
      files: files.filter(({ path }) => !withheld.has(path)),
    }));
    const copied = await copyLeftOut(allowed, staging);
    await purgeSecrets(staging, rules.secrets);
    const save = async (path: string): Promise<string | undefined> => {
      if (withheld.has(path)) return CONFIDENTIAL;
      if (!copied.has(path)) return 'it is too large, or is not a regular file';
      if (!(await lstat(onDisk(staging, path)).catch(() => undefined))) return HOLDS_SECRET;
      const bytes = await readUntrusted(staging, path, LIMITS.fileBytes);
      const failure = 'it could not be written';
      return bytes
        ? writePrivate(join(dir, portable(path)), bytes).then(
            () => undefined,
            () => failure,
          )
        : failure;
    };
    for (const path of new Set(all.map((file) => file.path))) {
      const reason = await save(path);
      if (reason === undefined) result.saved.push({ path: readable(path), file: portable(path) });
      else result.skipped.push({ path: readable(path), reason });
    }
    return result;
  } finally {
    await removeFolder(staging);
  }
}

export async function writePrivate(file: string, bytes: Buffer): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, bytes, { mode: 0o600 });
}

/** An artifact's upload passes over names that start with a dot, and fails on some characters. */
function portable(raw: string): string {
  const escape = (character: string): string =>
    `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
  const escaped = raw.replace(/[^ -~\x80-\xff]|[%"*:<>?\\|]|(?<=^|\/)\./g, escape);
  return readable(escaped).includes('\uFFFD') ? escaped.replace(/[\x80-\xff]/g, escape) : readable(escaped);
}
