// Packages that were installed after setup. They get a pristine copy of their own, so setup's stays as it was for the
// base and for the cache.
import { existsSync } from 'node:fs';
import { lstat, mkdtemp, writeFile, utimes } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';
import { unlessMissing } from '../core/errors.ts';
import { removeFolder, removeLargeFolders } from '../core/folders.ts';
import type { Installations, InstalledFiles, Staging } from '../core/packages.ts';
import { refreshIndex } from './collect.ts';
import { movePythonPrograms } from './python-programs.ts';
import { lineage, onDisk, rawPaths, readable } from './raw-paths.ts';
import { purgeSecrets } from './secret-scan.ts';
import { copyInto, copyPath, findSetupFiles, moveSetupFiles } from './setup-files.ts';
import type { WorkspaceState } from './state.ts';
import type { Tree } from './tree.ts';
import { readUntrusted } from './untrusted-files.ts';
import { isRealFolder, regainAccess } from './walk.ts';

const LARGEST_FILE = 64 * 1024 * 1024;
/** What a package manager keeps in a project. Setup's other files, such as a build, stay as the agent has them. */
const OF_A_PACKAGE_MANAGER = /(^|\/)(node_modules|\.pnp\.[^/]+|\.yarn(\/.*)?|[^/]*(\.lockb?|-lock\.\w+|\.sum))$/;

type Installation = Parameters<Staging['adopt']>[0];

interface Host {
  readonly main: Tree;
  readonly state: WorkspaceState;
  /** A new tree at this commit, with a copy of setup's own files. */
  readonly checkOut: (commit: string) => Promise<Tree>;
  readonly save: () => Promise<void>;
}

export class GitInstallations implements Installations {
  readonly #host: Host;
  #latest: (Installation & { readonly pristine: string }) | undefined;
  /** The raw paths that an installation has put into the agent's worktree. */
  readonly #placed = new Set<string>();

  constructor(host: Host) {
    this.#host = host;
  }

  read(path: string): Promise<Buffer | undefined> {
    return readUntrusted(this.#host.main.paths.root, raw(path), LARGEST_FILE);
  }

  async filesFor(commit: string): Promise<InstalledFiles | undefined> {
    return (await this.#latest?.appliesTo(commit)) ? this.#latest?.files : undefined;
  }

  /** The folder that a fork of this commit is filled from. */
  async pristineFor(commit: string): Promise<string> {
    return ((await this.filesFor(commit)) && this.#latest?.pristine) || this.#host.main.paths.pristine;
  }

  async stage(setupCommit: string): Promise<Staging> {
    const tree = await this.#host.checkOut(setupCommit);
    const { root, home } = tree.paths;
    await removeFolder(join(root, '.git'));
    return {
      folders: { root, home },
      read: (path) => readUntrusted(root, raw(path), LARGEST_FILE),
      write: (path, text) => replaceFile(root, raw(path), Buffer.from(text)),
      async remove(path) {
        if (await reach(root, raw(path))) await removeFolder(onDisk(root, raw(path)));
      },
      async finish(secrets) {
        const list = async (): Promise<string[]> => {
          await refreshIndex(tree.git);
          return rawPaths(await tree.git.bytes(['diff-files', '--name-only', '--ignore-submodules=all', '-z']));
        };
        const { result } = await tree.guarded(list);
        for (const folder of [root, home]) await purgeSecrets(folder, secrets);
        return result.map(readable);
      },
      adopt: (installation) => this.#adopt(tree, installation),
      close: () => removeLargeFolders(dirname(root)),
    };
  }

  async #adopt(tree: Tree, installation: Installation): Promise<void> {
    const { main, state, save } = this.#host;
    const { root, home, startIndex } = main.paths;
    const pristine = await mkdtemp(`${main.paths.pristine}-`);
    const kept = join(pristine, 'tree');
    const added = (await findSetupFiles(tree)).filter((path) => !installation.files.has(readable(path)));
    await moveSetupFiles({ ...tree.paths, pristine }, [...added, ...Object.keys(tree.state.submodules)]);
    await movePythonPrograms(kept, added.map(readable), tree.paths.root, root);

    const isInstalled = (path: string): boolean =>
      !state.leftovers.includes(path) ||
      OF_A_PACKAGE_MANAGER.test(path) ||
      existsSync(onDisk(kept, `${path}/pyvenv.cfg`));
    for (const path of added.filter(isInstalled)) this.#placed.add(path);
    // Before the files, so that a recovery would not take them for the agent's work.
    state.leftovers = [...new Set([...state.leftovers, ...this.#placed])];
    await save();
    // The agent may have left links, so everything is removed before it is written.
    for (const path of this.#placed) {
      if (!(await reach(root, path))) continue;
      await removeFolder(onDisk(root, path));
      if (added.includes(path)) await copyPath(join(kept, readable(path)), join(root, readable(path)));
    }
    await removeFolder(home);
    await copyInto(join(pristine, 'home'), home);
    for (const [path, bytes] of installation.writes) await replaceFile(root, raw(path), bytes);
    // Installed files that are newer than this one count as edited by the agent.
    await utimes(startIndex, new Date(), new Date());

    const earlier = this.#latest?.pristine;
    this.#latest = { ...installation, pristine };
    if (earlier) await removeLargeFolders(earlier);
  }
}

function raw(path: string): string {
  return Buffer.from(path).toString('latin1');
}

/** Opens the folders above a raw path to their owner. False if one of them is a link, or is not there. */
async function reach(root: string, path: string): Promise<boolean> {
  for (const folder of ['.', ...lineage(posix.dirname(path))]) {
    if (!(await isRealFolder(root, folder))) return false;
    await regainAccess(onDisk(root, folder));
  }
  return true;
}

async function replaceFile(root: string, path: string, bytes: Uint8Array): Promise<void> {
  if (!(await reach(root, path))) throw new Error(`The folder of ${readable(path)} is a link, or is gone.`);
  const file = onDisk(root, path);
  const before = await unlessMissing(lstat(file));
  await removeFolder(file);
  await writeFile(file, bytes, { flag: 'wx', mode: before?.isFile() ? before.mode & 0o777 : 0o644 });
}
