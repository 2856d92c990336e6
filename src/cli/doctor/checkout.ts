import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { REPOSITORY_CONFIG } from '../../core/settings/config-file.ts';
import { readTextFile } from '../../core/text-file.ts';
import { readTextAt, type Repository } from '../../workspace/repository.ts';
import { COMMIT, PLACEHOLDER } from '../init/action-source.ts';
import { installedWorkflow } from '../init/installed.ts';
import { type Finding, ok, problem, warning } from './finding.ts';

/** Runs read the config from git's objects, so an edit counts only once it is committed. */
export async function lookAtConfig(repository: Repository, commit: string): Promise<Finding> {
  const committed = await readTextAt(repository, commit, REPOSITORY_CONFIG);
  const path = repository.workTree && join(repository.workTree, REPOSITORY_CONFIG);
  const onDisk = path && existsSync(path) ? await readTextFile(path, 'doctor') : committed;
  if (onDisk !== committed) return warning(`${REPOSITORY_CONFIG} has changes that no run sees yet. Commit them.`);
  return ok(
    committed === undefined
      ? `There is no ${REPOSITORY_CONFIG}, so the defaults apply.`
      : `${REPOSITORY_CONFIG} is valid.`,
  );
}

export async function lookAtWorkflow(root: string): Promise<Finding> {
  const { path, uses = '' } = (await installedWorkflow(root)) ?? {};
  if (!path)
    return warning('No workflow uses Vibe Runner. Run `vibe-runner init`, unless you use only the CLI or the service.');
  const [repository, ref = ''] = uses.split('@');
  const cure = 'Name your own copy of Vibe Runner there, and one of its commits.';
  if (repository?.endsWith(PLACEHOLDER.repository)) return warning(`${path} cannot run while it says ${uses}. ${cure}`);
  if (repository === 'vibe-runner/vibe-runner')
    return problem(`${path} uses ${uses}, which is not ours. Whoever registers that name gets your keys. ${cure}`);
  return COMMIT.test(ref)
    ? ok(path)
    : warning(`${path} uses ${uses}, and a tag or branch can be changed. Put a commit's full id after the @.`);
}
