// A Proposal's way from one attempt to the next. Work that was paid for is published, never done again.
import { readdir, readFile, rename } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { messageOf } from '../../core/errors.ts';
import { removeFolder } from '../../core/folders.ts';
import { proposalFiles, readReport, writeReport } from '../../core/proposal.ts';
import type { Report } from '../../core/report.ts';
import { recoverKilledRuns } from '../../run/recovery.ts';
import type { WorkContext } from '../context.ts';
import { asAccepted } from '../run-states.ts';
import type { Held } from '../store/claims.ts';
import { restoreProposal, storeDiff, storeProposal } from '../store/proposals.ts';
import { charge } from '../store/spending.ts';
import { diffOf } from './diff.ts';
import type { Lease } from './lease.ts';
import type { RepositoryAccess } from './repository-access.ts';

export function proposalDirOf({ id, lease }: Held, { dataDir }: WorkContext): string {
  return join(dataDir.proposals, `${id}.${lease}`);
}

const RESUMED = '.resumed';

export function resumeDirOf(held: Held, context: WorkContext): string {
  return proposalDirOf(held, context) + RESUMED;
}

/** Stores the attempt's Proposal. Where the run is no longer ours, that also ends the attempt before it publishes. */
export async function saveProposal(
  report: Report,
  lease: Lease,
  access: RepositoryAccess,
  context: WorkContext,
): Promise<void> {
  const { db, env, log, dataDir } = context;
  const { claim } = lease;
  const proposal = proposalDirOf(claim, context);
  if (report.guard.status === 'changed') await access.mirror.discard();
  if (!(await lease.persist(() => storeProposal(db, claim, proposal)))) return lease.lose();
  // Not every paid request ends in a reply that the timeline saw.
  await lease.persist(() => charge(db, claim, report.spend?.costUsd ?? 0));
  access.tokens.forget();
  try {
    const diff = await diffOf(report, { proposal, mirror: access.mirror.dir, temporary: dataDir.temporary }, env);
    if (diff !== undefined) await lease.persist(() => storeDiff(db, claim, access.host.masker.maskSecrets(diff)));
  } catch (error) {
    log.warn({ run: claim.id, error: messageOf(error) }, 'The diff could not be stored');
  }
}

/** What earlier attempts left: a finished Proposal, now in this attempt's folder, or the folder of an interrupted one. */
export async function loadProposal(
  lease: Lease,
  access: RepositoryAccess,
  context: WorkContext,
): Promise<{ report?: Report; resumeFrom?: string }> {
  const { id, proposal, accepted } = lease.claim;
  const dir = proposalDirOf(lease.claim, context);
  const restore = async (stored: string): Promise<Report> => {
    await lease.persist(() => restoreProposal(context.db, { id, proposal: stored }, dir));
    return readReport(dir);
  };
  let report = proposal === null ? undefined : await restore(proposal);
  // A stored Proposal that was cancelled is an interrupted attempt's: a run that a person cancels is not tried again.
  if (!report || report.conclusion === 'cancelled') report = (await takeFromDisk(lease, access, context)) ?? report;
  if (report?.conclusion === 'cancelled') {
    await rename(dir, resumeDirOf(lease.claim, context));
    return { resumeFrom: resumeDirOf(lease.claim, context) };
  }
  if (!report || !accepted) return { report };
  await writeReport(dir, asAccepted(report), await readFile(proposalFiles(dir).markdown, 'utf8'));
  return { report: asAccepted(report) };
}

/** A worker on this machine may have died during an attempt, or between finishing a Proposal and storing it. */
async function takeFromDisk(lease: Lease, access: RepositoryAccess, context: WorkContext): Promise<Report | undefined> {
  const { proposals, scratch } = context.dataDir;
  const dir = proposalDirOf(lease.claim, context);
  const earlier = (await readdir(proposals))
    .map((name) => join(proposals, name))
    .filter((path) => basename(path).startsWith(lease.claim.id) && path !== dir && !path.endsWith(RESUMED));
  if (earlier.length > 0) await recoverKilledRuns({ ...access.host, scratchRoot: scratch });
  for (const path of earlier) {
    const report = await readReport(path).catch(() => undefined);
    // The dead attempt's transcript knows of replies that it had no time to charge. Its folder is named for its lease.
    const dead = { lease: extname(path).slice(1) };
    await lease.persist(() => charge(context.db, dead, report?.spend?.costUsd ?? 0));
    if (
      !report ||
      report.conclusion === 'error' ||
      (report.conclusion === 'cancelled' && !report.headCommit && report.changes.leftOut.length === 0)
    )
      continue;
    await removeFolder(dir);
    await rename(path, dir);
    await saveProposal(report, lease, access, context);
    return report;
  }
  return undefined;
}
