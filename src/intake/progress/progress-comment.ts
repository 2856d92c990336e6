import { messageOf } from '../../core/errors.ts';
import { type Emit, type Stage, warning } from '../../core/events.ts';
import { type Comment, type CommentAddress, JOB_ACCOUNT, type RunRequest } from '../../forge/events.ts';
import { failureOf, type Forge } from '../../forge/forge.ts';
import type { ReadComments } from '../thread-comments.ts';
import { historyOf, type IsOurs } from './history.ts';
import { type State, withMarker } from './marker.ts';

/** What a comment has to be changed to, should this process not get that far. */
export interface FallbackComment extends CommentAddress {
  readonly body: string;
}

export interface ProgressOptions {
  readonly forge: Forge;
  readonly request: RunRequest;
  /** The comment of an earlier attempt at this request. */
  readonly existing?: Comment;
  readonly isOurs: IsOurs;
  readonly readComments: ReadComments;
  readonly runUrl?: string;
  readonly emit: Emit;
  /** Called with `undefined` once the comment holds its ending. */
  readonly onFallbackComment?: (fallbackComment: FallbackComment | undefined) => void;
}

/** One request's comment. None of this throws: a run is worth more than its commentary. */
export interface ProgressComment {
  /** Says that work has begun. False when another delivery of the same event was quicker. */
  begin(endingIfKilled: string): Promise<boolean>;
  show(stage: Stage): void;
  /** Resolves to whether the ending could be posted. */
  finish(state: State, markdown: string): Promise<boolean>;
  /** Whether the forge shows the job's own token as the author, where that is known. */
  byJobToken(): boolean | undefined;
  author(): string | undefined;
}

/** The stages that take long enough to be worth an edit. */
const DOING: Partial<Record<Stage, string>> = {
  setup: 'installing dependencies',
  baseline: 'running the checks before any change',
  agent: 'the agent is at work',
  verify: 'verifying the result',
  review: 'reviewing the diff',
};

const ATTEMPTS = 3;

export function createProgressComment(options: ProgressOptions): ProgressComment {
  const { forge, request, runUrl, emit, onFallbackComment } = options;
  let comment = options.existing;
  let edits = Promise.resolve();
  let wanted: string | undefined;

  const marked = (state: State, markdown: string): string => withMarker({ request: request.key, state }, markdown);
  const working = (doing: string): string =>
    marked('working', `⏳ **Working on it:** ${doing}.${runUrl ? ` [Follow the run](${runUrl})` : ''}`);
  const remember = (body: string): void =>
    comment && onFallbackComment?.({ place: comment.place, id: comment.id, body });
  const warn = (error: unknown): void =>
    emit(warning(`The progress comment could not be written: ${messageOf(error)}`));

  async function write(body: string): Promise<void> {
    for (let attempt = 1; ; attempt++) {
      try {
        if (comment) await forge.editComment(comment, body);
        else comment = await forge.postReply(request, body);
        return;
      } catch (error) {
        const deleted = comment !== undefined && failureOf(error) === 'not-found';
        if (attempt === ATTEMPTS || (failureOf(error) !== 'uncertain' && !deleted)) throw error;
        if (!deleted) await forge.backOff(attempt + 1);
        // A create that answered 502 may have worked.
        comment = deleted ? undefined : (comment ?? (await firstAnswer(options)));
      }
    }
  }

  return {
    async begin(endingIfKilled) {
      await Promise.all([write(working('getting ready')).catch(warn), forge.react(request).catch(() => {})]);
      remember(marked('cancelled', endingIfKilled));
      const first = comment && !options.existing ? await firstAnswer(options).catch(() => undefined) : undefined;
      if (!comment || !first || first.id >= comment.id) return true;
      await forge.deleteComment(comment).catch(warn);
      onFallbackComment?.(undefined);
      return false;
    },
    show(stage) {
      const doing = DOING[stage];
      if (!doing || doing === wanted) return;
      wanted = doing;
      edits = edits.then(async () => {
        if (comment && wanted === doing) await forge.editComment(comment, working(doing)).catch(() => {});
      });
    },
    async finish(state, markdown) {
      wanted = undefined;
      remember(marked(state, markdown));
      await edits;
      try {
        await write(marked(state, markdown));
      } catch (error) {
        warn(error);
        return false;
      }
      onFallbackComment?.(undefined);
      return true;
    },
    author: () => comment?.author?.login,
    byJobToken: () => comment?.author && comment.author.login === JOB_ACCOUNT,
  };
}

async function firstAnswer({ readComments, request, isOurs }: ProgressOptions): Promise<Comment | undefined> {
  const history = await historyOf(await readComments(), isOurs);
  return history.find((entry) => entry.request === request.key)?.comment;
}
