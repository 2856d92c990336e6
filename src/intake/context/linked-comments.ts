// The comments of a named thread that a writer's request links to.
import type { Thread } from '../../core/task.ts';
import type { Comment } from '../../forge/events.ts';
import type { Remark } from './discussion.ts';
import { isLinked } from './links.ts';
import { isUnchanged, type Pointer, type Rules } from './pointed-at.ts';
import { shorten } from './sections.ts';
import { visibleText } from './visible-text.ts';

const MOST_COMMENTS = 5;
const COMMENT_CHARACTERS = 4000;

export interface LinkedComments {
  readonly remarks: readonly Remark[];
  /** How many were edited after they were linked to. */
  readonly late: number;
  readonly overLimit: number;
}

export async function linkedComments(
  thread: Thread,
  pointers: readonly Pointer[],
  { forge, access }: Pick<Rules, 'forge' | 'access'>,
): Promise<LinkedComments> {
  const links = pointers.flatMap(({ at, links }) =>
    links.filter(({ number, anchor }) => number === thread.number && anchor).map((link) => ({ ...link, at })),
  );
  const linksTo = (comment: Comment) => links.filter((link) => isLinked(comment, link));
  const linked = (links.length > 0 ? await forge.listComments(thread) : []).filter((each) => linksTo(each).length > 0);
  const unchanged: Comment[] = [];
  for (const comment of linked) if (await isUnchanged(comment, linksTo(comment), forge)) unchanged.push(comment);
  const remarks: Remark[] = [];
  for (const comment of unchanged.slice(0, MOST_COMMENTS)) {
    const standing = (await access.mayAsk(comment.author)) ? 'trusted' : 'pointed-at';
    remarks.push({ comment, standing, text: shorten(visibleText(comment.body), COMMENT_CHARACTERS) });
  }
  return { remarks, late: linked.length - unchanged.length, overLimit: unchanged.length - remarks.length };
}
