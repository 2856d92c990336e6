import { type Budget, createBudget } from '../agent/budget.ts';
import type { WorkspaceProvider } from '../core/workspace.ts';
import { auditHook } from '../hooks/audit.ts';
import { instructionsHook } from '../hooks/instructions.ts';
import { templateHook } from '../hooks/template.ts';
import { createProvider } from '../models/provider.ts';
import { startPlugins } from '../plugins/start.ts';
import { BUILTIN_TOOL_NAMES } from '../tools/builtin.ts';
import { type AgentResources, AgentSession } from './agent-session.ts';
import type { Run } from './context.ts';
import { CONVERSATION_TOOL_NAMES, conversationTools } from './conversation-tools.ts';
import { type Review, reviewCommit } from './review.ts';
import type { RunEnvironment } from './start-up.ts';
import { delegation } from './subtasks.ts';

/** The agents of a run. They share one model, one budget and the plugins. */
export interface Agents {
  readonly pluginNames: readonly string[];
  readonly budget: Budget;
  /** The agent that does the task, or in a read-only run answers it. */
  main(environment: RunEnvironment): AgentSession;
  review(environment: RunEnvironment, commit: string): Promise<Review>;
}

export async function loadAgents(run: Run, workspaces: WorkspaceProvider): Promise<Agents> {
  const { context, scratch, report } = run;
  const { task, settings, env, emit, signal, masker, files } = context;
  const playsFile = settings.provider === 'script' && settings.model !== 'none';
  const script = playsFile && settings.model && (await files.trustedFile(settings.model, 'model'));
  const onSecret = (secret: string | undefined): void => masker.add(secret);
  const model =
    context.model ??
    (await createProvider(script ? { ...settings, model: script } : settings, env, emit, { onSecret }));
  const budget = createBudget(settings, model);
  const installs = settings.dependencyChanges === 'install' && !settings.readOnly;
  const packageTool = installs
    ? await (await import('./packages.ts')).loadPackageTool(run, await workspaces.filesAt(task.setupCommit))
    : undefined;
  const forPlugins = {
    forbiddenRoots: [scratch.dir],
    reservedNames: [...BUILTIN_TOOL_NAMES, ...CONVERSATION_TOOL_NAMES, ...(installs ? ['install_package'] : [])],
    maskSecrets: masker.maskSecrets,
  };
  const plugins = await startPlugins(settings.plugins, { env, emit, signal, files, ...forPlugins });
  run.resources.add(plugins);
  const trusted = await workspaces.filesAt(task.trustedCommit);
  const instructions = [instructionsHook(trusted), ...(settings.readOnly ? [] : [templateHook(trusted)])];
  // The audit comes first, so that it also records what a later hook refuses.
  const hooks = [auditHook(emit), ...instructions, ...(context.hooks ?? []), ...plugins.hooks];
  const resourcesIn = (environment: RunEnvironment): AgentResources => {
    return { context, environment, model, budget, hooks, pluginTools: plugins.tools, report };
  };
  return {
    pluginNames: plugins.names,
    budget,
    main(environment) {
      const resources = resourcesIn(environment);
      const role = settings.readOnly
        ? { role: 'answer' as const }
        : { role: 'coder' as const, delegate: delegation(resources), packageTool };
      // Subtasks and the reviewer have `resources` as they are, and so cannot speak for the run.
      const pluginTools = [...conversationTools(run), ...resources.pluginTools];
      return new AgentSession({ ...resources, pluginTools }, environment.workspace, { name: 'main', ...role });
    },
    review: (environment, commit) => reviewCommit(resourcesIn(environment), commit),
  };
}
