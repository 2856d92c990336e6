import type { RepositoryFiles } from '../../core/workspace.ts';
import type { StatedEnvironment } from '../facts.ts';
import { actionsVariable } from './actions-variable.ts';
import { readCompose } from './compose.ts';
import { readDevcontainer } from './devcontainer.ts';
import { Findings } from './findings.ts';
import { Repository } from './repository.ts';
import { readTestJob } from './workflows.ts';

export interface SourcePaths {
  readonly workflows: readonly string[];
  readonly devcontainer: string | undefined;
  readonly compose: string | undefined;
}

/** A test job is the whole story: where it passes without a service, the tests need none. */
export async function readSources(files: RepositoryFiles, paths: SourcePaths): Promise<StatedEnvironment> {
  const repository = new Repository(files);
  const job = paths.workflows.length > 0 ? await readTestJob(repository, paths.workflows) : undefined;
  const found = job ?? new Findings();
  if (!job && paths.devcontainer) await readDevcontainer(repository, paths.devcontainer, found);
  if (!job && paths.compose && found.services.size === 0)
    await readCompose(repository, { files: [paths.compose], names: [], env: {}, onlyDatabases: true }, found);
  const stated = found.finish();
  const { unread, notes } = repository;
  return {
    ...stated,
    env: [...stated.env, ...(job ? await actionsVariable(repository, stated) : [])],
    notes: [...[...unread, ...notes].toSorted(), ...stated.notes],
    ...(!job && unread.length > 0 && { unread: unread.toSorted().slice(0, 5) }),
  };
}
