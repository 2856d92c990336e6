import { resolve } from 'node:path';
import { type Agent, type AgentResult, createAgent } from '../agent/agent.ts';
import type { Budget } from '../agent/budget.ts';
import type { Role } from '../agent/prompt.ts';
import { VibeError } from '../core/errors.ts';
import type { Hook } from '../core/hook.ts';
import type { RunContext } from '../core/host.ts';
import type { ModelProvider } from '../core/model.ts';
import { type Permissions, permissionsFor } from '../core/permissions.ts';
import type { Sandbox, SandboxFolders, SandboxTmp } from '../core/runner.ts';
import type { Tool, ToolResult } from '../core/tool.ts';
import type { Worktree } from '../core/workspace.ts';
import { openPrepared } from '../environment/prepare.ts';
import type { RunPolicy } from '../policy/judge.ts';
import { builtinTools } from '../tools/builtin.ts';
import type { Subtask } from '../tools/delegate.ts';
import { warnOfLeftOut } from './left-out.ts';
import { usablePrograms, withInstalled } from './policy.ts';
import { ReportBuilder } from './report-builder.ts';
import { agentSandbox, type RunEnvironment } from './start-up.ts';
import { subjectHook } from './subject.ts';

/** What all the agents of a run share. */
export interface AgentResources {
  readonly context: RunContext;
  readonly environment: RunEnvironment;
  readonly model: ModelProvider;
  readonly budget: Budget;
  readonly hooks: readonly Hook[];
  readonly pluginTools: readonly Tool[];
  /** For what happens in the middle of a tool call, and so cannot be returned. */
  readonly report: Pick<ReportBuilder, 'addNeededNetwork' | 'setSubtask'>;
}

/** What `install_package` needs of the agent that calls it. */
export interface InstallingAgent {
  /** Removes its containers. Its next command opens new ones. */
  closeSandbox(): Promise<void>;
  /** Replaces its allowlist, since a package can bring programs. */
  allow(commands: RunPolicy['allowedCommands']): void;
}

export type PackageTool = (environment: RunEnvironment, agent: InstallingAgent) => Tool;

interface SessionOptions {
  readonly name: string;
  readonly role: Role;
  /** Runs subtasks while this agent's sandbox is closed. */
  readonly delegate?: (subtasks: Subtask[]) => Promise<ToolResult>;
  /** Makes `install_package`. */
  readonly packageTool?: PackageTool;
  /** Ends this agent alone. By default, the run's. */
  readonly signal?: AbortSignal;
}

interface Opened {
  readonly sandbox: Sandbox;
  readonly folders: SandboxFolders;
}

/** One agent at one checkout. Its sandbox is open only while it works, so host git never meets a running command. */
export class AgentSession {
  readonly #resources: AgentResources;
  readonly #checkout: Worktree;
  readonly #options: SessionOptions;
  readonly #permissions: Permissions;
  #opened: Promise<Opened> | undefined;
  #agent: Agent | undefined;
  /** The installed packages may have changed since `prepare` ran. */
  #needsPrepare = false;

  constructor(resources: AgentResources, checkout: Worktree, options: SessionOptions) {
    const { settings } = resources.context;
    this.#resources = resources;
    this.#checkout = checkout;
    this.#options = options;
    const readOnly = options.role === 'answer' || options.role === 'reviewer';
    const extraReadPaths = settings.extraReadPaths.map((path) => resolve(path));
    this.#permissions = permissionsFor({ ...settings, readOnly, extraReadPaths });
  }

