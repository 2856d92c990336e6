import { join } from 'node:path';
import { VibeError } from '../core/errors.ts';
import { networkAdvice } from '../core/network/advice.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Forge } from '../forge/forge.ts';
import type { Git } from '../workspace/git.ts';
import { credentialsFor } from '../workspace/remote.ts';
import { adoptObjectFormat, createBareRepository, isAncestor } from '../workspace/repository.ts';
import { createScratch, defaultScratchRoot, removeScratch } from '../workspace/scratch.ts';

/** How far back a branch is searched. Each step is taken only when the last one found nothing. */
export const DEPTHS = { recent: [64], far: [64, 1024], all: [64, 1024, 16_384] } as const;

/** The forge's own refusal of a push, which repeating would not change. */
export class PushRefused extends VibeError {}

/** A fresh git directory that holds as little of the forge's repository as publishing needs. */
export interface Mirror {
  readonly git: Git;
  /** A branch's commit when the forge was last asked. */
  tip(branch: string): string | undefined;
  branches(): string[];
  refresh(): Promise<void>;
  defaultBranch(): Promise<string | undefined>;
  fetch(commit: string, depth: number): Promise<void>;
  /** The first of `tips` in whose history `commit` is found. */
  holder(commit: string, tips: readonly (string | undefined)[], depths: readonly number[]): Promise<string | undefined>;
  /** Moves the branch only if it is still at `expected`. */
  push(commit: string, branch: string, expected: string | undefined): Promise<void>;
}

/** Calls `use` with a new mirror, and removes it afterwards. */
export async function withMirror<T>(
  forge: Forge,
  { env, signal }: { env: Environment; signal?: AbortSignal },
  use: (mirror: Mirror) => Promise<T>,
): Promise<T> {
  const scratch = await createScratch(env.RUNNER_TEMP || defaultScratchRoot(env));
  try {
    const mirror = mirrorIn((await createBareRepository(join(scratch.dir, 'mirror'), env)).git, forge, signal);
    await mirror.refresh();
    return await use(mirror);
  } finally {
    await removeScratch(scratch.dir).finally(() => scratch.release());
  }
}

function mirrorIn(git: Git, forge: Forge, signal?: AbortSignal): Mirror {
  const { url } = forge.remote;
  let tips = new Map<string, string>();
  const call = async (args: readonly string[]) =>
    git.attempt(args, { config: await credentialsFor(forge.remote), signal });
  const readOnce = async (args: readonly string[]): Promise<string> => {
    const { status, stdout, stderr } = await call(args);
    if (status === 0) return stdout.toString();
    throw new VibeError('git', `Could not read ${forge.repository} (${gitWords(stderr)}).${cure(stderr, forge)}`);
  };
  const read = (args: readonly string[]): Promise<string> =>
    forge.retry(
      () => readOnce(args),
      () => true,
    );
  const fetch: Mirror['fetch'] = async (commit, depth) => {
    // The ref tells later fetches what is here already.
    await read(['fetch', '--quiet', '--no-tags', `--depth=${depth}`, '--', url, `${commit}:refs/forge/${commit}`]);
  };
  return {
    git,
    fetch,
    tip: (branch) => tips.get(branch),
    branches: () => [...tips.keys()],
    async refresh() {
      const lines = (await read(['ls-remote', '--heads', '--', url])).matchAll(/^(\w+)\trefs\/heads\/([^\n]+)/gm);
      tips = new Map(Array.from(lines, ([, commit = '', branch = '']) => [branch, commit]));
      await adoptObjectFormat(git, [...tips.values()][0] ?? '');
    },
    async defaultBranch() {
      const named = (await forge.info())?.defaultBranch;
      return named ?? /^ref: refs\/heads\/(\S+)/.exec(await read(['ls-remote', '--symref', '--', url, 'HEAD']))?.[1];
    },
    async holder(commit, candidates, depths) {
      const open = new Set(candidates.filter((tip) => tip !== undefined));
      if (open.has(commit)) return commit;
      for (const depth of depths) {
        for (const tip of open) {
          await fetch(tip, depth);
          if (await isAncestor({ git }, commit, tip)) return tip;
          // A history that is shorter than the depth is whole.
          if (Number(await git.run(['rev-list', '--count', tip])) < depth) open.delete(tip);
        }
      }
      return undefined;
    },
    async push(commit, branch, expected) {
      // With nothing before the colon, git would delete the branch.
      if (commit === '') throw new Error('There is no commit to push.');
      const ref = `refs/heads/${branch}`;
      const lease = `--force-with-lease=${ref}:${expected ?? ''}`;
      const { status, stdout, stderr } = await call(['push', '--porcelain', lease, '--', url, `${commit}:${ref}`]);
      if (status === 0) return;
      const rejection = /\[remote rejected\] ?(.*)/.exec(stdout.toString())?.[1];
      const said = `${stderr}\n${rejection ?? ''}`;
      const message = `Could not push \`${branch}\` (${gitWords(said)}).${cure(said, forge)}`;
      throw rejection === undefined ? new VibeError('git', message) : new PushRefused('git', message);
    },
  };
}

function gitWords(stderr: string): string {
  return stderr
    .replace(/^error: failed to push some refs.*$|^(fatal|error|remote): ?/gm, '')
    .replace(/\s+/g, ' ')
    .trim()
    .slice(-500);
}

function cure(stderr: string, forge: Forge): string {
  const network = networkAdvice(stderr, 'git');
  if (network) return ` ${network}`;
  if (/could not read Username|Authentication failed/.test(stderr))
    return ' The token is wrong or has expired, so a new one is needed.';
  if (/due to timeout/.test(stderr)) return ' This passes by itself.';
  if (/`workflows?` (permission|scope)/.test(stderr))
    return " The branch's workflow files differ from the base branch's. Keep `.github/**` in `protected-files`. If the base branch has changed them, start the run again.";
  return /error: 403|not found|Permission .*denied/i.test(stderr) ? ` ${forge.permissionAdvice}.` : '';
}
