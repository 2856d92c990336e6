import { failed, type Outcome } from '../core/outcome.ts';
import { clearProposal, writeReport } from '../core/proposal.ts';
import { blankReport, type Report } from '../core/report.ts';
import type { SecretMasker } from '../core/secrets.ts';
import { SETTINGS } from '../core/settings/schema.ts';
import { renderReport } from '../report/markdown.ts';

export const CANCELLED: Outcome = {
  conclusion: 'cancelled',
  message: 'The run was stopped before it could finish. Start it again.',
};

export function outcomeOfError(error: unknown, signal: AbortSignal): Outcome {
  return signal.aborted ? CANCELLED : failed(error);
}

/** Makes sure that an ending has a Proposal, even one that came before any run, for the job that publishes to tell. */
export async function saveEarlyOutcome(outcome: Outcome, outputDir: string, masker: SecretMasker): Promise<Outcome> {
  if (outcome.outputDir !== undefined) return outcome;
  const branch = outcome.branch ?? '';
  const report: Report = {
    ...blankReport({ title: '', requester: null, thread: null, branch, baseBranch: '', baseCommit: null }),
    conclusion: outcome.conclusion,
    finished: true,
    reason: masker.maskSecretsAndPatterns(outcome.message),
  };
  await clearProposal(outputDir);
  await writeReport(outputDir, report, renderReport(report, { triggerPhrase: SETTINGS.triggerPhrase.fallback }));
  return { ...outcome, outputDir };
}
