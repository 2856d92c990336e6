// What goes back to the agent after a round of work: odd files, a failed check, a missing proof, or a reviewer's findings.
import type { AgentResult } from '../agent/agent.ts';
import type { Budget } from '../agent/budget.ts';
import { VibeError } from '../core/errors.ts';
import { failingChecks, judgeChecks, type JudgedCheck, type Results, whyNotReady } from '../core/evidence.ts';
import type { RunContext } from '../core/host.ts';
import { causeOf } from '../environment/diagnosis.ts';
import type { CommittedWork } from './commit-work.ts';
import { describeFailures, describeKnown } from './failure-text.ts';
import type { RunResult } from './result.ts';
import type { Review } from './review.ts';

/** How often a failing `verify` goes back to the agent. */
const MOST_REPAIRS = 3;

const PROOF = 'a test that fails without it, best by an assertion, and passes with it.';
const SUMMARISE = 'Then end with a summary of the whole change.';

export type NextStep = RunResult | { readonly prompt: string };

/** Whether the work passed its checks, and at most its review is still to come. */
export function isReady(next: NextStep | undefined): boolean {
  return next === undefined || ('conclusion' in next && next.conclusion === 'success');
}

export class Repairs {
  readonly #context: RunContext;
  #repairs = 0;
  #reviews = 0;
  #askedForProof = false;
  #askedToInstall = false;
  #namedUnusual = false;
  /** The commit that was checked last, and what failed on it. */
  #checked: { readonly commit: string; readonly failures: readonly JudgedCheck[]; readonly note?: string } | undefined;

  constructor(context: RunContext) {
    this.#context = context;
  }

  /** The task, with what the agent should know of the checks. Throws where they must pass first, and do not. */
  firstPrompt(start: Results, note?: string): string {
    const { task, settings } = this.#context;
    const judged = judgeChecks(start);
    const [known = [], failures = []] = ['known-failures', 'failed'].map((wanted) =>
      judged.filter(({ verdict }) => verdict === wanted),
    );
    const [first] = [...failures, ...known];
    if (first && settings.verifyBaseline === 'require') {
      const cure = `Fix that first, or set verify-baseline to warn.${causeOf(first.check)}`;
      const details = [describeFailures(failures), describeKnown(known)].filter(Boolean).join('\n\n');
      throw new VibeError(
        'setup',
        `verify already fails before any change, so no model was called. ${cure}\n${details}`,
      );
    }
    const parts = [
      task.text,
      note,
      failures.length > 0 && `Note: verify already fails before any change.\n\n${describeFailures(failures)}`,
      known.length > 0 &&
        `Note: these tests already fail on the base. Leave them, unless the task is about them. They count against your change only if you edit their file.\n\n${describeKnown(known)}`,
      settings.requireProof && `This change needs proof: ${PROOF}`,
    ];
    return parts.filter(Boolean).join('\n\n');
  }

  /** Files that are seldom meant go back once, before anything is checked. */
  beforeChecks(
    { ending }: AgentResult,
    { commit, changes }: CommittedWork,
    earlier: ReadonlySet<string>,
    budget: Budget,
  ): NextStep | undefined {
    const files = (changes.unusual ?? []).filter(({ path }) => !earlier.has(path));
    if (!commit || files.length === 0 || this.#namedUnusual || ending !== 'finished' || budget.exhausted())
      return undefined;
    this.#namedUnusual = true;
    const lines = files.slice(0, 30).map(({ path, reason }) => `- ${JSON.stringify(path)}: ${reason}`);
    return {
      prompt: `Your change adds these files, which the reviewer will be warned of:\n${lines.join('\n')}\n\nRemove or rename those that are not meant. ${SUMMARISE}`,
    };
  }

  /** An unchanged commit is checked again only when it had failed, and the agent now says that it is done. */
  needsChecks({ ending }: AgentResult, commit: string): boolean {
    return commit !== this.#checked?.commit || (this.#checked.failures.length > 0 && ending === 'finished');
  }

  /** `checks` is absent where none were needed. `undefined` means that the work is ready for its review. */
  afterChecks(
    reply: AgentResult,
    { commit, incomplete: leftOut, movedOnto }: CommittedWork,
    checks?: Results,
  ): NextStep | undefined {
    const earlier = this.#checked;
    const note = checks && (this.#installAdvice(checks) ?? whyNotReady(checks, false));
    if (commit && checks) this.#checked = { commit, failures: failingChecks(checks), note };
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
      describeFailures(failures),
      this.#checked?.note,
      leftOut,
      movedOnto &&
        'People have pushed to this branch meanwhile, and your work now lies on top of theirs. Keep their changes.',
      `Your work so far is committed; \`git diff ${(movedOnto ?? this.#context.task.startCommit).slice(0, 12)}\` shows it. Fix the cause, then end with a summary of the whole change.`,
    ];
    return { prompt: prompt.filter(Boolean).join('\n\n') };
  }

  /** For work whose checks did not fail. It may still be no pass, and a missing proof goes back once. */
  afterEvidence(results: Results, budget: Budget): NextStep | undefined {
    const reason = whyNotReady(results, this.#context.settings.requireProof);
    if (reason === undefined) return undefined;
    const install = !this.#askedToInstall && !budget.exhausted() && this.#installAdvice(results);
    if (install) {
      // An installation may leave the files as they are, and they must be checked again all the same.
      [this.#askedToInstall, this.#checked] = [true, undefined];
      return { prompt: `${install} ${SUMMARISE}` };
    }
    const onlyProof = whyNotReady(results, false) === undefined && results.verification.commands.length > 0;
    if (!onlyProof || this.#askedForProof || budget.exhausted()) return incomplete(reason);
    this.#askedForProof = true;
    return { prompt: `Your change has no proof yet: ${PROOF} If no such test makes sense, say why. ${SUMMARISE}` };
  }

  #installAdvice({ verification: { notVerified = [] } }: Results): string | undefined {
    const paths = notVerified.flatMap(({ path, why }) => (why === 'not-installed' ? JSON.stringify(path) : []));
    if (paths.length === 0 || this.#context.settings.dependencyChanges !== 'install') return undefined;
    return `The checks ran against other packages than those named in ${paths.slice(0, 10).join(', ')}. Call install_package for each package that this branch adds or changes, or undo that change.`;
  }

  /** A reviewer's findings go back once. What remains after that is reported. */
  afterReview(review: Review | undefined, budget: Budget): NextStep {
    const findings = review && 'findings' in review ? review.findings : '';
    if (++this.#reviews > 1 || findings === '' || budget.exhausted()) return { conclusion: 'success' };
    const advice = 'Fix the points that are right, and ignore the others. Then end with a summary of the whole change.';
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
