import type { BegunMerge, MergeReport } from './merge.js';
import type { Installations } from './packages.js';
import type { Changes, GuardReport, Remark } from './report.js';
import type { SandboxFolders } from './runner.js';
import type { SecretMasker } from './secrets.js';
import type { Task } from './task.js';
/** A file, link or submodule, as `git ls-tree` gives it. */
export interface FileEntry {
    readonly path: string;
    readonly mode: string;
    readonly id: string;
}
/** One commit's files, read from git's objects and never from a worktree. */
export interface RepositoryFiles {
    readonly paths: readonly string[];
    readonly executables: readonly string[];
    /** Without it, no setup is cached. */
    entries?(): FileEntry[];
    /** The text of a file, or `undefined` where there is none. */
    read(path: string): Promise<string | undefined>;
}
export interface WorkspaceRequest {
    readonly task: Task;
    readonly protectedFiles: readonly string[];
    readonly signal: AbortSignal;
    /** May be called once the folders exist and the slow checkout is under way, so that other work can overlap it. */
    readonly meanwhile?: (folders: SandboxFolders) => void;
}
/** The seam for where an agent's files live. */
export interface WorkspaceProvider {
    filesAt(commit: string): Promise<RepositoryFiles>;
    /** Builds the task's worktree, at the commit that setup runs on, and takes the config guard's snapshot. */
    open(request: WorkspaceRequest): Promise<Workspace>;
}
/** A folder of files at some commit, with a copy of what setup left. */
export interface Checkout {
    /** Builds a fresh view of git for a sandbox. Call it while no sandbox is open on this checkout. */
    folders(): Promise<SandboxFolders>;
    close(): Promise<void>;
}
/** A checkout that an agent works in. */
export interface Worktree extends Checkout {
    /** Records the files as a commit, unless they equal the last one, and returns the head. No sandbox may be open. */
    checkpoint(message: string): Promise<string>;
    /** Those of these workspace-relative paths that a commit would leave out, and why. A sandbox may be open. */
    uncommittable?(paths: readonly string[]): Promise<Remark[]>;
    /** Keeps the untracked files that are here now out of all the task's commits. No sandbox may be open. */
    ignoreNewFiles?(): Promise<void>;
    /** For a fork with `Reuse`: call it once its sandbox is open, and before any command has run there. */
    beforeCommands?(): Promise<void>;
}
/** Lets the rounds of checks share one copy of setup's files, with whatever a round changed put back before the next. */
export interface Reuse {
    /** The commit whose code runs in this round, unless all of that is reviewed. */
    readonly unreviewed?: string;
}
/** A path as another commit has it, which may be not at all; or with this text. */
export type Replacement = {
    readonly path: string;
} & ({
    readonly from: string;
} | {
    readonly text: string;
});
export type Comparison = Pick<GuardReport, 'status' | 'keysCompared' | 'changes' | 'problem'>;
export interface Description extends Pick<GuardReport, 'sandboxGit' | 'toolFiles'> {
    readonly changes: Changes;
    /** A sentence for the report, whenever part of the agent's work had to be left out of the commit. */
    readonly incomplete?: string;
    /** The commit that the work lies on, where `moveOnto` has changed it. */
    readonly movedOnto?: string;
    /** For a task with a merge: how the files differ from git's own result. */
    readonly merge?: MergeReport;
}
export interface SaveOptions {
    /**
     * Also save what lies under a git filter other than LFS. That is plain text which the repository may mean to
     * encrypt, so the default is true only for a local run, whose Proposal stays on the user's machine.
     */
    readonly includeFiltered?: boolean;
}
export interface Saved {
    /** `path` is as the report names it, and `file` is relative to the folder. */
    readonly saved: {
        readonly path: string;
        readonly file: string;
    }[];
    readonly skipped: Remark[];
}
export interface Workspace extends Worktree {
    /** How git and the files differ from a full checkout, in whole sentences for the log, the model and the reviewer. */
    readonly notes?: readonly string[];
    /**
     * Sets aside a pristine copy of what setup left, keeps it out of commits, and moves to the task's start. Files that
     * hold one of `secrets` are deleted first, and their paths returned. `ran` is false when there was no setup.
     */
    finishSetup(setup: {
        ran: boolean;
        ignore: readonly string[];
        secrets: readonly string[];
    }): Promise<string[]>;
    /** Before `finishSetup`: undoes a setup that failed. Without it, none is tried again in another image. */
    discardSetup?(): Promise<void>;
    /** Keeps what `prepare` added out of commits, and undoes its edits to tracked files, whose paths it returns. */
    finishPrepare?(): Promise<string[]>;
    /** The files and folders that setup added to the worktree. */
    readonly setupPaths?: readonly string[];
    /** Without it, `install_package` refuses. */
    readonly installations?: Installations;
    /** The files of any commit, the agent's too. Without it, a changed manifest always counts as not installed. */
    filesAt?(commit: string): Promise<RepositoryFiles>;
    /** The subjects of people's recent commits, the newest first. */
    subjectsUpTo?(commit: string): Promise<string[]>;
    /** A commit to `fork` at, which is never published. Without it, no change is proven. */
    combine?(commit: string, replacements: readonly Replacement[]): Promise<string>;
    /** The folder that holds the pristine copy, once setup is finished. No sandbox ever sees it. */
    readonly setupFiles?: string;
    /**
     * In place of a setup: takes in what `setupFiles` of an earlier run held. `dir` is a copy in the run's private folder,
     * and may be used up. If that cannot be done, the worktree does not change.
     */
    restoreSetup?(dir: string): Promise<boolean>;
    /** Adds the changes from `base` to `head`, which the bundle holds, to the files. On a conflict nothing changes. */
    applyBundle?(file: string, base: string, head: string): Promise<boolean>;
    /**
     * For a task with a merge. Once setup is finished the files are git's result, with conflict markers, and `commit`
     * makes a merge commit of them. Without it, such a task is refused.
     */
    begunMerge?(): Promise<BegunMerge>;
    /** Makes `commit` the task's start, with the committed work on top of it. On a conflict nothing changes. */
    moveOnto?(commit: string): Promise<boolean>;
    /** A new worktree at `commit`, with setup's pristine work: for verify, a review or a subtask. */
    fork(commit: string, reuse?: Reuse): Promise<Worktree>;
    /** Merges a fork's head into this worktree. On a conflict nothing changes, and the paths are returned. */
    integrate(commit: string, message: string): Promise<{
        head: string;
        conflicts: readonly string[];
    }>;
    /** Makes all work so far one commit on the task's start. The same files give the same one, and no change `null`. */
    commit(message: string): Promise<string | null>;
    /** Compares the repository's configuration with the snapshot. */
    guard(): Promise<Comparison>;
    /** What the commit changes since the task's merge base, and what was kept out of it. */
    describe(commit: string | null): Promise<Description>;
    /**
     * Replaces `dir` by the content of the files that the last commit left out, less those that hold a secret. With
     * nothing to save, there is no `dir` afterwards. No sandbox may be open.
     */
    saveLeftOut?(dir: string, masker: SecretMasker, options?: SaveOptions): Promise<Saved>;
    /** The same for work that the agent stashed or left on another branch: a patch for each, which `git apply` takes. */
    saveStashes?(dir: string, masker: SecretMasker, options?: SaveOptions): Promise<Saved>;
    diff(commit: string): Promise<string>;
    /** Whether anything between the task's base and `commit` holds one of the run's own secrets. */
    holdsSecret(commit: string, masker: SecretMasker): Promise<boolean>;
    writeBundle(commit: string, file: string): Promise<void>;
    /** Moves the task's branch to `commit`. Held work waits, outside git's reach, for `guard accept`. */
    deliver(commit: string, options: {
        held: boolean;
    }): Promise<void>;
}
