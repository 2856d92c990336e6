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
    /** The login of whoever asked. */
    readonly requester?: string;
    readonly thread?: Thread;
    readonly branch: string;
    /** The branch that the pull request aims at. */
    readonly baseBranch: string;
    /** Where the agent starts: the base branch's head, or the head of the work that it continues. */
    readonly startCommit: string;
    /** The last commit that the forge already has; the Proposal holds all after it. Defaults to `startCommit`. */
    readonly baseCommit?: string;
    /** Reviewed code: `AGENTS.md` is read here. Defaults to `baseCommit`. */
    readonly trustedCommit?: string;
    /** Detection and setup run here, because setup has a network. Defaults to `trustedCommit`. */
    readonly setupCommit?: string;
}
/** The first line of a text, fit to be a commit's subject. */
export declare function titleOf(text: string): string;
/** The same text always gets the same branch. Where the slug loses part of the text, a hash keeps tasks apart. */
export declare function branchFor(text: string): string;
/** Where work goes that cannot go on `branch` itself. */
export declare function sideBranchOf(branch: string): string;
/** Fills `{title}`, `{number}` and `{branch}` in a `pr-title` or `commit-message`. */
export declare function fillTemplate(template: string, task: {
    title: string;
    branch: string;
    thread?: Thread | null;
}): string;
