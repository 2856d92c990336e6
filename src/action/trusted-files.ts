// A workflow may have checked out a pull request, on any event. No file that a setting names may come from that code.
import { existsSync } from 'node:fs';
import { mkdir, realpath } from 'node:fs/promises';
import { dirname, join, relative, resolve } from 'node:path';
import { VibeError } from '../core/errors.ts';
import { isWithin, realLocation } from '../core/folders.ts';
import type { HostFiles } from '../core/host.ts';
import { createMasker } from '../core/secrets.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Layer } from '../core/settings/layers.ts';
import { createGit } from '../workspace/git.ts';
import { fetchCommits, readRemote } from '../workspace/remote.ts';
import { createBareRepository, findRepository, type Repository, resolveCommit } from '../workspace/repository.ts';
import { isOfRepository } from './checkout.ts';
import { type Job, workspaceOf } from './job.ts';

/** For these events, GITHUB_SHA is the head of the default branch. */
export const DEFAULT_BRANCH_EVENTS = ['issues', 'issue_comment', 'schedule', 'repository_dispatch'];

export interface TrustedFiles extends HostFiles {
  /** Refuses the folders that settings name, where unreviewed code has put a link in their path. */
  refuseLinks(settings: Layer): Promise<void>;
}

/** `folder` is made only if a copy of the default branch is needed. The caller removes it. */
export function trustedFiles(job: Job, folder: string): TrustedFiles {
  const cwd = workspaceOf(job.env);
  let branch: ReturnType<typeof openDefaultBranch> | undefined;
  let copy: Promise<string> | undefined;
  const defaultBranch = () => (branch ??= openDefaultBranch(job, folder));
  const findRoot = (path: string) => unreviewedRoot(path, job, async () => (await defaultBranch()).head);

  async function trusted(path: string): Promise<string> {
    const absolute = resolve(cwd, path);
    for (const spelling of new Set([absolute, await realLocation(absolute)])) {
      const root = await findRoot(spelling);
      if (root) return join(await (copy ??= (await defaultBranch()).checkOut()), relative(root, spelling));
    }
    return absolute;
  }

  return {
    cwd,
    trusted,
    async trustedFile(path, setting) {
      const file = await trusted(path);
      const named = resolve(cwd, path);
      if (file === named || existsSync(file)) return file;
      if (await isUntracked(named, job.env)) return named;
      throw new VibeError(
        'settings',
        `${setting} names ${path}, which may come from a pull request and is not on the default branch. Commit it there, or write it outside the workspace, for example to \${{ runner.temp }}.`,
      );
    },
    async refuseLinks({ mounts = [], extraReadPaths = [], outputDir }) {
      for (const name of [
        ...mounts.map((line) => line.replace(/:\/.*/, '')),
        ...extraReadPaths,
        outputDir ?? [],
      ].flat()) {
        const path = resolve(cwd, name);
        const real = await realLocation(path);
        const root = real === path ? undefined : await findRoot(path);
        if (!root || real === join(await realpath(root), relative(root, path))) continue;
        const cure = 'Name a path outside the workspace, or check out the default branch.';
        throw new VibeError('settings', `${name} leads through a link that may come from a pull request. ${cure}`);
      }
    },
  };
}

/** The folder of unreviewed code that holds `path`, if there is one. */
async function unreviewedRoot(path: string, job: Job, defaultHead: () => Promise<string>): Promise<string | undefined> {
  const workspaces = [workspaceOf(job.env), await realLocation(workspaceOf(job.env))];
  let inReviewed = false;
  for (const [root, checkout] of await checkoutsAround(path, job.env)) {
    // A fork's pull request has the fork as its origin.
    inReviewed = workspaces.includes(root) || (await isOfRepository(checkout, job.env));
    if (inReviewed && !(await isReviewed(checkout, job, defaultHead))) return root;
  }
  // Git cannot vouch for a download or for another repository. On a pull request's event, either may be its code.
  const { trigger, eventName } = job;
  const isOnPull =
    eventName.startsWith('pull_request') ||
    trigger.kind === 'check' ||
    ('request' in trigger && trigger.request.thread.kind === 'pull');
  return isOnPull && !inReviewed ? workspaces.find((workspace) => isWithin(path, workspace)) : undefined;
}

/** Each checkout that holds `path`, outermost first, with its folder as `path` spells it. */
async function checkoutsAround(path: string, env: Environment): Promise<[string, Repository][]> {
  const outer = dirname(path) === path ? [] : await checkoutsAround(dirname(path), env);
  const checkout = existsSync(join(path, '.git')) ? await findRepository(path, env) : undefined;
  return checkout ? [...outer, [path, checkout]] : outer;
}

async function isReviewed(checkout: Repository, { env, eventName }: Job, defaultHead: () => Promise<string>) {
  const head = await resolveCommit(checkout, 'HEAD');
  const isEventCommit = DEFAULT_BRANCH_EVENTS.includes(eventName) && head !== undefined && head === env.GITHUB_SHA;
  if (!isEventCommit && head !== (await defaultHead())) return false;
  const { status, stdout } = await checkout.git.attempt(['status', '--porcelain', '--untracked-files=no']);
  return status === 0 && stdout.length === 0;
}

/** Such a file came from an earlier step, and not from a commit. */
async function isUntracked(path: string, env: Environment): Promise<boolean> {
  const checkout = await findRepository(dirname(path), env);
  if (!checkout?.workTree || (await realLocation(path)) !== path) return false;
  return (await checkout.git.attempt(['ls-files', '--others', '--', path])).stdout.length > 0;
}

async function openDefaultBranch(job: Job, folder: string): Promise<{ head: string; checkOut(): Promise<string> }> {
  const { remote } = (await import('./forge.ts')).forgeOf(job, createMasker());
  const repository = await createBareRepository(join(folder, 'git'), job.env);
  const [head = ''] = (await readRemote(repository.git, remote, ['ls-remote', '--', remote.url, 'HEAD'])).split('\t');
  return {
    head,
    async checkOut() {
      const workTree = join(folder, 'files');
      await Promise.all([mkdir(workTree), fetchCommits(repository, remote, [head], { shallow: true })]);
      await createGit({ ...repository.git.place, workTree }).run(['read-tree', '--reset', '-u', head]);
      return workTree;
    },
  };
}
