// The issues and pull requests that trusted text names. What they name in turn is not followed.
import { digest, type RunRequest } from '../../forge/events.ts';
import type { Issue } from '../../forge/forge.ts';
import { findBlock, peoplesText } from '../../publish/description.ts';
import { fitDiff } from './diff-text.ts';
import { remarkText } from './discussion-text.ts';
import { type LinkedComments, linkedComments } from './linked-comments.ts';
import { linksIn } from './links.ts';
import { checkedBody } from './own-reports.ts';
import type { Pointer, Rules } from './pointed-at.ts';
import { group, shorten, tagged } from './sections.ts';
import { visibleText, withoutInvisible } from './visible-text.ts';

const MOST_NAMED = 5;
const DESCRIPTION_CHARACTERS = 4000;
const DIFF_CHARACTERS = 8000;
const DOWNLOAD_CHARACTERS = 4 * 1024 * 1024;

/** A text that somebody who may ask wrote or approved, and when. */
export interface Mention {
  readonly text: string;
  readonly at: number;
  /** A writer stands behind it, so it may also bring in the words of somebody who may not ask. */
  readonly byWriter: boolean;
}

export interface Named {
  readonly sections: readonly string[];
  readonly withheld: readonly number[];
}

interface Linked extends Omit<LinkedComments, 'remarks'> {
  /** The texts of the comments on other threads that a request links to. */
  readonly linked: readonly string[];
}

interface Options extends Pick<Rules, 'forge' | 'access'> {
  /** The time of the request. */
  readonly at: number;
  /** The threads that the task shows anyway. */
  readonly shown: readonly (number | undefined)[];
  readonly pointers?: readonly Pointer[];
}

/** `mentions` come in the order of their importance. */
export async function namedThreads(mentions: readonly Mention[], options: Options): Promise<Named & Linked> {
  const { forge, shown } = options;
  const named = new Map<number, Mention[]>();
  for (const mention of mentions)
    for (const { number } of linksIn(mention.text, forge))
      if (!shown.includes(number)) named.set(number, [...(named.get(number) ?? []), mention]);
  const results = await Promise.all(
    [...named].slice(0, MOST_NAMED).map(([number, by]) => namedThread(number, by, options).catch(() => undefined)),
  );
  const withheld = [...named.keys()].filter((_, index) => results[index] === undefined).slice(0, 100);
  const found = results.filter((result) => result !== undefined);
  const total = (reason: 'late' | 'overLimit'): number => found.reduce((sum, each) => sum + each[reason], 0);
  return {
    sections: found.map(({ section }) => section),
    withheld,
    linked: found.flatMap(({ remarks }) => remarks.map(({ text }) => text)),
    late: total('late'),
    overLimit: total('overLimit'),
  };
}

async function namedThread(
  number: number,
  mentions: readonly Mention[],
  options: Options,
): Promise<({ section: string } & LinkedComments) | undefined> {
  const { forge, access, pointers = [] } = options;
  const issue = await forge.readIssue(number);
  if (!issue) return undefined;
  const times = (await access.mayAsk(issue.author))
    ? [options.at]
    : mentions.filter(({ byWriter }) => byWriter).map(({ at }) => at);
  if (times.length === 0 || (await forge.editedAfter(issue, Math.max(...times)))) return undefined;

  const linked = await linkedComments(issue.thread, pointers, options);
  const diff = issue.state === 'merged' && (await forge.readDiff(number, DOWNLOAD_CHARACTERS).catch(() => undefined));
  const section = issueSection({ ...issue, body: await checkedBody(issue, access) }, DESCRIPTION_CHARACTERS, [
    diff && tagged('diff', fitDiff(diff, DIFF_CHARACTERS)),
    ...linked.remarks.map(remarkText),
  ]);
  return { section, ...linked };
}

function issueSection(
  { thread, state, title, body }: Issue,
  most: number,
  more: readonly (string | false | undefined)[] = [],
): string {
  const description = [peoplesText(body), findBlock(body)?.summary ?? ''].map(visibleText);
  const text = shorten([withoutInvisible(title), ...description].filter(Boolean).join('\n\n'), most);
  return group(thread.kind === 'pull' ? 'named-pull-request' : 'named-issue', [tagged('text', text), ...more], {
    number: thread.number,
    state,
  });
}

/** Identifies an issue's text, so that a later run can tell that it is still what somebody approved. */
export function approvalOf({ title, body }: Pick<RunRequest, 'title' | 'body'>): string {
  return digest([title.trim(), body.replaceAll('\r\n', '\n').trim()]);
}

/** The issue that one of our pull requests was opened for. An outsider's is read only as it was approved. */
export async function issueOfPull(
  request: RunRequest,
  { forge, access }: Pick<Rules, 'forge' | 'access'>,
): Promise<Named & { issue?: Issue }> {
  const { issue: link, approved } = (request.thread.kind === 'pull' && findBlock(request.body)) || {};
  if (!link) return { sections: [], withheld: [] };
  const issue = await forge.readIssue(link.number).catch(() => undefined);
  const isTrusted = async (found: Issue): Promise<boolean> =>
    approvalOf(found) === approved ||
    ((await access.mayAsk(found.author)) && !(await forge.editedAfter(found, request.at)));
  if (!issue || !(await isTrusted(issue))) return { sections: [], withheld: [link.number] };
  const body = await checkedBody(issue, access);
  return {
    issue,
    sections: [
      'The pull request was opened for this issue. Its comments follow it.',
      issueSection({ ...issue, body }, 5 * DESCRIPTION_CHARACTERS),
    ],
    withheld: [],
  };
}
