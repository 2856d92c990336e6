import { VibeError } from '../core/errors.ts';
import type { ConfigFile } from '../core/settings/config-file.ts';
import { secretsOf } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';
import { fetchCommits, readRemote } from '../workspace/remote.ts';
import type { Repository } from '../workspace/repository.ts';
import type { EventJob } from './event-job.ts';
import { repositoryConfig } from './repository-settings.ts';

/** The repository of an event, and the settings that its default branch gives. */
export interface Project {
  readonly repository: Repository;
  readonly defaultBranch: string;
  /** The default branch's head, from which the settings were read. */
  readonly trustedCommit: string;
  readonly config?: ConfigFile;
  readonly settings: Settings;
  /** A branch's head on the forge. Throws where there is no such branch. */
  headOf(branch: string): Promise<string>;
  /** The same, asked afresh, and `undefined` where there is no such branch. */
  findHead(branch: string): Promise<string | undefined>;
  /** The names of all branches on the forge. */
  branches(): Promise<string[]>;
  fetch(commits: readonly string[], depth?: number): Promise<void>;
}

export async function openProject({
  trigger,
  forge,
  host,
  caller,
}: Pick<EventJob, 'trigger' | 'forge' | 'host' | 'caller'>): Promise<Project> {
  const { signal, masker, env } = host;
  const { repository, shallow } = await caller.openRepository();
  const fetch: Project['fetch'] = (commits, depth) =>
    fetchCommits(repository, forge.remote, commits, { shallow, depth, signal });
  const listRefs = async (pattern: string): Promise<string[][]> => {
    // Without `--heads` the forge would also send the refs of every pull request.
    const args = ['ls-remote', pattern === 'HEAD' ? '--symref' : '--heads', '--', forge.remote.url, pattern];
    const listing = await readRemote(repository.git, forge.remote, args, { signal });
    return listing.split('\n').map((line) => line.split('\t'));
  };
  const findHead: Project['findHead'] = async (branch) =>
    (await listRefs(`refs/heads/${branch}`)).findLast(([, name]) => name === `refs/heads/${branch}`)?.[0];
  const askHead = async (branch: string): Promise<string> => {
    const head = await findHead(branch);
    if (head) return head;
    throw new VibeError('settings', `${forge.repository} has no branch ${branch}. Push it, or correct base.`);
  };

  // The branch that the event names may have been renamed since.
  const named = trigger.defaultBranch && (await findHead(trigger.defaultBranch));
  const defaultBranch = (named && trigger.defaultBranch) || branchAtHead(await listRefs('HEAD'));
  const trustedCommit = named || (await askHead(defaultBranch));
  const branches = async (): Promise<string[]> =>
    (await listRefs('refs/heads/*')).flatMap(([, name]) => /^refs\/heads\/(.+)/.exec(name ?? '')?.[1] ?? []);
  await fetch([trustedCommit]);
  const config = await repositoryConfig(repository, trustedCommit);
  const settings = caller.settingsFor(config);
  for (const secret of secretsOf(settings, env)) masker.add(secret);
  const headOf: Project['headOf'] = async (branch) => (branch === defaultBranch ? trustedCommit : askHead(branch));
  return { repository, defaultBranch, trustedCommit, config, settings, headOf, findHead, branches, fetch };
}

function branchAtHead(refs: readonly string[][]): string {
  const [target] = refs.find(([, name]) => name === 'HEAD') ?? [];
  const branch = /^ref: refs\/heads\/(.+)$/.exec(target ?? '')?.[1];
  if (branch) return branch;
  throw new VibeError('environment', 'The repository has no default branch. Push a first commit to it.');
}
