import { VibeError } from '../core/errors.ts';
import type { ConfigFile } from '../core/settings/config-file.ts';
import { secretsOf } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';
import { credentialsFor, fetchCommits } from '../workspace/remote.ts';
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
  fetch(commits: readonly string[]): Promise<void>;
}

export async function openProject({
  trigger,
  forge,
  host,
  caller,
}: Pick<EventJob, 'trigger' | 'forge' | 'host' | 'caller'>): Promise<Project> {
  const { signal, masker, env } = host;
  const { repository, shallow } = await caller.openRepository();
  const fetch: Project['fetch'] = (commits) => fetchCommits(repository, forge.remote, commits, { shallow, signal });
  const listRefs = async (pattern: string): Promise<string[][]> => {
    const options = { config: await credentialsFor(forge.remote), signal };
    const listing = await repository.git.run(['ls-remote', '--symref', '--', forge.remote.url, pattern], options);
    return listing.split('\n').map((line) => line.split('\t'));
  };
  const askHead = async (branch: string): Promise<string> => {
    const ref = `refs/heads/${branch}`;
    const head = (await listRefs(ref)).findLast(([, name]) => name === ref)?.[0];
    if (head) return head;
    throw new VibeError('settings', `${forge.repository} has no branch ${branch}. Push it, or correct base.`);
  };

  const defaultBranch = trigger.defaultBranch ?? branchAtHead(await listRefs('HEAD'));
  const trustedCommit = await askHead(defaultBranch);
  await fetch([trustedCommit]);
  const config = await repositoryConfig(repository, trustedCommit);
  const settings = caller.settingsFor(config);
  for (const secret of secretsOf(settings, env)) masker.add(secret);
  const headOf: Project['headOf'] = async (branch) => (branch === defaultBranch ? trustedCommit : askHead(branch));
  return { repository, defaultBranch, trustedCommit, config, settings, headOf, fetch };
}

function branchAtHead(refs: readonly string[][]): string {
  const [target] = refs.find(([, name]) => name === 'HEAD') ?? [];
  const branch = /^ref: refs\/heads\/(.+)$/.exec(target ?? '')?.[1];
  if (branch) return branch;
  throw new VibeError('environment', 'The repository has no default branch. Push a first commit to it.');
}
