import type { Actor } from './events.ts';

export interface Pull {
  readonly number: number;
  readonly url: string;
  /** Only GitHub has one. */
  readonly nodeId?: string;
  readonly author?: Actor;
  readonly title: string;
  readonly body: string;
  readonly open: boolean;
  readonly merged: boolean;
  readonly draft: boolean;
  readonly baseBranch: string;
  readonly headBranch: string;
  readonly headCommit: string;
}

/** A pull request at one moment. Everything in a run goes by this head, whatever is pushed later. */
export interface PinnedPull {
  readonly number: number;
  readonly isOpen: boolean;
  /** `untold` where the forge does not name the head's repository. Unless git shows otherwise, that is a fork. */
  readonly origin: 'here' | 'fork' | 'deleted' | 'untold';
  readonly branch: string;
  readonly head?: string;
  readonly baseBranch: string;
  /** Only Gitea tells. */
  readonly mergeBase?: string;
}

export interface NewPull {
  readonly branch: string;
  readonly base: string;
  readonly title: string;
  readonly body: string;
  readonly draft: boolean;
}

/** A check that has ended, and was neither skipped nor cancelled. */
export interface CheckResult {
  readonly name: string;
  readonly passed: boolean;
}

export interface FailingCheck {
  readonly name: string;
  /** The end of its log, or else what it says of itself. */
  readonly detail: string;
}

export interface FileChange {
  readonly path: string;
  readonly mode: string;
  /** A deletion has neither this nor `id`. */
  readonly read?: () => Promise<Buffer>;
  /** An object that the forge has already. */
  readonly id?: string;
}

export interface NewCommit {
  readonly parents: readonly string[];
  /** The tree of the parent that `changes` apply to. */
  readonly parentTree: string;
  /** The id that the forge's tree must have. */
  readonly tree: string;
  readonly message: string;
  readonly changes: readonly FileChange[];
}
