import { type Budget, createBudget } from '../agent/budget.ts';
import type { Hook } from '../core/hook.ts';
import type { ModelProvider } from '../core/model.ts';
import type { Tool } from '../core/tool.ts';
import type { WorkspaceProvider } from '../core/workspace.ts';
import { auditHook } from '../hooks/audit.ts';
import { instructionsHook } from '../hooks/instructions.ts';
import { createProvider } from '../models/provider.ts';
import { startPlugins } from '../plugins/start.ts';
import { BUILTIN_TOOL_NAMES } from '../tools/builtin.ts';
import type { Run } from './context.ts';
import { trustedCommitOf } from './start-up.ts';
import { ownFiles } from '../core/host-files.ts';

/** What all the agents of a run share. */
export interface Crew {
  readonly model: ModelProvider;
  readonly budget: Budget;
  readonly hooks: readonly Hook[];
  readonly pluginTools: readonly Tool[];
  readonly pluginNames: readonly string[];
}

export async function assembleCrew(run: Run, workspaces: WorkspaceProvider): Promise<Crew> {
  const { settings, env, emit, signal, masker } = run;
  const { files = ownFiles(process.cwd()) } = run;
  const script = settings.provider === 'script' && settings.model && (await files.trustedFile(settings.model, 'model'));
  const model = run.model ?? (await createProvider(script ? { ...settings, model: script } : settings, env, emit));
  const budget = createBudget(settings, model);
  run.spend = () => budget.spend();
  const plugins = await startPlugins(settings.plugins, {
    env,
    emit,
    signal,
    files,
    forbiddenRoots: [run.scratch.dir],
    reservedNames: BUILTIN_TOOL_NAMES,
    maskSecrets: (text) => masker.maskSecrets(text),
  });
  run.open.add(plugins);
  const instructions = instructionsHook(await workspaces.filesAt(trustedCommitOf(run)));
  // The audit comes first, so that it also records what a later hook refuses.
  const hooks = [auditHook(emit), instructions, ...(run.hooks ?? []), ...plugins.hooks];
  return { model, budget, hooks, pluginTools: plugins.tools, pluginNames: plugins.names };
}
