// The library. Everything exported here is a promise to the programs that embed it, so the surface stays small.
import type { Emit } from './core/events.ts';
import { ownFiles } from './core/host.ts';
import { failed, type Outcome } from './core/outcome.ts';
import type { Seams } from './core/seams.ts';
import { createMasker } from './core/secrets.ts';
import { type Environment, secretsOf } from './core/settings/environment.ts';
import { type Layer, parseLayer } from './core/settings/layers.ts';
import { judgeCommand as judge } from './policy/judge.ts';
import type { Policy, Verdict } from './policy/policy.ts';

export { VibeError } from './core/errors.ts';
export type { RunEvent } from './core/events.ts';
export type { Hook } from './core/hook.ts';
export type { Message, Meter, ModelProvider, ModelReply, ModelRequest, Usage } from './core/model.ts';
export type { Outcome } from './core/outcome.ts';
export type { Permissions } from './core/permissions.ts';
export type { Conclusion, Report } from './core/report.ts';
export type { BackgroundCommand, BackgroundResult, SandboxTmp, TmpEntry } from './core/runner.ts';
export type { Command, CommandResult, CommandRunner, Sandbox, SandboxInfo, SandboxSpec } from './core/runner.ts';
export type { Task } from './core/task.ts';
export type { Image, ToolCall, ToolContext, ToolResult, ToolSpec } from './core/tool.ts';
export type {
  Checkout,
  RepositoryFiles,
  Reuse,
  Workspace,
  WorkspaceProvider,
  WorkspaceRequest,
  Worktree,
} from './core/workspace.ts';
export type { Policy, Verdict } from './policy/policy.ts';

interface CommonOptions {
  /** As on the settings page, in camel case. They are validated like flags, and win over `.vibe/config.toml`. */
  readonly settings?: Layer;
  /** Where keys, tokens and addresses are read. By default, the process's variables. */
  readonly env?: Environment;
  /** Aborting it ends the work as `cancelled`, with what was done so far in the Proposal. */
  readonly signal?: AbortSignal;
}

export interface RunTaskOptions extends CommonOptions, Seams {
  /** What the agent is to do. Its first line becomes the title. */
  readonly task: string;
  /** A folder of the repository. By default, the current one. */
  readonly repo?: string;
  /** Hears each step as it happens, masked of secrets. */
  readonly onEvent?: Emit;
}

export interface PublishOptions extends CommonOptions {
  /** The Proposal's folder: a run's `outputDir`. */
  readonly proposal: string;
  /** As `owner/name`. */
  readonly repository: string;
}

/** Does a task on a local repository, and leaves a branch and a Proposal. Failures are Outcomes too: it never throws. */
export function runTask(options: RunTaskOptions): Promise<Outcome> {
  const { task, repo = '.', onEvent: emit = () => {}, hooks, model, runner, workspaces } = options;
  return withSettings(options, async ({ layers, env, signal }) => {
    const { prepareLocalTask, runLocalTask } = await import('./intake/local-task.ts');
    const host = { env, signal, emit, masker: createMasker(secretsOf(layers[0], env)), files: ownFiles(process.cwd()) };
    const local = await prepareLocalTask({ text: task, dir: repo, layers }, host);
    return runLocalTask(local, { ...host, hooks, model, runner, workspaces });
  });
}

/** Pushes a Proposal and opens or updates its pull request. Doing it twice gives one. It never throws. */
export function publishProposal({ proposal, repository, ...common }: PublishOptions): Promise<Outcome> {
  return withSettings(common, async ({ layers, env, signal }) => {
    const { publishFolder } = await import('./intake/publish-local.ts');
    const { connect } = await import('./forge/github/connect.ts');
    return publishFolder({ dir: proposal, repository }, { layers }, { env, signal, cwd: process.cwd(), connect });
  });
}

/** Judges a command line without running it. By default any program is allowed that no other rule refuses. */
export function judgeCommand(command: string, policy: Partial<Policy> = {}): Verdict {
  const { allowedCommands = 'any', blockedCommands = [], network = false, privateTmp = true } = policy;
  return judge(command, { allowedCommands, blockedCommands, network, privateTmp });
}

async function withSettings(
  { settings = {}, env = process.env, signal = new AbortController().signal }: CommonOptions,
  action: (given: { layers: [Layer]; env: Environment; signal: AbortSignal }) => Promise<Outcome>,
): Promise<Outcome> {
  const masker = createMasker(secretsOf({}, env));
  try {
    return await action({
      layers: [parseLayer(settings, { trusted: true, cite: (name) => `The setting ${name}` })],
      env,
      signal,
    });
  } catch (error) {
    const outcome = failed(error);
    return { ...outcome, message: masker.maskSecretsAndPatterns(outcome.message) };
  }
}
