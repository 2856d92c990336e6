// The issues, pull requests and comments of this repository that a text names.
import type { Comment } from '../../forge/events.ts';
import type { Forge } from '../../forge/forge.ts';
import { nodesOf, spanOf } from './markdown.ts';

export interface Link {
  readonly number: number;
  /** Names a comment on that thread. */
  readonly anchor?: string;
}

const PLACES: Readonly<Record<string, Comment['place']>> = {
  'issuecomment-': 'conversation',
  discussion_r: 'line',
  r: 'line',
  'pullrequestreview-': 'review',
};

/** `text` is visible text. As on the forge, code names nothing. */
export function linksIn(text: string, { url, repository }: Pick<Forge, 'url' | 'repository'>): Link[] {
  const literal = (words: string): string => words.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const short = `(?<![\\w/&#.-])(?:${literal(repository)})?#(\\d{1,9})(?![\\w-])`;
  const long = `${literal(url)}/(?:issues|pulls?)/(\\d{1,9})\\b(?:[/?][^\\s#)]*)?(?:#([\\w-]+))?`;
  const matches = [...text.matchAll(new RegExp(`${short}|${long}`, 'gi'))];
  if (matches.length === 0) return [];
  const code = (nodesOf(text) ?? []).filter(({ type }) => type === 'code' || type === 'inlineCode').map(spanOf);
  return matches
    .filter(({ index }) => !code.some(([start, end]) => start <= index && index < end))
    .map(([, number, inAddress, anchor]) => ({ number: Number(number ?? inAddress), anchor }))
    .filter(({ number }) => number > 0);
}

export function isLinked(comment: Comment, { anchor }: Link): boolean {
  if (anchor === undefined) return false;
  const [, prefix = '', id] = /^(\D+)(\d+)$/.exec(anchor) ?? [];
  return anchor === comment.anchor || (PLACES[prefix] === comment.place && Number(id) === comment.id);
}
