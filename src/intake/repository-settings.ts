import { type ConfigFile, parseConfigFile, REPOSITORY_CONFIG } from '../core/settings/config-file.ts';
import { readTextAt, type Repository } from '../workspace/repository.ts';

/** The repository's own settings, from a commit's objects: a worktree's copy could be an agent's or a stranger's. */
export async function repositoryConfig(repository: Repository, commit: string): Promise<ConfigFile | undefined> {
  const text = await readTextAt(repository, commit, REPOSITORY_CONFIG);
  return text === undefined ? undefined : parseConfigFile(text, { name: REPOSITORY_CONFIG, trusted: false });
}
