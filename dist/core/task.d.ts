import type { Withheld } from './report.js';
import type { Image } from './tool.js';
/** The issue or pull request on which a task was asked for, and is answered. */
export interface Thread {
    readonly kind: 'issue' | 'pull';
    readonly number: number;
}
/** One piece of work, as plain data. Nothing below it knows about events. Commits are full object ids. */
export interface Task {
    /** One line, for the commit and the pull request. */
    readonly title: string;
    /** All that the model is told about the work. */
    readonly text: string;
    /** The part of `text` that people wrote, without diffs, logs and our own earlier words. Defaults to all of it. */
    readonly peoplesWords?: string;
    /** The images that `text` speaks of, in its order. */
    readonly images?: readonly Image[];
    /** The login of whoever asked. */
    readonly requester?: string;
    /** The address in the run's commits, by which the forge shows them as the token's account's. */
    readonly commitEmail?: string;
    readonly thread?: Thread;
    readonly branch: string;
    /** The branch that the pull request aims at. */
    readonly baseBranch: string;
    /** Where the agent starts: the base branch's head, or the head of the work that it continues. */
    readonly startCommit: string;
    /** The last commit that the forge already has. The Proposal holds all after it. */
    readonly baseCommit: string;
    /** Where the pull request left its base branch. The evidence covers all after it. Defaults to `baseCommit`. */
    readonly mergeBase?: string;
    /**
     * The run begins by merging this commit of the base branch into `startCommit`, and `mergeBase` is that commit too.
     * `ancestor` is the last commit that both have. With `alone` there is no other task, so a clean merge needs no agent.
     */
    readonly merge?: {
        readonly commit: string;
        readonly ancestor: string;
        readonly alone?: boolean;
    };
    /** No finished pull request has the commits up to the start, so they are proposed even if the agent adds nothing. */
    readonly unpublished?: boolean;
    /** Reviewed code: `AGENTS.md` is read here. */
    readonly trustedCommit: string;
    /** Detection and setup run here, because setup has a network. */
    readonly setupCommit: string;
    /** The head of `baseBranch`, as git in the sandbox shows it. Defaults to `setupCommit`. */
    readonly baseBranchCommit?: string;
    /** Nobody is there to answer a question, as on a schedule. */
    readonly unattended?: boolean;
    /** The review threads that `text` shows, each by the id of its first comment. The agent may reply to these. */
    readonly reviewThreads?: readonly number[];
    /** What `text` leaves out of the discussion. */
    readonly withheld?: Withheld;
}
/** The first line of a text, fit to be a commit's subject. */
export declare function titleOf(text: string): string;
/** The same text always gets the same branch. Where the slug loses part of the meaning, a hash keeps tasks apart. */
export declare function branchFor(text: string, alwaysHash?: boolean): string;
/** Whether the name is of the kind that we choose. It does not prove who made the branch. */
export declare function isTaskBranch(branch: string): boolean;
/** The name that a task's branch gets where it cannot be under `vibe/`. */
export declare function flatBranchName(branch: string): string;
/** Git keeps branches as files, so `vibe` and `vibe/x` cannot both exist. */
export declare function branchInTheWay(branch: string, existing: readonly string[]): string | undefined;
/** Where work goes that cannot go on `branch` itself. */
export declare function sideBranchOf(branch: string): string;
/** All of them, in the order in which they are tried. */
export declare function sideBranchesOf(branch: string, first?: string): string[];
/** The same for a branch and all its side branches. Runs that share a key take turns. */
export declare function concurrencyKeyOf(branch: string): string;
/** Fills `{subject}`, `{title}`, `{number}` and `{branch}` in a `pr-title` or `commit-message`. */
export declare function fillTemplate(template: string, task: {
    title: string;
    subject?: string;
    branch: string;
    thread?: Thread | null;
}): string;
