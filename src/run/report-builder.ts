import { type RunEvent, subjectOf } from '../core/events.ts';
import { type Results, testsRunBy, withoutResults } from '../core/evidence.ts';
import type { MergeReport } from '../core/merge.ts';
import { NO_USAGE } from '../core/model.ts';
import type { Dependencies } from '../core/packages.ts';
import type { Check, Report, SandboxReport, Spend, SubtaskReport } from '../core/report.ts';
import type { SandboxInfo } from '../core/runner.ts';
import type { Comparison, Description } from '../core/workspace.ts';
import type { Checked, Examined } from '../evidence/evidence.ts';
import { splitSubject } from '../report/subject.ts';
import type { RunResult } from './result.ts';

/** More would not fit the pull request. The transcript has them all. */
const MOST_DENIALS = 1000;
const TOKEN_COUNTS = ['inputTokens', 'outputTokens', 'cacheReadTokens', 'cacheWriteTokens'] as const;

export interface DescribedEnvironment {
  readonly sandbox: Omit<SandboxReport, 'runner' | 'engine' | 'image' | 'digest' | 'denials' | 'neededNetwork'>;
  readonly commands: string[];
}

/** The only writer of a run's report. What it holds is true at every moment, so it can be saved at any. */
export class ReportBuilder {
  /** An agent has had the worktree since its files were last committed. */
  hasUncommittedWork = false;
  readonly #report: Report;
  readonly #startedAt: number | undefined;
  readonly #calls = new Map<string, string>();
  #describe: (() => DescribedEnvironment) | undefined;
  #spend: (() => Spend) | undefined;

  /** A report that is recovered has no `startedAt`, and keeps its duration. */
  constructor(report: Report, startedAt?: number) {
    this.#report = report;
    this.#startedAt = startedAt;
  }

