// Our part of a pull request's description lies between two marker lines. All else in it belongs to people.
import type { IssueLink } from '../report/layout.ts';

export const LONGEST_DESCRIPTION = 65_535;

const START = /^<!-- vibe-runner:report run=([\w-]+)(?: opener=([\w-]+))? -->\r?$/gm;
const END = '<!-- vibe-runner:report-end -->';

export interface BlockOwner {
  /** The id of the report that the block shows. */
  readonly run: string;
  /** The id of the report that opened the pull request. A person's pull request has none. */
  readonly opener?: string;
}

export interface Block extends BlockOwner {
  readonly start: number;
  readonly end: number;
  readonly issue?: IssueLink;
}

/** The last whole block. Where a person removed one marker, the text around the other counts as theirs. */
export function findBlock(body: string): Block | undefined {
  const last = [...body.matchAll(START)].at(-1);
  const end = last ? body.indexOf(`\n${END}`, last.index) : -1;
  if (!last?.[1] || end === -1) return undefined;
  const [, verb, number] = /^(Closes|Part of) #(\d{1,10})\b/m.exec(body.slice(last.index, end)) ?? [];
  const issue = number ? { number: Number(number), closes: verb === 'Closes' } : undefined;
  return { run: last[1], opener: last[2], start: last.index, end: end + 1 + END.length, issue };
}

/** Puts the report in place of our block, or after the text where there is none. */
export function withBlock(body: string, report: string, { run, opener }: BlockOwner): string {
  const block = `<!-- vibe-runner:report run=${run}${opener ? ` opener=${opener}` : ''} -->\n${report}\n${END}`;
  const old = findBlock(body);
  if (old) return body.slice(0, old.start) + block + body.slice(old.end);
  return body.trim() === '' ? block : `${body}\n\n---\n\n${block}`;
}
