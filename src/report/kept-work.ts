// Work that reached no pull request: where it is, and how to get it.
import { quote } from 'shell-quote';
import type { Outcome } from '../core/outcome.ts';
import type { Report } from '../core/report.ts';
import { paragraphs } from './lists.ts';

/** Where a workflow's Proposal is once its job has ended. */
export interface ProposalPlace {
  /** `owner/name` */
  readonly repository: string;
  /** For the `gh` command, where the forge is not github.com. */
  readonly host?: string;
  /** The workflow run. Absent where `output-dir` is not set, so that no step can have uploaded the folder. */
  readonly runId?: string;
}

const NOT_KEPT =
  '**The work is in a Proposal on the runner, which is deleted when the job ends.** To keep the next one, set `output-dir` and upload that folder as an artifact, as the example workflows do.';

/** Tells which Proposal a comment is about. A model's text cannot imitate it. */
export function proposalMarker({ id }: Report): string {
  return `<!-- vibe-runner:proposal ${id} -->`;
}

export function keptWork({ report, pullRequest, conclusion }: Outcome, place: ProposalPlace | undefined): string {
  if (pullRequest || !['error', 'cancelled', 'blocked'].includes(conclusion) || !report?.headCommit) return '';
  if (!place) return proposalMarker(report);
  const { branch, baseBranch } = report.task;
  // Only the publisher failed, so it can be asked again.
  const isReady = report.conclusion === 'success' || report.conclusion === 'incomplete';
  const flags = ['--repository', place.repository, '--branch', branch, '--base', baseBranch];
  const next = isReady ? `vibe-runner publish proposal ${quote(flags)}` : FETCH;
  return paragraphs(howToFetch('The work is in the Proposal', place, next), proposalMarker(report));
}

/** For a comment that cannot know how far the run got, such as the one that is left if its process is killed. */
export function keptWithoutReport(place: ProposalPlace | undefined): string {
  return place?.runId ? howToFetch('Any work so far is in the Proposal', place, FETCH) : '';
}

const FETCH = 'git fetch proposal/changes.bundle proposal:my-branch';

function howToFetch(lead: string, { repository, host, runId }: ProposalPlace, next: string): string {
  if (runId === undefined) return NOT_KEPT;
  const from = quote([runId, '--repo', host ? `${host}/${repository}` : repository]);
  const commands = [`gh run download ${from} --name proposal --dir proposal`, next];
  return paragraphs(
    `**${lead}.** A workflow that uploads \`output-dir\` has it among the run's artifacts. In a checkout:`,
    // Indented, since a branch's name could close a fence.
    commands.map((command) => `    ${command}`).join('\n'),
  );
}
