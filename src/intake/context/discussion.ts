// Whose comments the model reads, and how many of them.
import type { Withheld } from '../../core/report.ts';
import { cameBefore, type Comment, isAsking, type Line, type Moment } from '../../forge/events.ts';
import { replyMarkerIn } from '../../publish/reply-marker.ts';
import type { IsOurs } from '../progress/history.ts';
import { isOwnComment, markerIn, type State } from '../progress/marker.ts';
import type { AccessRules } from '../requests/access.ts';
import { placeOf } from './review-place.ts';
import { shorten } from './sections.ts';
import { visibleText } from './visible-text.ts';

/** Why a comment is read. `asking` is the request itself, which the task shows elsewhere. */
type Standing = 'trusted' | 'ours' | 'pointed-at' | 'asking';
type Verdict = Standing | 'outsiders' | 'late' | 'ignored';

export interface Remark {
  readonly comment: Comment;
  readonly standing: Standing;
  readonly text: string;
}

/** A comment in the conversation, or a review thread. */
export interface Topic {
  /** It may be one that is not read. */
  readonly first: Comment;
  readonly line?: Line;
  readonly remarks: readonly Remark[];
  /** How many of a review thread's comments are not among `remarks`. */
  readonly missing: number;
}

export interface Discussion {
  /** Oldest first. */
  readonly topics: readonly Topic[];
  readonly withheld: Omit<Withheld, 'named'>;
}

export interface Reading {
  readonly moment: Moment;
  readonly access: AccessRules;
  readonly isOurs: IsOurs;
  /** Admits a comment by somebody who may not ask. */
  readonly isPointedAt?: (comment: Comment) => Promise<boolean>;
  readonly states?: ReadonlyMap<number, Pick<Line, 'resolved' | 'outdated'>>;
  readonly budget?: number;
}

const BUDGET_CHARACTERS = 60_000;
const REMARK_CHARACTERS = 10_000;
/** What a remark's heading costs, so that many tiny ones are bounded too. */
const OVERHEAD_CHARACTERS = 100;
const ANSWERED: readonly (State | undefined)[] = ['success', 'no-changes', 'incomplete', 'question'];

interface Judged {
  readonly comment: Comment;
  readonly verdict: Verdict;
}

export async function discussionOf(comments: readonly Comment[], reading: Reading): Promise<Discussion> {
  const { budget = BUDGET_CHARACTERS, states } = reading;
  const judged = await judge(comments, reading);
  const total = (wanted: Verdict): number => judged.filter(({ verdict }) => verdict === wanted).length;
  const groups = byTopic(judged).flatMap((unordered) => {
    const members = unordered.toSorted((a, b) => a.comment.id - b.comment.id);
    const first = members[0]?.comment;
    if (!first || !members.some(({ verdict }) => isRead(verdict) && (verdict !== 'asking' || first.line))) return [];
    return [{ first, members, line: first.line && { ...first.line, ...states?.get(first.id) } }];
  });
  // What a writer pointed at comes first, then open review threads, then the newest comments, then resolved threads.
  const rank = ({ members, line }: (typeof groups)[number]): number => {
    if (members.some(({ verdict }) => verdict === 'asking' || verdict === 'pointed-at')) return 0;
    return line ? (line.resolved ? 3 : 1) : 2;
  };

  const topics: Topic[] = [];
  let [room, overLimit] = [budget, 0];
  for (const group of groups.toReversed().sort((a, b) => rank(a) - rank(b))) {
    const { first, line, members } = group;
    const share = Math.min(room, budget / 2) - (line ? placeOf(line).size : 0);
    const { remarks, used, cut } = fitting(members, share, Math.min(REMARK_CHARACTERS, budget / 3));
    overLimit += cut;
    // An older comment must not be read in place of a newer one that did not fit.
    if (remarks.length === 0 && cut > 0 && rank(group) >= 2) room = 0;
    if (remarks.length === 0) continue;
    room -= used + (line ? placeOf(line).size : 0);
    const missing = cut + members.filter(({ verdict }) => verdict === 'outsiders' || verdict === 'late').length;
    topics.push({ first, line, remarks, missing });
  }
  const begun = ({ first }: Topic): number => first.createdAt ?? first.at;
  topics.sort((a, b) => begun(a) - begun(b) || a.first.id - b.first.id);
  return { topics, withheld: { outsiders: total('outsiders'), late: total('late'), overLimit } };
}

async function judge(
  comments: readonly Comment[],
  { moment, access, isOurs, isPointedAt }: Reading,
): Promise<Judged[]> {
  const written = comments.filter(({ body }) => body.trim() !== '');
  const mayAsk = await access.whoMayAsk(written.filter((each) => cameBefore(each, moment)).map(({ author }) => author));
  const verdictOf = async (comment: Comment): Promise<Verdict> => {
    const { body, author } = comment;
    if (isAsking(comment, moment)) return 'asking';
    const isMarked = isOwnComment(body);
    if (!cameBefore(comment, moment)) return isMarked ? 'ignored' : 'late';
    if (isMarked && (await isOurs(author)))
      return replyMarkerIn(body) || ANSWERED.includes(markerIn(body)?.state) ? 'ours' : 'ignored';
    if (mayAsk(author)) return isMarked ? 'ignored' : 'trusted';
    return (await isPointedAt?.(comment)) ? 'pointed-at' : 'outsiders';
  };
  const judged: Judged[] = [];
  for (const comment of written) judged.push({ comment, verdict: await verdictOf(comment) });
  return judged;
}

function isRead(verdict: Verdict): verdict is Standing {
  return verdict !== 'outsiders' && verdict !== 'late' && verdict !== 'ignored';
}

function byTopic(judged: readonly Judged[]): Judged[][] {
  const topics = new Map<unknown, Judged[]>();
  for (const each of judged) {
    const members = topics.get(topicKey(each)) ?? [];
    members.push(each);
    topics.set(topicKey(each), members);
  }
  return [...topics.values()];
}

/** Gitea names no parent, so our own replies are placed by their marker. */
function topicKey({ comment, verdict }: Judged): unknown {
  if (!comment.line) return comment;
  const marked = verdict === 'ours' || verdict === 'ignored' ? replyMarkerIn(comment.body) : undefined;
  return marked?.thread ?? comment.line.rootId;
}

/** A thread that is too long keeps its first comment and its newest. */
function fitting(members: readonly Judged[], room: number, most: number) {
  const read = members.flatMap(({ comment, verdict }) => (isRead(verdict) ? [{ comment, standing: verdict }] : []));
  const remarks: Remark[] = [];
  let [used, done] = [0, 0];
  for (const { comment, standing } of room > 0 ? [...read.slice(0, 1), ...read.slice(1).reverse()] : []) {
    const text = standing === 'asking' ? '[This is the request.]' : shorten(visibleText(comment.body), most);
    if (used + text.length + OVERHEAD_CHARACTERS > room) break;
    done++;
    if (text === '') continue;
    used += text.length + OVERHEAD_CHARACTERS;
    remarks.push({ comment, standing, text });
  }
  return { remarks: remarks.sort((a, b) => a.comment.id - b.comment.id), used, cut: read.length - done };
}
