// What follows from the agent's own word on its outcome. The run and the publisher both work it out.
import type { Report } from './report.ts';

type Ending = { readonly conclusion: 'no-changes' | 'incomplete'; readonly reason: string };

/** The files of an answer stay in the Proposal. They reach no branch. */
export function isAnswer({ declared }: Pick<Report, 'declared'>): boolean {
  return declared?.outcome === 'answer';
}

export function isQuestion({ declared, conclusion }: Pick<Report, 'declared' | 'conclusion'>): boolean {
  return declared?.outcome === 'question' && (conclusion === 'no-changes' || conclusion === 'incomplete');
}

/** The agent's last reply is an answer or a question, so nothing is checked or sent back for repair. */
export function endsWithReply({ declared }: Pick<Report, 'declared'>): boolean {
  return declared !== undefined && declared.outcome !== 'partial';
}

/** The ending that takes the place of `conclusion`, if one does. It is never a better one. */
export function declaredEnding(conclusion: Report['conclusion'], report: Report): Ending | undefined {
  if (!endsWithReply(report) || (conclusion !== 'success' && conclusion !== 'no-changes')) return undefined;
  // Checks run only on a change that the agent called finished. Giving that up is no clean ending.
  const gaveUp = report.verification.attempts > 0;
  if (isAnswer(report))
    return gaveUp
      ? { conclusion: 'incomplete', reason: 'The agent gave up its change, and answered instead.' }
      : { conclusion: 'no-changes', reason: 'The agent answered.' };
  const hasWork = report.headCommit !== null || gaveUp;
  return {
    conclusion: hasWork ? 'incomplete' : 'no-changes',
    reason: 'The agent needs an answer before it can go on.',
  };
}
