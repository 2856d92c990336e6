import { VibeError } from '../core/errors.ts';
import type { Remote } from '../core/remote.ts';
import type { Thread } from '../core/task.ts';
import type { Actor, Comment, CommentAddress, RunRequest } from './events.ts';
import type { CheckResult, FailingCheck, NewCommit, NewPull, PinnedPull, Pull } from './pulls.ts';
import type { Rule } from './rules.ts';

/** What `mayJobsOpenPulls` reads, as people find it. */
export const PULL_SETTING =
  '"Allow GitHub Actions to create and approve pull requests" in Settings > Actions > General > Workflow permissions';

export interface RepositoryInfo {
  readonly id: number;
  readonly defaultBranch?: string;
  readonly archived: boolean;
  /** The token is known to have only read access. */
  readonly readOnly: boolean;
  readonly isAdmin: boolean;
}

export interface Identity {
  readonly kind: 'person' | 'job' | 'app';
  readonly login: string;
  /** The address by which the forge shows a commit as this account's. */
  readonly email: string;
}

export interface Labelling {
  readonly id: number;
  readonly label: string;
  /** Otherwise it was removed. */
  readonly added: boolean;
  readonly login?: string;
  readonly at: number;
}

/** An issue or a pull request as it is now. What the forge does not tell is absent. */
export interface Issue {
  readonly thread: Thread;
  readonly title: string;
  readonly body: string;
  readonly author?: Actor;
  readonly state: 'open' | 'closed' | 'merged';
  readonly labels?: readonly string[];
  /** The time of any change, a new comment too. */
  readonly updatedAt?: number;
}

/** A failed operation. After an `uncertain` failure it may have taken effect, so look before you repeat it. */
export class ForgeError extends VibeError {
  readonly failure: 'uncertain' | 'not-found' | 'refused';

  constructor(failure: ForgeError['failure'], message: string, options?: ErrorOptions) {
    super('forge', message, options);
    this.failure = failure;
  }
}

export function failureOf(error: unknown): ForgeError['failure'] | undefined {
  return error instanceof ForgeError ? error.failure : undefined;
}

/** One repository on a forge. Operations wait out rate limits, repeat what is safe to repeat, and throw `ForgeError`. */
export interface Forge {
  readonly kind: 'github' | 'gitea';
  /** `owner/name` */
  readonly repository: string;
  readonly url: string;
  readonly remote: Remote;
  /** What a token needs, as advice for a message. */
  readonly permissionAdvice: string;
  /** The same forge, whose requests and waits end when `signal` aborts. */
  until(signal: AbortSignal | undefined): Forge;
  /** Repeats an action of the caller's own, such as a git command, while its failure is `transient`. */
  retry<T>(action: () => Promise<T>, transient: (error: unknown) => boolean): Promise<T>;
  /** The wait after a failed attempt, for a caller that looks before it tries again. */
  backOff(attempt: number): Promise<void>;

  /** The login of the token's user. Job and App tokens have none. */
  account(): Promise<string | undefined>;
  hasWriteAccess(login: string): Promise<boolean>;
  /** Who can be assigned to an issue. That takes in the writers, and may take in others. */
  assignable(): Promise<string[]>;
  /** `undefined` where the forge does not know the repository, or hides it from the token. */
  info(): Promise<RepositoryInfo | undefined>;
  labels(): Promise<string[]>;
  /** Whether a workflow's own token may open pull requests. `undefined` where our token may not ask. */
  mayJobsOpenPulls(): Promise<boolean | undefined>;
  /** Whose token this is. `known` is its login, where the caller has it. `undefined` where the forge does not tell. */
  identity(known?: string): Promise<Identity | undefined>;
  /** `undefined` where the forge does not tell. */
  mayPush(): Promise<boolean | undefined>;
  /** Whether a branch that exists takes no push from us. */
  isProtected(branch: string): Promise<boolean>;
  /** What the rulesets ask of a branch, which need not exist. */
  branchRules(branch: string): Promise<Rule[]>;
  /** Those of the rules that hold for our token. */
  withoutBypassed(rules: readonly Rule[]): Promise<Rule[]>;
  /** A text file of the default branch. */
  readFile(path: string): Promise<string | undefined>;

