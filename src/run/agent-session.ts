import { resolve } from 'node:path';
import { type Agent, type AgentResult, createAgent } from '../agent/agent.ts';
import type { Role } from '../agent/prompt.ts';
import { type Permissions, permissionsFor } from '../core/permissions.ts';
import type { Sandbox } from '../core/runner.ts';
import type { ToolContext, ToolResult } from '../core/tool.ts';
import type { Checkout } from '../core/workspace.ts';
import { builtinTools } from '../tools/builtin.ts';
import type { Subtask } from '../tools/delegate.ts';
import type { Crew } from './agent-resources.ts';
import { agentPurpose, openSandbox } from './sandboxes.ts';
import type { Site } from './start-up.ts';

/** Runs subtasks while the parent's sandbox is closed. */
export type Delegation = (subtasks: Subtask[], context: ToolContext) => Promise<ToolResult>;

interface Post {
  readonly name: string;
  readonly role: Role;
  readonly delegate?: Delegation;
  /** Ends this agent alone. By default, the run's. */
  readonly signal?: AbortSignal;
}

/** One agent at one checkout. Its sandbox is open only while it works, so host git never meets a running command. */
export class Station {
  readonly #site: Site;
  readonly #crew: Crew;
  readonly #checkout: Checkout;
  readonly #post: Post;
  readonly #permissions: Permissions;
  #sandbox: Promise<Sandbox> | undefined;
  #agent: Agent | undefined;
  #root = '';

  constructor(site: Site, crew: Crew, checkout: Checkout, post: Post) {
    const { settings } = site.run;
    this.#site = site;
    this.#crew = crew;
    this.#checkout = checkout;
    this.#post = post;
    const readOnly = post.role === 'answer' || post.role === 'reviewer';
    this.#permissions = permissionsFor({
      ...settings,
      readOnly,
      extraReadPaths: settings.extraReadPaths.map((path) => resolve(path)),
    });
  }

  /** A later call continues the same conversation. */
  async work(text: string): Promise<AgentResult> {
    const { run } = this.#site;
    try {
      // Opening proves the isolation, and that comes before any cost.
      const { info } = await this.#open();
      if (this.#post.name === 'main') {
        const where = info.engine ? `${info.engine}, network ${run.report.sandbox?.network}` : info.runner;
        run.emit({ type: 'stage', stage: 'agent', text: `Working with ${this.#crew.model.model} (${where})` });
        run.unsettled = true;
      }
      this.#agent ??= this.#createAgent();
      return await this.#agent.send(text);
    } finally {
      await this.#stop();
    }
  }

  #open(): Promise<Sandbox> {
    const folders: Checkout['folders'] = async () => {
      const built = await this.#checkout.folders();
      this.#root = built.root;
      return built;
    };
    this.#sandbox ??= openSandbox(this.#site, { folders }, agentPurpose(this.#permissions, this.#site.run.settings));
    return this.#sandbox;
  }

  async #stop(): Promise<void> {
    const sandbox = await this.#sandbox?.catch(() => undefined);
    this.#sandbox = undefined;
    await sandbox?.close();
  }

  #createAgent(): Agent {
    const { run, plan, policy } = this.#site;
    const { settings, masker, report, emit } = run;
    const { name, role, delegate, signal = run.signal } = this.#post;
    const { model, budget, hooks, pluginTools } = this.#crew;
    const permissions = this.#permissions;
    const builtIn = builtinTools({
      permissions,
      policy: { ...policy, network: permissions.network },
      protectedFiles: settings.protectedFiles,
      commandTimeoutSecs: settings.commandTimeoutSecs,
      exec: async (command) => (await this.#open()).exec(command),
      maskSecrets: (text) => masker.maskSecrets(text),
      onNeededNetwork: (command) => report.sandbox?.neededNetwork.push(command.slice(0, 500)),
      delegate: delegate && ((subtasks, context) => this.#stop().then(() => delegate(subtasks, context))),
    });
    const tools = [...builtIn, ...pluginTools.filter((tool) => permissions.write || tool.readOnly)];
    const facts = {
      allowedCommands: policy.allowedCommands,
      protectedFiles: settings.protectedFiles,
      toolchains: plan.detected,
      verify: plan.verify,
    };
    return createAgent({ name, role, model, tools, hooks, budget, permissions, facts, emit, signal, root: this.#root });
  }
}
