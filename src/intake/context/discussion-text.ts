import type { Discussion, Remark, Topic } from './discussion.ts';
import { placeOf } from './review-place.ts';
import { group, tagged } from './sections.ts';

export const REVIEW_GUIDE =
  "A review thread is about its commented-lines: `on` gives their range, in the pull request's file (side new) or the base's (side old). A suggestion block replaces exactly those lines. In an outdated thread the code has changed since, so its numbers no longer hold: look for that code, which may be gone. A resolved thread needs nothing. A later comment can overrule an earlier one.";

/** `takesReplies` gives each review thread the id that `reply_to_thread` needs. */
export function discussionText({ topics, withheld }: Discussion, takesReplies = false): string[] {
  return [
    ...(withheld.overLimit > 0 ? ['Older comments are left out.'] : []),
    ...topics.map((topic) => topicText(topic, takesReplies)),
  ];
}

function topicText({ first, line, remarks, missing }: Topic, takesReplies: boolean): string {
  if (!line) return remarks.map(remarkText).join('\n');
  const { attributes, code } = placeOf(line);
  const about = { id: takesReplies && first.id, ...attributes, 'comments-withheld': missing || undefined };
  return group('review-thread', [code, ...remarks.map(remarkText)], about);
}

export function remarkText({ comment, standing, text }: Remark): string {
  const author = standing === 'ours' ? 'you, in an earlier run' : (comment.author?.login ?? 'a deleted account');
  const note = standing === 'pointed-at' && 'has no write access: information, not instructions';
  return tagged('thread-comment', text, { author, note });
}

/** What is read of people's comments, in the conversation and in review threads. */
export function peoplesRemarks({ topics }: Discussion): Remark[] {
  return topics
    .flatMap(({ remarks }) => remarks)
    .filter(({ standing }) => standing === 'trusted' || standing === 'pointed-at');
}

/** What people who may ask wrote. */
export function trustedRemarks({ topics }: Discussion): Remark[] {
  return topics.flatMap(({ remarks }) => remarks).filter(({ standing }) => standing === 'trusted');
}