  get current(): Readonly<Report> {
    const described = this.#describe?.();
    if (described && this.#report.sandbox) Object.assign(this.#report.sandbox, described.sandbox);
    if (described) this.#report.verification.commands = described.commands;
    const seconds = this.#startedAt === undefined ? this.#report.seconds : (Date.now() - this.#startedAt) / 1000;
    return { ...this.#report, seconds, spend: this.#spend?.() ?? this.#report.spend };
  }

  /** Takes the summary and the denials from the run's events. */
  observe(event: RunEvent): void {
    if (event.type === 'stage' && event.stage === 'agent') this.hasUncommittedWork = true;
    if (event.type === 'reply' && event.agent === 'main' && event.final) this.setSummary(event.text);
    if (event.type === 'tool-call') this.#calls.set(`${event.agent} ${event.id}`, subjectOf(event.input));
    if (event.type !== 'tool-result') return;
    const input = this.#calls.get(`${event.agent} ${event.id}`) ?? '';
    this.#calls.delete(`${event.agent} ${event.id}`);
    const denials = this.#report.sandbox?.denials;
    if (!event.metadata?.denied || !denials || denials.length >= MOST_DENIALS) return;
    const reason = event.content.replace(`Denied by rule ${event.metadata.rule}: `, '').slice(0, 1000);
    denials.push({ tool: event.tool, input, rule: event.metadata.rule, reason });
  }

  /** A killed run's report is from the last time that it was saved. Its transcript knows what happened since. */
  async replay(events: AsyncIterable<RunEvent & { at: string }>): Promise<void> {
    const { spend, sandbox } = this.#report;
    if (sandbox) sandbox.denials = [];
    if (spend) Object.assign(spend, NO_USAGE, { turns: 0, costUsd: 0 });
    let first: number | undefined;
    for await (const event of events) {
      first ??= Date.parse(event.at);
      this.#report.seconds = Math.max(0, (Date.parse(event.at) - first) / 1000) || 0;
      this.observe(event);
      if (event.type !== 'reply' || !spend) continue;
      spend.turns++;
      for (const key of TOKEN_COUNTS) spend[key] += event.usage[key];
      spend.costUsd = event.costUsd === null || spend.costUsd === null ? null : spend.costUsd + event.costUsd;
    }
  }

  /** The plan can change until the run ends, so `describe` is asked whenever the report is read. */
  setEnvironment(runner: string, describe: () => DescribedEnvironment, spend: () => Spend): void {
    const unknown = { engine: null, image: null, digest: null, denials: [], neededNetwork: [] };
    this.#report.sandbox = { runner, ...unknown, ...describe().sandbox };
    [this.#describe, this.#spend] = [describe, spend];
  }

  setSandbox({ runner, engine, image, digest }: SandboxInfo): void {
    const found = { runner, engine: engine ?? null, image: image ?? null, digest: digest ?? null };
    if (this.#report.sandbox) Object.assign(this.#report.sandbox, found);
  }

  setGuard(comparison: Comparison): void {
    Object.assign(this.#report.guard, comparison);
  }

  setBaseline(baseline: Check[], excusesNothing: boolean): void {
    Object.assign(this.#report.verification, { baseline }, excusesNothing && { excusesNothing });
  }

  /** These checks as the report would judge them, with nothing changed yet. */
  resultsWith(checked: Checked): Results {
    return { verification: { ...this.current.verification, ...checked }, changes: { files: [] } };
  }

  setSummary(text: string): void {
    if (text.trim() === '') return;
    // An answer is posted as it is.
    const { subject, summary } = this.#report.sandbox?.readOnly ? { summary: text } : splitSubject(text);
    this.#report.summary = summary;
    this.setSubject(subject);
  }

  setSubject(subject: string | undefined): void {
    if (subject !== undefined) this.#report.task.subject = subject;
  }

  setDependencies(dependencies: Dependencies): void {
    this.#report.dependencies = structuredClone(dependencies);
  }

  setConversation(part: Pick<Report, 'declared' | 'replies' | 'withheld'>): void {
    Object.assign(this.#report, part);
  }

  addNeededNetwork(command: string): void {
    this.#report.sandbox?.neededNetwork.push(command.slice(0, 500));
  }

  setSubtask(index: number, subtask: SubtaskReport): void {
    this.#report.subtasks[index] = { ...subtask };
  }

  setCommit(work: Description & { commit: string | null }): void {
    const { commit, changes, sandboxGit, toolFiles, movedOnto, merge } = work;
    const { verification, guard, headCommit } = this.current;
    const { changedTestScripts } = this.#report.changes;
    this.#report.changes = commit === headCommit ? { ...changes, changedTestScripts } : changes;
    Object.assign(guard, { sandboxGit, toolFiles });
    // Results for an earlier commit say nothing about this one.
    if (commit !== headCommit) this.#report.verification = withoutResults(verification);
    this.#report.headCommit = commit;
    if (movedOnto) this.#report.task.baseCommit = movedOnto;
    if (merge) this.setMerge(merge);
    this.hasUncommittedWork = false;
  }

  setMerge(merge: MergeReport): void {
    this.#report.merge = { ...this.#report.merge, ...merge };
  }

  setChecks(checked: Checked): void {
    Object.assign(this.#report.verification, checked);
    if (checked.checks.length > 0) this.#report.verification.attempts++;
  }

  setExamined(examined: Examined | undefined): void {
    if (!examined) return;
    const { changes, verification } = this.#report;
    Object.assign(verification, { proof: examined.proof, weakened: examined.weakened });
    // The old tests have been run with the old `conftest.py`, which tells more than that it changed.
    const named = changes.changedTestScripts.filter(
      (path) => !path.endsWith('conftest.py') || testsRunBy(verification.baseline) === 0,
    );
    changes.changedTestScripts = [...new Set([...named, ...examined.changedScripts])];
  }

  setReview(review: { findings: string } | { failure: string }): void {
    const earlier =
      this.#report.review && ` These findings on an earlier version may still stand:\n\n${this.#report.review}`;
    this.#report.review =
      'findings' in review ? review.findings : `The review did not finish. ${review.failure}${earlier ?? ''}`;
  }

  setResult({ conclusion, reason, otherwise }: RunResult): void {
    Object.assign(this.#report, { conclusion, reason: reason ?? null, finished: true });
    if (otherwise) this.#report.otherwise = { conclusion: otherwise.conclusion, reason: otherwise.reason };
  }
}
