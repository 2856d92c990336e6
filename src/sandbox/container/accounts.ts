import { chmod, mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SANDBOX_HOME } from '../../core/runner.ts';
import { ACCOUNT } from '../environment.ts';
import type { User } from '../validate.ts';
import { type ContainerPlan, namesAccounts } from './flags.ts';
import type { Mount } from './mounts.ts';
import { helperContainer, printFile, runScript } from './own-script.ts';

/** A file of ours that a container sees in `/etc`. Writing it again keeps the inode, so running containers see that. */
export async function etcFile(folder: string, name: string, text: string): Promise<Mount> {
  const source = join(folder, name);
  await writeFile(source, text);
  await chmod(source, 0o644);
  return { source, target: `/etc/${name}`, writable: false, own: true };
}

/** Ours comes first, so that it is the one found for an id that the image uses too. */
export function accountFiles(
  folder: string,
  { uid, gid }: User,
  { home = SANDBOX_HOME, passwd = '', group = '' } = {},
): Promise<Mount[]> {
  return Promise.all([
    etcFile(folder, 'passwd', `${ACCOUNT}:x:${uid}:${gid}::${home}:/bin/sh\n${passwd}`),
    etcFile(folder, 'group', `${ACCOUNT}:x:${gid}:\n${group}`),
  ]);
}

/** Gives the sandbox's user an account, on an engine that does not. There is one pair of files for each image. */
export class Accounts {
  readonly #files = new Map<string, Promise<{ folder: string; mounts: Mount[] }>>();
  readonly #completed = new Map<string, Promise<void>>();

  /** Until `complete` has run, these hold only our own account. */
  async mounts(plan: ContainerPlan): Promise<Mount[]> {
    return namesAccounts(plan.engine) ? [] : (await this.#filesFor(plan)).mounts;
  }

  /** Adds the image's accounts. The mounts hide them, so reading them takes a container of its own, once. */
  complete(plan: ContainerPlan): Promise<void> {
    if (namesAccounts(plan.engine)) return Promise.resolve();
    const pending = this.#completed.get(plan.image) ?? this.#complete(plan);
    this.#completed.set(plan.image, pending);
    return pending;
  }

  #filesFor({ image, scratch, identity }: ContainerPlan): Promise<{ folder: string; mounts: Mount[] }> {
    const create = async (): Promise<{ folder: string; mounts: Mount[] }> => {
      const folder = await mkdtemp(join(scratch, 'etc-'));
      return { folder, mounts: await accountFiles(folder, identity) };
    };
    const pending = this.#files.get(image) ?? create();
    this.#files.set(image, pending);
    return pending;
  }

  async #complete(plan: ContainerPlan): Promise<void> {
    const reader = helperContainer({ ...plan, mounts: [], network: 'none', joins: undefined });
    try {
      const passwd = (await runScript(reader, printFile('/etc/passwd'), plan)).output;
      const group = (await runScript(reader, printFile('/etc/group'), plan)).output;
      await accountFiles((await this.#filesFor(plan)).folder, plan.identity, { passwd, group });
    } finally {
      await reader.remove();
    }
  }
}
