// Most warnings are worked out afresh from the merge base. These leave no trace in the commits, so the block records them.
import * as z from 'zod';
import type { Remark, Report } from '../core/report.ts';

const MOST_CHARACTERS = 3000;

const RISKS = {
  host: 'An earlier run on this pull request had NO SANDBOX: its commands ran on the host.',
  network: 'An earlier run on this pull request had the NETWORK ON.',
  guard: 'Git configuration may have changed during an earlier run on this pull request. Its comment has the report.',
} as const;
type Risk = keyof typeof RISKS;

const schema = z.object({
  /** Each with the line counts that the pull request had for its path when it was left out. */
  leftOut: z.array(z.tuple([z.string(), z.string(), z.string()])),
  risks: z.array(z.enum(['host', 'network', 'guard'])),
});
type Recorded = z.infer<typeof schema>;

export interface KeptWarnings {
  /** What earlier runs left out, and nobody has added since. */
  readonly leftOut: readonly Remark[];
  readonly notes: readonly string[];
  /** These and the report's own, for the next run. */
  readonly recorded?: string;
}

export function keptWarnings(report: Report, recorded: string | undefined): KeptWarnings {
  const { files, leftOut: own } = report.changes;
  const counts = new Map(files.map(({ path, added, removed }) => [path, `${added} ${removed}`]));
  const countsOf = (path: string): string => counts.get(path) ?? '';
  const earlier = decode(recorded);
  const missing = earlier.leftOut
    .filter(([path, , then]) => countsOf(path) === then && !own.some((remark) => remark.path === path))
    .map(([path, reason]) => ({ path, reason }));
  const ownRisks = risksOf(report);
  const earlierRisks = earlier.risks.filter((risk) => !ownRisks.includes(risk));
  const next: Recorded = {
    leftOut: bounded([...missing, ...own]).map(({ path, reason }) => [path, reason, countsOf(path)]),
    risks: [...earlierRisks, ...ownRisks],
  };
  const isEmpty = next.leftOut.length + next.risks.length === 0;
  return {
    leftOut: missing.map(({ path, reason }) => ({ path, reason: `in an earlier run: ${reason}` })),
    notes: earlierRisks.map((risk) => RISKS[risk]),
    recorded: isEmpty ? undefined : Buffer.from(JSON.stringify(next)).toString('base64url'),
  };
}

function risksOf({ sandbox, guard }: Report): Risk[] {
  const onHost = sandbox?.runner === 'host';
  const found = [
    onHost && 'host',
    sandbox && !onHost && sandbox.network !== 'none' && 'network',
    guard.status !== 'clean' && 'guard',
  ] as const;
  return found.filter((risk) => typeof risk === 'string');
}

function bounded(remarks: readonly Remark[]): Remark[] {
  let room = MOST_CHARACTERS;
  const kept = remarks
    .map(({ path, reason }) => ({ path: path.slice(0, 300), reason: reason.slice(0, 200) }))
    .filter(({ path, reason }) => (room -= Buffer.byteLength(path + reason) + 20) >= 0);
  return kept.length === remarks.length
    ? kept
    : [...kept, { path: '…', reason: "more, which that run's report lists" }];
}

/** People can edit a description, so a record that cannot be read counts as none. */
function decode(recorded = ''): Recorded {
  try {
    return schema.parse(JSON.parse(Buffer.from(recorded, 'base64url').toString()));
  } catch {
    return { leftOut: [], risks: [] };
  }
}
