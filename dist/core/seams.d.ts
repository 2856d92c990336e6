import type { Hook } from './hook.js';
import type { ModelProvider } from './model.js';
import type { CommandRunner } from './runner.js';
import type { WorkspaceProvider } from './workspace.js';
/** What a program that embeds the library may add, or put in place of the built-in parts. */
export interface Seams {
    /** They run after the audit and before any plugin. */
    readonly hooks?: readonly Hook[];
    readonly model?: ModelProvider;
    readonly runner?: CommandRunner;
    /** Is given the built-in provider, to wrap or to ignore. */
    readonly workspaces?: (builtIn: WorkspaceProvider) => WorkspaceProvider;
}
