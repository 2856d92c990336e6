// What the model is told of work that was done for its task before. All of it is read from the forge.
import type { Pull } from '../../forge/pulls.ts';
import { type Block, findBlock } from '../../publish/description.ts';
import { fitDiff } from './diff-text.ts';
import { discussionText } from './discussion-text.ts';
import { type Discussion, discussionOf, type Reading } from './discussion.ts';
import type { Rules } from './pointed-at.ts';
import { group, shorten, tagged } from './sections.ts';
import { visibleText, withoutInvisible } from './visible-text.ts';

export const MOST_PULLS = 5;
const SUMMARY_CHARACTERS = 3000;
const COMMENT_CHARACTERS = 6000;
const DIFF_CHARACTERS = 3000;
const DOWNLOAD_CHARACTERS = 1024 * 1024;

export interface History {
  readonly sections: readonly string[];
  readonly discussions: readonly Discussion[];
}

/** What earlier runs said of the work that this one continues. */
export function keptText({ summary, remaining, reason }: Partial<Block> = {}, most = 4 * SUMMARY_CHARACTERS): string[] {
  const plain = (quoted: string): string => shorten(visibleText(quoted).replace(/^> ?/gm, ''), most);
  return [
    summary && tagged('earlier-summary', plain(summary)),
    remaining && tagged('remaining', plain(remaining)),
    reason && tagged('last-ending', plain(reason)),
  ].filter((part): part is string => Boolean(part));
}

/** The last pull requests of a task, given newest first. */
export async function historyText(pulls: readonly Pull[], forge: Rules['forge'], reading: Reading): Promise<History> {
  const read = async (pull: Pull) => {
    const { number, title, body, open, merged } = pull;
    const isRejected = !open && !merged;
    const [comments, diff] = await Promise.all([
      forge.listComments({ kind: 'pull', number }),
      isRejected && forge.readDiff(number, DOWNLOAD_CHARACTERS).catch(() => undefined),
    ]);
    const discussion = await discussionOf(comments, { ...reading, budget: COMMENT_CHARACTERS });
    const parts = [
      ...keptText(findBlock(body), SUMMARY_CHARACTERS),
      diff && tagged('diff', fitDiff(diff, DIFF_CHARACTERS)),
      ...discussionText(discussion),
    ];
    const state = open ? 'open, an unfinished draft' : merged ? 'merged' : 'rejected: closed without merging';
    return {
      discussion,
      text: group('earlier-pull-request', parts, { number, title: withoutInvisible(title), state }),
    };
  };
  const found = await Promise.all(pulls.slice(0, MOST_PULLS).reverse().map(read));
  const guide =
    'These pull requests were opened for this task before, oldest first. Go on from what remains. Heed what people said, and do not propose a rejected change again unless they ask for it.';
  return {
    sections: found.length > 0 ? [guide, ...found.map(({ text }) => text)] : [],
    discussions: found.map(({ discussion }) => discussion),
  };
}
