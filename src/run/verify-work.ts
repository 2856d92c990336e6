import type { AgentResult } from '../agent/agent.ts';
import type { Budget } from '../agent/budget.ts';
import type { Evidence } from '../evidence/evidence.ts';
import type { CommittedWork } from './commit-work.ts';
import type { Run } from './context.ts';
import { isReady, type NextStep, type Repairs } from './repair.ts';
import type { RunEnvironment } from './start-up.ts';

interface Verifying {
  readonly run: Run;
  readonly environment: RunEnvironment;
  readonly evidence: Evidence;
  readonly repairs: Repairs;
  readonly budget: Budget;
}

/** Checks a round of work, and says what follows. `undefined` means that it is ready for its review. */
export async function verifyWork(
  verifying: Verifying,
  reply: AgentResult,
  work: CommittedWork,
): Promise<NextStep | undefined> {
  const {
    run: { context, report },
    environment,
    evidence,
    repairs,
    budget,
  } = verifying;
  const { commit } = work;
  const atStart = work.changes.unusual?.length
    ? await environment.workspace.filesAt?.(context.task.startCommit)
    : undefined;
  const question = repairs.beforeChecks(reply, work, new Set(atStart?.paths), budget);
  if (question) return question;

  const isNew = commit !== null && repairs.needsChecks(reply, commit);
  if (isNew) report.setChecks(await evidence.check({ ...work, commit }));
  const next = repairs.afterChecks(reply, work, isNew ? report.current : undefined);
  // Work that goes back to the agent is examined once it has come to rest.
  if (commit === null || (next && 'prompt' in next)) return next;
  report.setExamined(await evidence.examine());
  return (isReady(next) && repairs.afterEvidence(report.current, budget)) || next;
}
