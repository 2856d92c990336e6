import type { Emit } from './core/events.js';
import { type Outcome } from './core/outcome.js';
import type { Seams } from './core/seams.js';
import { type Environment } from './core/settings/environment.js';
import { type Layer } from './core/settings/layers.js';
import type { Policy, Verdict } from './policy/policy.js';
export { VibeError } from './core/errors.js';
export type { RunEvent } from './core/events.js';
export type { Hook } from './core/hook.js';
export type { Message, Meter, ModelProvider, ModelReply, ModelRequest, Usage } from './core/model.js';
export type { Outcome } from './core/outcome.js';
export type { Permissions } from './core/permissions.js';
export type { Conclusion, Report } from './core/report.js';
export type { BackgroundCommand, BackgroundResult, SandboxTmp, TmpEntry } from './core/runner.js';
export type { Command, CommandResult, CommandRunner, Sandbox, SandboxInfo, SandboxSpec } from './core/runner.js';
export type { Task } from './core/task.js';
export type { Image, ToolCall, ToolContext, ToolResult, ToolSpec } from './core/tool.js';
export type { Checkout, RepositoryFiles, Reuse, Workspace, WorkspaceProvider, WorkspaceRequest, Worktree, } from './core/workspace.js';
export type { Policy, Verdict } from './policy/policy.js';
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
export declare function runTask(options: RunTaskOptions): Promise<Outcome>;
/** Pushes a Proposal and opens or updates its pull request. Doing it twice gives one. It never throws. */
export declare function publishProposal({ proposal, repository, ...common }: PublishOptions): Promise<Outcome>;
/** Judges a command line without running it. By default any program is allowed that no other rule refuses. */
export declare function judgeCommand(command: string, policy?: Partial<Policy>): Verdict;
