import { declaredEnding, isAnswer } from '../core/declared.ts';
import { failingChecks, verificationOf, whyNotReady } from '../core/evidence.ts';
import { namePaths, openConflicts } from '../core/merge.ts';
import type { Report } from '../core/report.ts';
import { cleanStrings, type SecretMasker } from '../core/secrets.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Target } from './context.ts';

/** The report as the publisher will stand by it: masked, aimed at the target, and no better than its own evidence. */
export function admit(claimed: Report, target: Target, settings: Settings, masker: SecretMasker): Report {
  const { branch, baseBranch, thread = null, requester = null } = target;
  const masked = cleanStrings(claimed, masker.maskSecretsAndPatterns);
  const { guard } = masked;
  const report: Report = {
    ...masked,
    ...declaredEnding(masked.conclusion, masked),
    task: { ...masked.task, branch, baseBranch, thread, requester },
    guard: guard.status === 'clean' && guard.changes.length > 0 ? { ...guard, status: 'changed' } : guard,
  };
  if (!isMeantToBePushed(report)) return withOpenConflicts(report);
  if (report.guard.status !== 'clean' && settings.configGuard !== 'report') {
    const reason = `The config guard's status is ${report.guard.status}. Read its report, and start the run again.`;
    return { ...report, conclusion: 'blocked', reason };
  }
  return noBetterThanItsEvidence(report, settings);
}

/** Says why a merge is not pushed. */
function withOpenConflicts(report: Report): Report {
  const { conclusion, merge, headCommit, spend } = report;
  const open = openConflicts(merge, conclusion === 'success');
  if (open.length === 0 || isAnswer(report) || !spend?.turns) return report;
  const kept = headCommit ? ' The work so far is in the Proposal.' : '';
  const still = `Nothing was pushed, and the pull request still conflicts in ${namePaths(open)}.${kept}`;
  const reason = [report.reason, still].filter(Boolean).join(' ');
  return { ...report, reason, conclusion: conclusion === 'success' ? 'incomplete' : conclusion };
}

/** Whether a failure is excused is worked out again here, from the results and under the publisher's own settings. */
export function noBetterThanItsEvidence(claimed: Report, settings: Settings): Report {
  const strict = settings.knownFailures === 'fail' && { excusesNothing: true };
  const report = { ...claimed, verification: { ...claimed.verification, ...strict } };
  const reason =
    verificationOf(report) === 'failed' ? 'Verification failed.' : whyNotReady(report, settings.requireProof);
  return report.conclusion === 'success' && reason ? { ...report, conclusion: 'incomplete', reason } : report;
}

/** The files as the publisher found them, and those of the pull request's earlier commits as the run did. */
export function withFiles(report: Report, files: Report['changes']['files']): Report {
  if (!report.changes.sinceMergeBase) return { ...report, changes: { ...report.changes, files } };
  const named = new Set(report.changes.files.map(({ path }) => path));
  const further = files.filter(({ path }) => !named.has(path));
  return { ...report, changes: { ...report.changes, files: [...report.changes.files, ...further] } };
}

/** A budget can run out before anything has changed, and then there is no commit. */
export function isMeantToBePushed({ conclusion, headCommit, declared, merge }: Report): boolean {
  if (isAnswer({ declared }) || openConflicts(merge, conclusion === 'success').length > 0) return false;
  return conclusion === 'success' || (conclusion === 'incomplete' && headCommit !== null);
}

export function needsDraft({ conclusion, guard }: Report): boolean {
  return conclusion === 'incomplete' || guard.status !== 'clean';
}

/** The report of work that went on top of other commits. What passed without them says nothing about the result. */
export function afterReplay(report: Report): Report {
  const { verification, conclusion } = report;
  if (verification.commands.length === 0) return report;
  const reason = [report.reason, 'The branch has newer commits, so what was pushed is not verified.']
    .filter(Boolean)
    .join(' ');
  const checks = failingChecks(report).map(({ check }) => check);
  return {
    ...report,
    conclusion: conclusion === 'success' ? 'incomplete' : conclusion,
    reason,
    verification: {
      ...verification,
      checks,
      proof: verification.proof && { ...verification.proof, total: 0, tests: [] },
    },
  };
}
