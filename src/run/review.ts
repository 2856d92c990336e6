import { findingsOf } from '../agent/findings.ts';
import { VibeError } from '../core/errors.ts';
import { warning } from '../core/events.ts';
import { type AgentResources, AgentSession } from './agent-session.ts';

/** The reviewer can read the rest with its tools. */
const DIFF_CHARACTERS = 60_000;

/** `findings` is empty where the reviewer has no objection. */
export type Review = { readonly findings: string } | { readonly failure: string };

/** A read-only agent's opinion of the finished diff. A model that fails here costs the opinion, and not the change. */
export async function reviewCommit(resources: AgentResources, commit: string): Promise<Review> {
  const { context, environment } = resources;
  const request = reviewRequest(resources, await environment.workspace.diff(commit));
  context.emit({ type: 'stage', stage: 'review', text: 'Reviewing the diff' });
  const checkout = await environment.workspace.fork(commit);
  const review = await new AgentSession(resources, checkout, { name: 'review', role: 'reviewer' }).work(request).then(
    ({ ending, summary, reason = 'The model gave no answer.' }): Review =>
      ending === 'finished' && summary !== '' ? { findings: findingsOf(summary) } : { failure: reason },
    (error: unknown): Review => {
      if (!(error instanceof VibeError) || error.kind !== 'model') throw error;
      context.emit(warning(`The review did not finish. ${error.message}`));
      return { failure: error.message };
    },
  );
  await checkout.close();
  return review;
}

function reviewRequest({ context: { task, masker }, model }: AgentResources, diff: string): string {
  // As many characters as the window has tokens fill about a third of it.
  const most = Math.min(DIFF_CHARACTERS, model.contextWindow);
  const rest =
    diff.length > most
      ? `\n[The diff is cut here. \`git diff ${task.startCommit.slice(0, 12)}\` shows all of it.]`
      : '';
  const shown = masker.maskSecrets(diff).slice(0, most);
  return `Review this change. The task was:\n\n${task.text}\n\nThe diff:\n\n${shown}${rest}`;
}
