// What people did on a thread after a request: they may have stopped its run, or edited its issue.
import { Stopped } from '../../core/errors.ts';
import { cameBefore, type Comment, isAsking, type RunRequest, sameName } from '../../forge/events.ts';
import type { Forge } from '../../forge/forge.ts';
import type { ThreadNews } from '../../publish/context.ts';
import { isOwnComment } from '../progress/marker.ts';
import type { ReadComments } from '../thread-comments.ts';
import type { AccessRules } from './access.ts';
import { findCommand, ownWords } from './command.ts';
import type { TriggerWords } from './trigger-words.ts';

const LOOK_EVERY_MS = 60_000;

/** The whole comment has to say it: "/vibe stop using var" is a task. */
export function saysStop(body: string, phrase: string): boolean {
  return !isOwnComment(body) && /^(please,?\s+)?stop(,?\s+please)?[.!]*$/i.test(ownWords(findCommand(body, phrase)));
}

interface Sources {
  readonly forge: Forge;
  readonly readComments: ReadComments;
  readonly access: AccessRules;
  readonly words: TriggerWords;
  /** Somebody started the request again after this time, so an earlier stop no longer counts. */
  readonly restartedAfter?: number;
}

/** Looks at the thread. Pass its comments where they have just been read. */
export type Look = (comments?: readonly Comment[]) => Promise<ThreadNews>;

export function newsOf(request: RunRequest, { forge, readComments, access, words, restartedAfter = 0 }: Sources): Look {
  const { thread } = request;
  const hasLabel = (labels: readonly string[] = []): boolean => labels.some((name) => sameName(name, words.label));
  const textOf = ({ title, body }: { title: string; body: string }): string =>
    `${title.trim()}\n${body.replaceAll('\r\n', '\n').trim()}`;
  const seen = { label: false, text: false };

  async function stopper(comments: readonly Comment[]): Promise<string | undefined> {
    for (const comment of comments) {
      const { at, createdAt = at, body, author } = comment;
      const isLater = !cameBefore({ ...comment, at: createdAt }, request) && !isAsking(comment, request);
      if (isLater && createdAt > restartedAfter && saysStop(body, words.triggerPhrase) && (await access.mayAsk(author)))
        return author?.login;
    }
    return undefined;
  }

  return async (comments) => {
    const [issue, by] = await Promise.all([
      forge.readIssue(thread.number),
      comments ? stopper(comments) : readComments().then(stopper),
    ]);
    if (by) return { stopped: `The run was stopped by ${by}.` };
    if (!issue) return {};
    if (issue.state !== 'open' && !request.wasClosed)
      return {
        stopped: `The run was stopped, because the ${thread.kind === 'pull' ? 'pull request' : 'issue'} was closed.`,
      };
    if (thread.kind === 'pull') return {};
    // An answer can be older than the event. It counts where it is dated after it, or differs from an earlier answer.
    const isCurrent = (issue.updatedAt ?? 0) >= request.at;
    seen.label ||= hasLabel(issue.labels);
    seen.text ||= textOf(issue) === textOf(request);
    if (issue.labels && !hasLabel(issue.labels) && (seen.label || (isCurrent && hasLabel(request.labels))))
      return { stopped: `The run was stopped, because the label ${words.label} was removed.` };
    return { edited: textOf(issue) !== textOf(request) && (isCurrent || seen.text) };
  };
}

/** Calls `run` with a signal that also aborts when a look finds that somebody has stopped it. */
export async function whileWatching<T>(
  look: () => Promise<ThreadNews>,
  { signal, everyMs = LOOK_EVERY_MS }: { signal: AbortSignal; everyMs?: number },
  run: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const stop = new AbortController();
  let isLooking = false;
  const lookOnce = async (): Promise<void> => {
    if (isLooking) return;
    isLooking = true;
    // A forge that is away is no reason to end a paid run. The look before publishing has to succeed.
    const { stopped } = await look().catch((): ThreadNews => ({}));
    if (stopped) stop.abort(new Stopped(stopped));
    isLooking = false;
  };
  const timer = setInterval(() => void lookOnce(), everyMs);
  try {
    return await run(AbortSignal.any([signal, stop.signal]));
  } finally {
    clearInterval(timer);
  }
}
