import { VibeError } from '../core/errors.ts';
import type { Remote } from '../core/remote.ts';
import type { Thread } from '../core/task.ts';
import type { Comment, CommentAddress, RunRequest } from './events.ts';
import type { FailingCheck, NewCommit, NewPull, PinnedPull, Pull } from './pulls.ts';

export interface RepositoryInfo {
  readonly id: number;
  readonly defaultBranch?: string;
  readonly archived: boolean;
  /** The token is known to have only read access. */
  readonly readOnly: boolean;
  readonly isAdmin: boolean;
}

export interface Labelling {
  readonly id: number;
  readonly label: string;
  readonly login?: string;
  readonly at: number;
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
  /** `undefined` where the forge does not know the repository, or hides it from the token. */
  info(): Promise<RepositoryInfo | undefined>;
  labels(): Promise<string[]>;
  /** Whether a workflow's own token may open pull requests. `undefined` where our token may not ask. */
  mayJobsOpenPulls(): Promise<boolean | undefined>;
  isProtected(branch: string): Promise<boolean>;
  /** A text file of the default branch. */
  readFile(path: string): Promise<string | undefined>;

  /** All that was written on a thread, oldest first. `since` may leave out what has not changed after it. */
  listComments(thread: Thread, since?: number): Promise<Comment[]>;
  /** Sent reviews and their line comments. */
  listReviews(pull: number): Promise<Comment[]>;
  /** The labels added to an issue, for a forge whose events do not name the label. */
  listLabellings(issue: number, since: number): Promise<Labelling[]>;
  /** Answers in the review thread where a line comment asked, and otherwise in the conversation. */
  postReply(request: RunRequest, body: string): Promise<Comment>;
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
  /** Opens the pull request exactly once. `note` hears what people should know about it. */
  openPull(wanted: NewPull, note: (text: string) => void): Promise<Pull>;
  setDescription(pull: number, body: string): Promise<void>;
  /** Resolves to whether that worked. */
  convertToDraft(pull: Pull): Promise<boolean>;
  addLabels(pull: number, labels: readonly string[]): Promise<void>;
  /** People, and teams as `org/team`. */
  requestReviewers(pull: number, names: readonly string[]): Promise<void>;
  /** The commit at which `head` left `base`, where the forge will tell. */
  mergeBase(base: string, head: string): Promise<string | undefined>;
  /** What the token may not read is left out. The texts are as the forge has them, and may be long. */
  failingChecks(commit: string): Promise<FailingCheck[]>;
  /** The page on which a person can open the pull request. */
  compareUrl(base: string, branch: string): string;

  /** Makes a commit that the forge may sign, and moves no branch. `undefined` where the forge cannot. */
  createCommit(wanted: NewCommit): Promise<{ id: string; verified: boolean } | undefined>;
  /** Creates the branch or moves it forward. The forge refuses anything else. */
  advanceBranch(branch: string, commit: string, exists: boolean): Promise<void>;
}
