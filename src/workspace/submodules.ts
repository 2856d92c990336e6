import { createHash } from 'node:crypto';
import { cp, lstat, realpath } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { unlessMissing } from '../core/errors.ts';
import type { Git } from './git.ts';
import { onDisk, rawPaths, readable } from './raw-paths.ts';
import { walk } from './walk.ts';

/** The raw paths of the gitlinks in the index. */
export async function gitlinksOf(git: Git): Promise<string[]> {
  const entries = rawPaths(await git.bytes(['ls-files', '-z', '--stage']));
  return entries.filter((entry) => entry.startsWith('160000')).map((entry) => entry.slice(entry.indexOf('\t') + 1));
}

/** Lends the agent what the checkout has of each submodule, without their `.git`, which may hold a token. */
export async function copySubmodules(checkout: string, root: string, gitlinks: readonly string[]): Promise<void> {
  for (const path of gitlinks.map(readable)) {
    const source = join(checkout, path);
    const checkedOut =
      (await unlessMissing(realpath(source))) === source && (await unlessMissing(lstat(join(source, '.git'))));
    if (!checkedOut) continue;
    await cp(source, join(root, path), {
      recursive: true,
      verbatimSymlinks: true,
      filter: (file) => basename(file) !== '.git',
    });
  }
}

/** Changes when a file beneath the gitlink does. */
export async function fingerprint(root: string, gitlink: string): Promise<string> {
  const folder = onDisk(root, gitlink);
  const real = await unlessMissing(realpath(folder, 'buffer'));
  if (!real?.equals(folder) || !(await lstat(folder)).isDirectory()) return 'gone';
  const lines: string[] = [];
  await walk(
    root,
    async (path, entry) => {
      if (entry.isDirectory()) return true;
      const { size, mode, mtimeMs } = await lstat(onDisk(root, path));
      lines.push(`${path} ${size} ${mode} ${mtimeMs}`);
      return false;
    },
    gitlink,
  );
  return createHash('sha256').update(lines.sort().join('\0')).digest('hex');
}
