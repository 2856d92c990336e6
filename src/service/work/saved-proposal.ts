// A Proposal's way from one attempt to the next. Work that was paid for is published, never done again.
import { readdir, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../core/errors.ts';
import { proposalFiles, readReport, writeReport } from '../../core/proposal.ts';
import type { Report } from '../../core/report.ts';
import type { WorkContext } from '../context.ts';
import type { Held } from '../store/claims.ts';
import { restoreProposal, storeDiff, storeProposal } from '../store/proposals.ts';
import { asAccepted } from '../store/run-records.ts';
import { charge } from '../store/spending.ts';
import { diffOf } from './diff.ts';
import type { Lease } from './lease.ts';
import type { RepositoryAccess } from './repository-access.ts';

export function proposalDirOf({ id, lease }: Held, { dataDir }: WorkContext): string {
  return join(dataDir.proposals, `${id}.${lease}`);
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

/** Puts an earlier attempt's Proposal into this one's folder, and gives its report. `undefined` where there is none. */
export async function loadProposal(
  lease: Lease,
  access: RepositoryAccess,
  context: WorkContext,
): Promise<Report | undefined> {
  const { id, proposal, accepted, attempts } = lease.claim;
  const dir = proposalDirOf(lease.claim, context);
  if (proposal === null) return attempts > 1 ? takeFromDisk(lease, access, context) : undefined;
  await lease.persist(() => restoreProposal(context.db, { id, proposal }, dir));
  const report = await readReport(dir);
  if (!accepted) return report;
  await writeReport(dir, asAccepted(report), await readFile(proposalFiles(dir).markdown, 'utf8'));
  return asAccepted(report);
}

/** A worker on this machine may have died between finishing a Proposal and storing it. */
async function takeFromDisk(lease: Lease, access: RepositoryAccess, context: WorkContext): Promise<Report | undefined> {
  const { proposals } = context.dataDir;
  for (const name of (await readdir(proposals)).filter((each) => each.startsWith(lease.claim.id))) {
    const report = await readReport(join(proposals, name)).catch(() => undefined);
    // Until a run has ended, its report says `error`; one that was cleared away says `cancelled`.
    if (!report || report.conclusion === 'error' || report.conclusion === 'cancelled') continue;
    await rename(join(proposals, name), proposalDirOf(lease.claim, context));
    await saveProposal(report, lease, access, context);
    return report;
  }
  return undefined;
}
