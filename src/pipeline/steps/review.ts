import { findingsOf } from '../../agent/findings.ts';
import type { Crew } from './crew.ts';
import type { Site } from './site.ts';
import { Station } from './station.ts';

/** The reviewer can read the rest with its tools. */
const DIFF_CHARACTERS = 60_000;

/** A read-only agent's opinion of the finished diff. Its findings go back to the coder once; what remains is reported. */
export class Reviewer {
  readonly #site: Site;
  readonly #crew: Crew;
  #reviewed: string | undefined;

  constructor(site: Site, crew: Crew) {
    this.#site = site;
    this.#crew = crew;
  }

  /** What to send the coder, or `undefined` when the work can go out. */
  async review(commit: string): Promise<string | undefined> {
    const { run, workspace } = this.#site;
    if (!run.settings.review) return undefined;
    const diff = await workspace.diff(commit);
    const first = this.#reviewed === undefined;
    if (diff === this.#reviewed) return undefined;
    this.#reviewed = diff;

    run.emit({ type: 'stage', stage: 'review', text: 'Reviewing the diff' });
    const checkout = await workspace.fork(commit);
    const result = await new Station(this.#site, this.#crew, checkout, { name: 'review', role: 'reviewer' }).work(
      this.#request(diff),
    );
    await checkout.close();
    if (result.ending !== 'finished') {
      const earlier = run.report.review
        ? ` These findings on an earlier version may still stand:\n\n${run.report.review}`
        : '';
      run.report.review = `The review did not finish. ${result.reason ?? ''}${earlier}`;
      return undefined;
    }
    const findings = findingsOf(result.summary);
    run.report.review = findings;
    if (!first || findings === '' || this.#crew.budget.exhausted()) return undefined;
    return `A second agent reviewed your change:\n\n${findings}\n\nMend what is right in that, and leave what is not. Then end with a summary of the whole change.`;
  }

  #request(diff: string): string {
    const { task, scrubber } = this.#site.run;
    const rest = `\n[The diff is cut here. \`git diff ${task.startCommit.slice(0, 12)}\` shows all of it.]`;
    const shown =
      scrubber
        .redact(diff)
        .slice(0, DIFF_CHARACTERS)
        .replace(/\p{Cs}$/u, '') + (diff.length > DIFF_CHARACTERS ? rest : '');
    return `Review this change. The task was:\n\n${task.text}\n\nThe diff:\n\n${shown}`;
  }
}
