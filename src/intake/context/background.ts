// The other threads that bear on a request: its pull request's issue, those that it names, and its earlier pull requests.
import type { Withheld } from '../../core/report.ts';
import type { Comment, RunRequest } from '../../forge/events.ts';
import type { Destination } from '../choose-branch.ts';
import type { IsOurs } from '../progress/history.ts';
import { discussionText, peoplesRemarks, trustedRemarks } from './discussion-text.ts';
import { discussionOf, type Reading } from './discussion.ts';
import { historyText, MOST_PULLS } from './earlier-work.ts';
import { linksIn } from './links.ts';
import { issueOfPull, type Mention, namedThreads } from './named-threads.ts';
import { ownPulls } from './own-reports.ts';
import { isUnchanged, pointersTo, type Rules } from './pointed-at.ts';
import type { RequestDiscussion } from './request-discussion.ts';
import { descriptionOf, totalWithheld } from './task-text.ts';
import { visibleText, withoutInvisible } from './visible-text.ts';

const ISSUE_COMMENT_CHARACTERS = 12_000;

interface Sources extends Pick<Rules, 'forge' | 'access'> {
  readonly isOurs: IsOurs;
  readonly discussion: RequestDiscussion;
}

interface Background {
  readonly sections: readonly string[];
  /** Of the request's own discussion too. */
  readonly withheld: Withheld;
  /** The comments on other threads that a writer linked to. */
  readonly linked: readonly string[];
  /** What the task's own people wrote. */
  readonly words: readonly (string | undefined)[];
}

/** `asked` is the text of the request. */
export async function backgroundOf(
  request: RunRequest,
  asked: string,
  destination: Destination,
  sources: Sources,
): Promise<Background> {
  const { forge, access, isOurs, discussion } = sources;
  const { own, ofPull, pointers } = discussion;
  const { at, thread } = request;
  const readingOf = (numbers: readonly number[]): Reading => ({
    moment: { at },
    access,
    isOurs,
    isPointedAt(comment: Comment) {
      const pointing = numbers.flatMap((number) => pointersTo(comment, number, pointers));
      return isUnchanged(comment, pointing, forge);
    },
  });
  const mentions = await mentionsOf(request, asked, sources);
  const { issue, ...origin } = await issueOfPull(request, sources);
  const closed = await ownPulls(destination.closed ?? [], access);
  const earlier = closed.slice(0, MOST_PULLS).map(({ number }) => number);
  const shown = [thread.number, destination.pull?.number, issue?.thread.number, ...earlier];
  const [named, history, ofIssue] = await Promise.all([
    namedThreads(mentions, { forge, access, at, shown, pointers }),
    historyText(closed, forge, readingOf(earlier)),
    issue &&
      forge
        .listComments(issue.thread)
        .then((all) => discussionOf(all, { ...readingOf([issue.thread.number]), budget: ISSUE_COMMENT_CHARACTERS })),
  ]);
  const others = [...(ofIssue ? [ofIssue] : []), ...history.discussions];
  const linked = others.flatMap(peoplesRemarks).filter(({ standing }) => standing === 'pointed-at');
  const withheld = totalWithheld([own, ofPull, ...others], [...new Set([...origin.withheld, ...named.withheld])]);
  return {
    sections: [...origin.sections, ...(ofIssue ? discussionText(ofIssue) : []), ...named.sections, ...history.sections],
    withheld: { ...withheld, late: withheld.late + named.late, overLimit: withheld.overLimit + named.overLimit },
    linked: [...named.linked, ...linked.map(({ text }) => text)],
    words: [
      ...[...mentions, ...(ofIssue ? trustedRemarks(ofIssue) : [])].map(({ text }) => text),
      issue?.title,
      issue && visibleText(issue.body),
    ],
  };
}

/** The texts that may name other threads: the request, the description, then the newest comments. */
async function mentionsOf(request: RunRequest, asked: string, { forge, access, discussion }: Sources) {
  const { at, actor, author } = request;
  const byWriter = await access.isWriter(actor);
  const described = `${withoutInvisible(request.title)}\n\n${descriptionOf(request)}`;
  const namesAny = linksIn(described, forge).length > 0;
  const mentions: Mention[] = [
    { text: asked, at, byWriter },
    // An outsider's description must not bring in another outsider's, which whoever approved it may not have opened.
    { text: described, at, byWriter: byWriter && namesAny && (!author || (await access.mayAsk(author))) },
  ];
  const remarks = [discussion.own, discussion.ofPull].flatMap((each) => (each ? trustedRemarks(each) : []));
  for (const { text, comment } of remarks.reverse())
    mentions.push({ text, at: comment.at, byWriter: await access.isWriter(comment.author) });
  return mentions;
}
