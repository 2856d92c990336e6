// The agent's words in a report: its summary, those of earlier runs on the same pull request, and what remains.
import type { Report } from '../core/report.ts';
import { paragraphs } from './lists.ts';

/** The parts of a description that later runs keep and read. Both are Markdown that has been escaped already. */
export interface Kept {
  readonly summary?: string;
  readonly remaining?: string;
}

const HEADING = "### The agent's summary";
const FOLLOW_UP = '**Follow-up**';
const LEFT_OUT = '*Some follow-ups are left out for want of room. Their comments have them.*';

/** A model's text cannot hold these lines: the escaper breaks every comment that names us. */
const opening = (part: keyof Kept): string => `<!-- vibe-runner:${part} -->`;
const closing = (part: keyof Kept): string => `<!-- vibe-runner:${part}-end -->`;

/** `earlier` is given for a description, whose parts are then marked so that `keptIn` finds them again. */
export function summarySection(
  report: Report,
  earlier: Kept | undefined,
  quote: (text: string, most: number) => string,
  most: number,
): string {
  const marked = (part: keyof Kept, text: string): string =>
    earlier ? paragraphs(opening(part), text, closing(part)) : text;
  const left = report.declared?.remaining?.trim();
  const remaining = left ? quote(left, most / 4) : earlier?.remaining;
  const room = most - (remaining?.length ?? 0);
  const own = report.summary.trim() === '' ? '' : quote(report.summary, earlier?.summary ? most / 3 : room);
  const before = earlier?.summary && shortened(earlier.summary, room - own.length);
  const summary = paragraphs(before, before && own && FOLLOW_UP, own);
  return paragraphs(
    summary
      ? paragraphs(HEADING, marked('summary', summary))
      : Boolean(report.spend?.turns) && 'The agent gave no summary.',
    remaining && paragraphs('### What remains', marked('remaining', remaining)),
  );
}

/** The first summary says what the pull request is for, so the oldest follow-ups go first. */
function shortened(summary: string, most: number): string {
  if (summary.length <= most) return summary;
  const [first = '', ...later] = summary.replace(`\n\n${LEFT_OUT}`, '').split(`\n\n${FOLLOW_UP}\n\n`);
  const join = (): string => [paragraphs(first, LEFT_OUT), ...later].join(`\n\n${FOLLOW_UP}\n\n`);
  while (later.length > 0 && join().length > most) later.shift();
  // Whole lines, so that each stays inside its quotation.
  return join().length <= most ? join() : `${first.slice(0, Math.max(0, first.lastIndexOf('\n', most)))}\n\n…`;
}

export function keptIn(block: string): Kept {
  const text = block.replaceAll('\r\n', '\n');
  const part = (name: keyof Kept): string | undefined => {
    const start = text.indexOf(`\n${opening(name)}\n`);
    const end = text.indexOf(`\n${closing(name)}`, start);
    return start === -1 || end === -1 ? undefined : text.slice(start + opening(name).length + 2, end).trim();
  };
  // Release 0.1.0 wrote no markers around its summary.
  const unmarked = /^### The agent's summary\n\n((?:>.*\n)+)/m.exec(text)?.[1]?.trim();
  return { summary: part('summary') ?? unmarked, remaining: part('remaining') };
}
