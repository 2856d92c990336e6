// The hidden first line of a reply in a review thread, by which a second publishing knows that it is there.
interface ReplyMarker {
  /** The id of the report that holds the reply. */
  readonly run: string;
  readonly thread: number;
}

/** Only the very start counts, which neither a quotation nor a model's text can reach. */
const MARKER = /^<!-- vibe-runner reply run=([\w-]+) thread=(\d+) -->/;

export function replyMarker({ run, thread }: ReplyMarker): string {
  return `<!-- vibe-runner reply run=${run} thread=${thread} -->`;
}

export function replyMarkerIn(body: string): ReplyMarker | undefined {
  const [, run, thread] = MARKER.exec(body) ?? [];
  return run ? { run, thread: Number(thread) } : undefined;
}
