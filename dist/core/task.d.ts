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
    /** The last commit that the forge already has. The Proposal holds all after it. */
    readonly baseCommit: string;
    /** The commits up to the start have no pull request yet, so they are proposed even if the agent adds nothing. */
    readonly unpublished?: boolean;
    /** Reviewed code: `AGENTS.md` is read here. */
    readonly trustedCommit: string;
    /** Detection and setup run here, because setup has a network. */
    readonly setupCommit: string;
    /** The head of `baseBranch`, as git in the sandbox shows it. Defaults to `setupCommit`. */
    readonly baseBranchCommit?: string;
}
/** The first line of a text, fit to be a commit's subject. */
export declare function titleOf(text: string): string;
/** The same text always gets the same branch. Where the slug loses part of the meaning, a hash keeps tasks apart. */
export declare function branchFor(text: string, alwaysHash?: boolean): string;
/** Where work goes that cannot go on `branch` itself. */
export declare function sideBranchOf(branch: string): string;
/** The same for a branch and all its side branches. Runs that share a key take turns. */
export declare function concurrencyKeyOf(branch: string): string;
/** Fills `{title}`, `{number}` and `{branch}` in a `pr-title` or `commit-message`. */
export declare function fillTemplate(template: string, task: {
    title: string;
    branch: string;
    thread?: Thread | null;
}): string;
