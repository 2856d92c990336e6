// A person publishes a Proposal by hand, after its run could not. The run's comment then still tells of the failure.
import type { Outcome } from '../../core/outcome.ts';
import type { Thread } from '../../core/task.ts';
import type { Forge } from '../../forge/forge.ts';
import { proposalMarker } from '../../report/kept-work.ts';
import { markerIn, withMarker } from './marker.ts';

/** Only a comment that names this very Proposal is changed, so a Proposal cannot aim at any other. */
export async function replaceFailure(forge: Forge, outcome: Outcome, thread: Thread, markdown: string): Promise<void> {
  if (!outcome.report || !outcome.pullRequest) return;
  const ofProposal = proposalMarker(outcome.report);
  for (const comment of await forge.listComments(thread)) {
    const marker = markerIn(comment.body);
    if (marker && comment.body.includes(ofProposal))
      await forge.editComment(comment, withMarker({ ...marker, state: outcome.conclusion }, markdown));
  }
}