  /** `undefined` where this repository has no such issue or pull request, or hides it from the token. */
  readIssue(number: number): Promise<Issue | undefined>;
  /** Whether its title or description changed after `at`. In doubt, yes. */
  editedAfter(issue: Issue, at: number): Promise<boolean>;
  /** All that was written on a thread, oldest first. `since` may leave out what has not changed after it. */
  listComments(thread: Thread, since?: number): Promise<Comment[]>;
  /** Sent reviews and their line comments. */
  listReviews(pull: number): Promise<Comment[]>;
  /** Whether a review's text had an edit at `at` or later which its own times do not show, as on GitHub. In doubt, yes. */
  reviewEditedSince(review: Comment, at: number): Promise<boolean>;
  /** What the list of comments leaves out about review threads, by the id of each one's first comment. */
  threadStates(pull: number): Promise<Map<number, { resolved: boolean; outdated: boolean }>>;
  /** The labels that were added to an issue, or removed from it. */
  listLabellings(issue: number, since: number): Promise<Labelling[]>;
  /** Answers in the review thread where a line comment asked, and otherwise in the conversation. */
  postReply(request: RunRequest, body: string): Promise<Comment>;
  /** Adds to the review thread that `first` began. */
  replyInThread(pull: number, first: Comment, body: string): Promise<void>;
  editComment(at: CommentAddress, body: string): Promise<void>;
  deleteComment(at: CommentAddress): Promise<void>;
  /** Shows that the request was seen. */
  react(request: RunRequest): Promise<void>;

  /** Whether an address in a text is that of a file uploaded to this forge. */
  isAttachment(address: string): boolean;
  /** Such a file, cut after `mostBytes`. */
  readAttachment(address: string, mostBytes: number): Promise<Buffer>;

  pinPull(number: number): Promise<PinnedPull>;
  /** The pull requests whose head is this branch of this repository, newest first. */
  listPulls(branch: string, state: 'open' | 'closed'): Promise<Pull[]>;
  /** The open pull requests of this repository's branches whose head is this commit. */
  pullsAt(commit: string): Promise<Pull[]>;
  /** A pull request's diff, cut soon after `most` characters. */
  readDiff(pull: number, most: number): Promise<string | undefined>;
  /** Opens the pull request exactly once. `note` hears what people should know about it. */
  openPull(wanted: NewPull, note: (text: string) => void): Promise<Pull>;
  setDescription(pull: number, body: string): Promise<void>;
  /** Resolves to whether that worked. */
  convertToDraft(pull: Pull): Promise<boolean>;
  addLabels(pull: number, labels: readonly string[]): Promise<void>;
  /** People, and teams as `org/team`. Asks all who can be asked, and then throws if any could not. */
  requestReviewers(pull: number, names: readonly string[]): Promise<void>;
  /** The commit at which `head` left `base`, where the forge will tell. */
  mergeBase(base: string, head: string): Promise<string | undefined>;
  /** The checks of a commit, without the jobs of the workflow runs whose addresses are `ownRuns`. */
  checkResults(commit: string, ownRuns: readonly string[]): Promise<CheckResult[]>;
  /** A few of those that fail, or of `names`. What the token may not read is left out. The texts may be long. */
  failingChecks(commit: string, ownRuns: readonly string[], names?: readonly string[]): Promise<FailingCheck[]>;
  /** The page on which a person can open the pull request. */
  compareUrl(base: string, branch: string): string;

  /** Makes a commit that the forge may sign, and moves no branch. `undefined` where the forge cannot. */
  createCommit(wanted: NewCommit): Promise<{ id: string; verified: boolean } | undefined>;
  /** Creates the branch or moves it forward. The forge refuses anything else. */
  advanceBranch(branch: string, commit: string, exists: boolean): Promise<void>;
}
