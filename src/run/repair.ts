// What goes back to the agent after a round of work: a failed check, or a reviewer's findings.
import type { AgentResult } from '../agent/agent.ts';
import type { Budget } from '../agent/budget.ts';
import { VibeError } from '../core/errors.ts';
import type { RunContext } from '../core/host.ts';
import type { Check } from '../core/report.ts';
import { causeOf } from '../environment/diagnosis.ts';
import type { CommittedWork } from './commit-work.ts';
import type { RunResult } from './result.ts';
import type { Review } from './review.ts';

/** How often a failing `verify` goes back to the agent. */
const MOST_REPAIRS = 3;

export type NextStep = RunResult | { readonly prompt: string };

/** Whether the work passed its checks, and at most its review is still to come. */
export function isReady(next: NextStep | undefined): boolean {
  return next === undefined || ('conclusion' in next && next.conclusion === 'success');
}

export class Repairs {
  readonly #context: RunContext;
  #repairs = 0;
  #reviews = 0;
  /** The commit that was checked last, and what failed on it. */
  #checked: { readonly commit: string; readonly failures: readonly Check[] } | undefined;

  constructor(context: RunContext) {
    this.#context = context;
  }

  /** The task, with what the agent should know of the checks. Throws where they must pass first, and do not. */
  firstPrompt(baseline: readonly Check[], note?: string): string {
    const { task, settings } = this.#context;
    const text = note ? `${task.text}\n\n${note}` : task.text;
    const failures = baseline.filter(({ passed }) => !passed);
    if (failures.length === 0) return text;
    if (settings.verifyBaseline !== 'require')
      return `${text}\n\nNote: verify already fails before any change.\n\n${describe(failures)}`;
    const cure = 'Mend that first, or set verify-baseline to warn.';
    throw new VibeError(
      'setup',
      `verify already fails before any change, so no model was called. ${cure}${failures
        .slice(0, 1)
        .map((check) => causeOf(check))
        .join('')}\n${describe(failures)}`,
    );
  }

  /** An unchanged commit is checked again only when it had failed, and the agent now says that it is done. */
  needsChecks({ ending }: AgentResult, commit: string): boolean {
    return commit !== this.#checked?.commit || (this.#checked.failures.length > 0 && ending === 'finished');
  }

  /** `checks` is absent where none were needed. `undefined` means that the work is ready for its review. */
  afterChecks(
    reply: AgentResult,
    { commit, incomplete: leftOut, movedOnto }: CommittedWork,
    checks?: readonly Check[],
  ): NextStep | undefined {
    const earlier = this.#checked;
    if (commit && checks) this.#checked = { commit, failures: checks.filter(({ passed }) => !passed) };
    const failures = (commit && this.#checked?.failures) || [];
    // The agent let the review's findings stand. An opinion does not make verified work a draft.
    if (commit && !checks && failures.length === 0 && !leftOut) return { conclusion: 'success' };
    if (reply.ending !== 'finished')
      return incomplete(earlier && failures.length > 0 ? `verify still fails. ${reply.reason}` : reply.reason);
    if (leftOut && failures.length === 0) return incomplete(leftOut);
    if (!commit && this.#repairs === 0) return { conclusion: 'no-changes' };
    if (!commit) return incomplete('The agent could not make verify pass, and took its changes back.');
    if (failures.length === 0) return this.#context.settings.review ? undefined : { conclusion: 'success' };
    if (++this.#repairs > MOST_REPAIRS)
      return incomplete(`verify still fails after ${MOST_REPAIRS} repairs. ${leftOut ?? ''}`.trim());
    const prompt = [
      'verify failed on a clean checkout of your work. It sees only what is committed: no ignored file, nothing in /tmp, and no change to installed packages.',
      describe(failures),
      leftOut,
      movedOnto &&
        'People have pushed to this branch meanwhile, and your work now lies on top of theirs. Keep their changes.',
      `Your work so far is committed; \`git diff ${(movedOnto ?? this.#context.task.startCommit).slice(0, 12)}\` shows it. Mend the cause, then end with a summary of the whole change.`,
    ];
    return { prompt: prompt.filter(Boolean).join('\n\n') };
  }

  /** A reviewer's findings go back once. What remains after that is reported. */
  afterReview(review: Review | undefined, budget: Budget): NextStep {
    const findings = review && 'findings' in review ? review.findings : '';
    if (++this.#reviews > 1 || findings === '' || budget.exhausted()) return { conclusion: 'success' };
    const advice = 'Mend what is right in that, and leave what is not. Then end with a summary of the whole change.';
    return { prompt: `A second agent reviewed your change:\n\n${findings}\n\n${advice}` };
  }
}

/** A read-only run has one round, and no commit. */
export function resultOfAnswer({ ending, summary, reason = 'The model gave no answer.' }: AgentResult): RunResult {
  return ending === 'finished' && summary !== '' ? { conclusion: 'no-changes' } : incomplete(reason);
}

function incomplete(reason: string | undefined): RunResult {
  return { conclusion: 'incomplete', reason };
}

function describe(failures: readonly Check[]): string {
  return failures
    .map(({ command, exitCode, tail }) => `$ ${command}\n${tail}\n[exit code ${exitCode ?? 'none'}]`)
    .join('\n\n');
}
