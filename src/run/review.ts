import type { AgentResult } from '../agent/agent.ts';
import { findingsOf } from '../agent/findings.ts';
import { VibeError } from '../core/errors.ts';
import type { Crew } from './agent-resources.ts';
import type { Site } from './start-up.ts';
import { Station } from './agent-session.ts';

/** The reviewer can read the rest with its tools. */
const DIFF_CHARACTERS = 60_000;

/** A read-only agent's opinion of the finished diff. Its findings go back to the coder once; what remains is reported. */
export class Reviewer {
  readonly #site: Site;
  readonly #crew: Crew;
  #rounds = 0;

  constructor(site: Site, crew: Crew) {
    this.#site = site;
    this.#crew = crew;
  }

  /** What to send the coder, or `undefined` when the work can go out. */
  async review(commit: string): Promise<string | undefined> {
    const { run, workspace } = this.#site;
    if (!run.settings.review) return undefined;
    const diff = await workspace.diff(commit);
    const first = ++this.#rounds === 1;

    run.emit({ type: 'stage', stage: 'review', text: 'Reviewing the diff' });
    const result = await this.#read(commit, diff);
    if (result.ending !== 'finished' || result.summary === '') {
      const earlier = run.report.review
        ? ` These findings on an earlier version may still stand:\n\n${run.report.review}`
        : '';
      run.report.review = `The review did not finish. ${result.reason ?? 'The model gave no answer.'}${earlier}`;
      return undefined;
    }
    const findings = findingsOf(result.summary);
    run.report.review = findings;
    if (!first || findings === '' || this.#crew.budget.exhausted()) return undefined;
    return `A second agent reviewed your change:\n\n${findings}\n\nMend what is right in that, and leave what is not. Then end with a summary of the whole change.`;
  }

  /** A model that fails here costs the opinion, and not the verified change. */
  async #read(commit: string, diff: string): Promise<Partial<AgentResult> & Pick<AgentResult, 'summary'>> {
    const { run, workspace } = this.#site;
    const checkout = await workspace.fork(commit);
    const station = new Station(this.#site, this.#crew, checkout, { name: 'review', role: 'reviewer' });
    const result = await station.work(this.#request(diff)).catch((error: unknown) => {
      if (!(error instanceof VibeError) || error.kind !== 'model') throw error;
      run.emit({ type: 'notice', level: 'warning', text: `The review did not finish. ${error.message}` });
      return { reason: error.message, summary: '' };
    });
    await checkout.close();
    return result;
  }

  #request(diff: string): string {
    const { task, masker } = this.#site.run;
    // As many characters as the window has tokens fill about a third of it.
    const most = Math.min(DIFF_CHARACTERS, this.#crew.model.contextWindow);
    const rest = `\n[The diff is cut here. \`git diff ${task.startCommit.slice(0, 12)}\` shows all of it.]`;
    const shown =
      masker
        .maskSecrets(diff)
        .slice(0, most)
        .replace(/\p{Cs}$/u, '') + (diff.length > most ? rest : '');
    return `Review this change. The task was:\n\n${task.text}\n\nThe diff:\n\n${shown}`;
  }
}
