// Our part of a pull request's description lies between two marker lines. All else in it belongs to people.
import type { IssueLink } from '../report/layout.ts';
import { type Kept, keptIn } from '../report/summary.ts';
import { addedTo, hashesOf } from './added-lines.ts';

export const LONGEST_DESCRIPTION = 65_535;

const START = /^<!-- vibe-runner:report run=([\w-]+)(?: opener=([\w-]+))? -->\r?$/gm;
const FACTS = /^<!-- vibe-runner:facts((?: \w+=[\w-]*)*) -->\r?$/m;
const END = '<!-- vibe-runner:report-end -->';
const NOT_FINISHED = /^> \*\*This work is not finished\.\*\* ?(.*)/m;
const ISSUE_LINK = /^(Closes|Part of) #(\d{1,10})\b.*/m;

/** What a block records for later runs, which have no other memory. Release 0.1.0 wrote only `run` and `opener`. */
export interface BlockFacts {
  /** The id of the report that the block shows. */
  readonly run: string;
  /** The id of the report that opened the pull request. A person's pull request has none. */
  readonly opener?: string;
  /** How the latest run ended: `partial`, or its conclusion. */
  readonly ending?: string;
  /** Identifies the change, whatever commit it lies on. */
  readonly patch?: string;
  /** Identifies the issue's text as it stood when somebody asked for the work. */
  readonly approved?: string;
  /** The issue stays open even when the work is ready: a part was done, the issue was edited, or a person said so. */
  readonly keepsOpen?: boolean;
  /** The record of `keptWarnings`. */
  readonly warnings?: string;
  /** How many runs have ended `incomplete` since the work was last finished. */
  readonly unfinished?: number;
  /** The last commit that we pushed. No other counts as ours. */
  readonly head?: string;
  /** How many runs had answered a failed check when that was pushed. */
  readonly fixes?: number;
  /** How many scheduled merges into `head` were paid for and not pushed. The next report drops it. */
  readonly failedMerges?: number;
}

export interface Block extends BlockFacts, Kept {
  readonly start: number;
  readonly end: number;
  readonly issue?: IssueLink;
  /** Why the latest run did not finish. */
  readonly reason?: string;
  /** What people wrote between our lines. */
  readonly added: string;
}

/** The last whole block. Where a person removed one marker, the text around the other counts as theirs. */
export function findBlock(body: string): Block | undefined {
  const last = [...body.matchAll(START)].at(-1);
  const end = last ? body.indexOf(`\n${END}`, last.index) : -1;
  if (!last?.[1] || end === -1) return undefined;
  const text = body.slice(last.index + last[0].length, end).replaceAll('\r\n', '\n');
  const facts = new Map(
    [...(FACTS.exec(text)?.[1] ?? '').matchAll(/(\w+)=(\S*)/g)].map(([, name, value]) => [name, value]),
  );
  const kept = keptIn(text);
  // The summary is kept as it stands, with whatever was changed in it.
  const added = addedTo(text.replace(FACTS, '').replace(kept.summary ?? '', ''), facts.get('lines'));
  const [line = '', verb, number] = ISSUE_LINK.exec(text) ?? [];
  const issue = number ? { number: Number(number), closes: verb === 'Closes' } : undefined;
  const isPersons = line !== '' && added.includes(line);
  // Only the lines before the summary are ours alone.
  const reason = NOT_FINISHED.exec(text.split("### The agent's summary")[0] ?? '')?.[1];
  return {
    ...kept,
    reason,
    run: last[1],
    opener: last[2],
    ending: facts.get('ending'),
    warnings: facts.get('warnings'),
    unfinished: Number(facts.get('unfinished') ?? reason !== undefined),
    head: facts.get('head'),
    fixes: Number(facts.get('fixes')) || 0,
    failedMerges: Number(facts.get('failedMerges')) || 0,
    patch: facts.get('patch'),
    approved: facts.get('approved'),
    keepsOpen: isPersons ? !issue?.closes : facts.has('keepsOpen'),
    start: last.index,
    end: end + 1 + END.length,
    issue,
    added,
  };
}

/** Records the count in our block, and leaves its report as it is. `notice` becomes one more line of ours. */
export function withFailedMerges(body: string, count: number, notice?: string): string {
  const { start = 0, end = 0 } = findBlock(body) ?? {};
  const block = body.slice(start, end).replace(FACTS, (_, facts: string) => {
    const others = facts
      .replace(/ failedMerges=\d*/, '')
      .replace(/ lines=\S*/, (lines) => lines + (notice ? hashesOf(notice) : ''));
    return `${notice ? `\n${notice}\n\n` : ''}<!-- vibe-runner:facts failedMerges=${count}${others} -->`;
  });
  return body.slice(0, start) + block + body.slice(end);
}

/** The description as it renders, in which `findBlock` finds nothing. */
export function withMarkersDisabled(body: string): string {
  return body.replaceAll('<!-- vibe-runner:report ', '<!-- report ');
}

/** The description without our block. */
export function peoplesText(body: string): string {
  const block = findBlock(body);
  return block ? [body.slice(0, block.start), block.added, body.slice(block.end)].join('\n\n').trim() : body;
}

/** Puts the report in place of our block, or after the text where there is none. What people wrote inside moves below it. */
export function withBlock(body: string, report: string, { run, opener, keepsOpen, ...rest }: BlockFacts): string {
  const lines = hashesOf(report);
  const facts = Object.entries({ ...rest, keepsOpen: keepsOpen ? 'yes' : undefined, lines }).filter(
    ([, value]) => value,
  );
  const block = [
    `<!-- vibe-runner:report run=${run}${opener ? ` opener=${opener}` : ''} -->`,
    report,
    `<!-- vibe-runner:facts ${facts.map(([name, value]) => `${name}=${value}`).join(' ')} -->`,
    END,
  ].join('\n');
  const old = findBlock(body);
  if (old) return body.slice(0, old.start) + block + (old.added && `\n\n${old.added}`) + body.slice(old.end);
  return body.trim() === '' ? block : `${body}\n\n---\n\n${block}`;
}
