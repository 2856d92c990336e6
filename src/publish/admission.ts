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
    task: { ...masked.task, branch, baseBranch, thread, requester },
    guard: guard.status === 'clean' && guard.changes.length > 0 ? { ...guard, status: 'changed' } : guard,
  };
  if (!isMeantToBePushed(report)) return report;
  if (report.guard.status !== 'clean' && settings.configGuard !== 'report') {
    const reason = `The config guard's status is ${report.guard.status}. Read its report, and start the run again.`;
    return { ...report, conclusion: 'blocked', reason };
  }
  if (report.conclusion === 'success' && report.verification.checks.some((check) => !check.passed))
    return { ...report, conclusion: 'incomplete', reason: 'Verification failed.' };
  return report;
}

/** A budget can run out before anything has changed, and then there is no commit. */
export function isMeantToBePushed({ conclusion, headCommit }: Report): boolean {
  return conclusion === 'success' || (conclusion === 'incomplete' && headCommit !== null);
}

export function needsDraft({ conclusion, guard }: Report): boolean {
  return conclusion === 'incomplete' || guard.status !== 'clean';
}
