import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { CommandRunner } from '../core/runner.ts';
import type { WorkspaceProvider } from '../core/workspace.ts';
import type { CacheAccess } from '../environment/cache/access.ts';
import { OFFLINE } from '../workspace/git.ts';
import { listTags } from '../workspace/history/tags.ts';
import type { Run } from './context.ts';

export function cacheAccessFor(run: Run, runner: CommandRunner, workspaces: WorkspaceProvider): CacheAccess {
  const { repository, task } = run.context;
  return {
    runner,
    repository,
    scratch: run.scratch.dir,
    files: () => workspaces.filesAt(task.setupCommit),
    async history() {
      const isShallow = existsSync(join(repository.commonDir, 'shallow'));
      const depth = isShallow ? await repository.git.run(['rev-list', '--count', task.setupCommit], OFFLINE) : 'all';
      return JSON.stringify([depth, await listTags(repository.git)]);
    },
    inBackground: (work) => void run.resources.add({ close: () => work }),
  };
}
