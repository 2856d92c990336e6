// What a script or a build wrote where no commit looks: ignored files, and the files that setup made.
import { lstat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { runProgramFast } from '../../core/process.ts';
import type { Git } from '../git.ts';
import { onDisk, rawPaths } from '../raw-paths.ts';
import { isRealFolder } from '../walk.ts';

const MOST_LISTED = 200;
const CACHE = /(^|\/)(\.[\w-]*cache|__pycache__|\.vite[\w-]*|\.tmp)(\/|$)|\.pyc$/;
const INSTALLED = /(^|\/)(node_modules|site-packages|vendor)\//;

export interface UnnamedFiles {
  /** Raw paths that look like the agent's own work. */
  readonly work: string[];
  /** Raw paths of files and folders that look like build output. */
  readonly output: string[];
}

/** The worktree must be in quarantine. An ignored file among tracked ones of its kind is most likely source. */
export async function newIgnoredFiles(git: Git, isSetups: (path: string) => boolean): Promise<UnnamedFiles> {
  const ignoredBy = async (rules: string): Promise<string[]> =>
    rawPaths(
      await git.bytes(['ls-files', '-z', '--others', '--ignored', rules, '--directory', '--no-empty-directory']),
    );
  const paths = (await ignoredBy('--exclude-standard')).filter((path) => !isSetups(path.replace(/\/$/, '')));
  if (paths.length === 0) return { work: [], output: [] };
  // Our own exclude file names what `prepare` and the checks were seen to write.
  const built = new Set(await ignoredBy(`--exclude-from=${git.place.gitDir}/info/exclude`));
  const tracked = rawPaths(await git.bytes(['ls-files', '-z']));
  const withoutExtension = (path: string): string => path.replace(/\.[^/]*$/, '');
  const kindOf = (path: string): string => `${posix.dirname(path)}/*${posix.extname(path)}`;
  const [kinds, stems] = [new Set(tracked.map(kindOf)), new Set(tracked.map(withoutExtension))];
  const isWork = (path: string): boolean =>
    !built.has(path) && /[^/]\.[^/.]+$/.test(path) && kinds.has(kindOf(path)) && !stems.has(withoutExtension(path));
  return {
    work: paths.filter(isWork).slice(0, MOST_LISTED),
    output: paths.filter((path) => !isWork(path)).slice(0, MOST_LISTED),
  };
}

/** Setup's files that changed after `marker` was written. An edit to an installed package is no build output. */
export async function editedSetupFiles(
  { root, pristine, marker }: { root: string; pristine: string; marker: string },
  leftovers: readonly string[],
): Promise<UnnamedFiles> {
  const starts: string[] = [];
  for (const path of leftovers.filter((each) => /^[ -~]+$/.test(each)).slice(0, 1000))
    if (await isRealFolder(root, posix.dirname(path))) starts.push(path);
  if (starts.length === 0 || process.platform === 'win32') return { work: [], output: [] };
  // The system's find is several times quicker than a walk in JavaScript, and follows no link.
  const args = [...starts.map((path) => `./${path}`), '-type', 'f', '-newer', marker, '-print0'];
  const newer = rawPaths((await runProgramFast('find', args, { cwd: root })).stdout).map((path) => path.slice(2));
  const edited: string[] = [];
  for (const path of newer.filter((each) => !CACHE.test(each)).slice(0, MOST_LISTED * 10))
    if (await lstat(onDisk(join(pristine, 'tree'), path)).catch(() => false)) edited.push(path);
  const isWork = (path: string): boolean => INSTALLED.test(path) && !/\/\.[^/]*(\/|$)/.test(path);
  return {
    work: edited.filter(isWork).slice(0, MOST_LISTED),
    output: edited.filter((path) => !isWork(path)).slice(0, MOST_LISTED),
  };
}