  /** A later call continues the same conversation. */
  async work(text: string): Promise<AgentResult> {
    const { context, model } = this.#resources;
    try {
      // Opening proves the isolation, and that comes before any cost.
      const opened = await this.#open();
      const { engine, runner } = opened.sandbox.info;
      const where = engine ? `${engine}, network ${agentSandbox(this.#permissions, context.settings).network}` : runner;
      if (this.#options.name === 'main')
        context.emit({ type: 'stage', stage: 'agent', text: `Working with ${model.model} (${where})` });
      this.#agent ??= await this.#createAgent(opened);
      // A subtask knows only its own prompt.
      return await this.#agent.send(text, this.#options.role === 'subtask' ? [] : context.task.images);
    } finally {
      await this.#close();
    }
  }

  #open(): Promise<Opened> {
    const { environment, context } = this.#resources;
    this.#opened ??= this.#checkout.folders().then(async (folders) => {
      const use = agentSandbox(this.#permissions, context.settings);
      const isNewWorktree = this.#needsPrepare || this.#checkout !== environment.workspace;
      this.#needsPrepare = false;
      const sandbox = use.writable
        ? await openPrepared(context, environment, { folders, use, isNewWorktree })
        : await environment.openSandbox(folders, use);
      return { sandbox, folders };
    });
    return this.#opened;
  }

  async #close(): Promise<void> {
    const opened = await this.#opened?.catch(() => undefined);
    this.#opened = undefined;
    await opened?.sandbox.close();
  }

  /** The tools outlive each sandbox, so every call goes to the one that is open then. All have the abilities of `first`. */
  #sandboxTools(first: Sandbox): Pick<Sandbox, 'exec' | 'startBackground' | 'tmp'> {
    const current = async (): Promise<Sandbox> => (await this.#open()).sandbox;
    const lacking = (ability: string) => new VibeError('environment', `The runner's new sandbox has no ${ability}.`);
    const tmp = async (): Promise<SandboxTmp> => (await current()).tmp ?? Promise.reject(lacking('tmp'));
    return {
      exec: async (command) => (await current()).exec(command),
      startBackground:
        first.startBackground &&
        (async (command) => (await current()).startBackground?.(command) ?? Promise.reject(lacking('startBackground'))),
      tmp: first.tmp && {
        read: async (...args) => (await tmp()).read(...args),
        write: async (...args) => (await tmp()).write(...args),
        list: async (...args) => (await tmp()).list(...args),
      },
    };
  }

  async #createAgent({ sandbox, folders }: Opened): Promise<Agent> {
    const { context, environment, model, budget, hooks, pluginTools, report } = this.#resources;
    const { settings, masker, emit } = context;
    const { protectedFiles, commandTimeoutSecs } = settings;
    const [plan, { root }] = [environment.plan.now, folders];
    const policy = await withInstalled(environment.policy, plan.path, folders);
    const { name, role, delegate, signal = context.signal } = this.#options;
    const permissions = this.#permissions;
    let { allowedCommands } = policy;
    const installer = this.#options.packageTool?.(environment, {
      closeSandbox: () => {
        this.#needsPrepare = true;
        return this.#close();
      },
      allow(commands) {
        allowedCommands = commands;
      },
    });
    const builtIn = builtinTools({
      canInstall: installer !== undefined,
      allowedNow: () => allowedCommands,
      permissions,
      policy: { ...policy, network: permissions.network },
      protectedFiles,
      commandTimeoutSecs,
      ...this.#sandboxTools(sandbox),
      maskSecrets: masker.maskSecrets,
      onNeededNetwork: (command) => report.addNeededNetwork(command),
      delegate: delegate && ((subtasks) => this.#close().then(() => delegate(subtasks))),
    });
    const tools = [
      ...builtIn.map((tool) => warnOfLeftOut(tool, this.#checkout)),
      ...(installer ? [installer] : []),
      ...pluginTools.filter((tool) => permissions.write || tool.readOnly),
    ];
    const facts = {
      allowedCommands: usablePrograms(policy, sandbox.programs),
      runsOwnPrograms: policy.habits !== undefined && policy.allowedCommands !== 'any',
      protectedFiles,
      toolchains: plan.detected,
      verify: plan.verify,
      prepare: plan.prepare,
      services: plan.services.map(({ value: { name, image, ports } }) => [name, `(${image})`, ...ports].join(' ')),
      notes: [...(environment.workspace.notes ?? []), ...plan.notes],
    };
    const ownHooks = role === 'coder' ? [subjectHook(context.task, environment.workspace)] : [];
    return createAgent({
      name,
      role,
      model,
      tools,
      hooks: [...hooks, ...ownHooks],
      budget,
      permissions,
      facts,
      emit,
      signal,
      root,
    });
  }
}
