// What the service asks of the forge after a run has ended.
import type { Report } from '../../core/report.ts';
import { sideBranchOf } from '../../core/task.ts';
import { failureOf, type Forge } from '../../forge/forge.ts';
import type { RepositoryRef } from '../../forge/github/app.ts';
import { findBlock } from '../../publish/description.ts';
import type { WorkContext } from '../context.ts';
import { isPermitted } from '../options.ts';
import type { Link } from '../runs.ts';
import { storedReport } from '../store/proposals.ts';
import { type KnownPull, notePull, setPullState } from '../store/pulls.ts';
import { completeWrapUp, type WrapUp } from '../store/wrap-ups.ts';
import { accessTo, isSameRepository } from './repository-access.ts';

const TIMEOUT_MS = 30_000;

/** The pull request that holds this Proposal. A publication that is cut short may have opened one without hearing of it. */
export async function findOwnPull(forge: Forge, report: Report): Promise<Link | undefined> {
  const { id, task, headCommit } = report;
  if (!mayHaveBeenPushed(report)) return undefined;
  for (const branch of [task.branch, sideBranchOf(task.branch)]) {
    const [pull] = await forge.listPulls(branch, 'open');
    const block = pull && findBlock(pull.body);
    if (pull && (pull.headCommit === headCommit || block?.run === id || block?.opener === id))
      return { number: pull.number, url: pull.url };
  }
  return undefined;
}

/** A blocked run's work may have been accepted. */
function mayHaveBeenPushed({ conclusion, headCommit }: Report): boolean {
  return headCommit !== null && conclusion !== 'error' && conclusion !== 'cancelled';
}

export async function wrapUp(wanted: WrapUp, context: WorkContext, signal: AbortSignal): Promise<void> {
  const { db } = context;
  const { id, job, comment, proposal } = wanted;
  const report = proposal === null ? null : await storedReport(db, { id, proposal });
  const forge = (comment || (report && mayHaveBeenPushed(report))) && (await forgeFor(job.source, context, signal));
  const pull = forge && report && (await findOwnPull(forge, report));
  if (pull) await notePull(db, id, pull);
  if (forge && comment)
    await forge
      .editComment(comment, comment.body)
      .catch((error: unknown) => failureOf(error) === 'not-found' || Promise.reject(error));
  await completeWrapUp(db, wanted);
}

/** For a webhook that sends no events of pull requests, and for deliveries that were lost. */
export async function checkPull(
  pull: KnownPull & { source: RepositoryRef },
  context: WorkContext,
  signal: AbortSignal,
) {
  const forge = await forgeFor(pull.source, context, signal);
  const pinned = await forge?.pinPull(pull.number);
  if (!forge || !pinned || pinned.isOpen) return;
  const closed = (await forge.listPulls(pinned.branch, 'closed')).find(({ number }) => number === pull.number);
  if (closed) await setPullState(context.db, pull, closed.merged ? 'merged' : 'closed');
}

/** `undefined` where the repository is no longer ours to serve. */
async function forgeFor(source: RepositoryRef, context: WorkContext, signal: AbortSignal): Promise<Forge | undefined> {
  if (!isPermitted(source.repository, context.options.repositories)) return undefined;
  const { forge } = accessTo(source, context, AbortSignal.any([signal, AbortSignal.timeout(TIMEOUT_MS)]));
  return (await isSameRepository(source, forge)) ? forge : undefined;
}
