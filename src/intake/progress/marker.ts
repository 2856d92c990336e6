// The hidden first line of a progress comment. It is all the memory that the Action has between jobs.
import { CONCLUSIONS } from '../../core/report.ts';
import { replyMarkerIn } from '../../publish/reply-marker.ts';

/** `unstarted` is an error before any model call; `capped` is a refusal by `max-runs-per-day`; `question` awaits an answer. */
const STATES = ['working', 'unstarted', 'capped', 'question', ...CONCLUSIONS] as const;
export type State = (typeof STATES)[number];

export interface Marker {
  /** The key of the request that the comment answers. */
  readonly request: string;
  readonly state: State;
}

/** Only the very start counts, which neither a quotation nor a model's text can reach. */
const MARKER = /^<!-- vibe-runner request=([\w-]+) state=([\w-]+) -->/;

export function withMarker({ request, state }: Marker, markdown: string): string {
  return `<!-- vibe-runner request=${request} state=${state} -->\n\n${markdown}`;
}

export function markerIn(body: string): Marker | undefined {
  const [, request, written] = MARKER.exec(body) ?? [];
  const state = STATES.find((candidate) => candidate === written);
  return request && state ? { request, state } : undefined;
}

/** Whether the text is marked as a progress comment, or as our reply in a review thread. */
export function isOwnComment(body: string): boolean {
  return MARKER.test(body) || replyMarkerIn(body) !== undefined;
}
