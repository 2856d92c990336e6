// Compares up to four rounds: the base, the change, the change's tests on the base, and the base's tests on the change.
import type { RunContext } from '../core/host.ts';
import type { InstalledFiles } from '../core/packages.ts';
import type { Changes } from '../core/report.ts';
import {
  type Check,
  MOST_TESTS_LISTED,
  type NotVerified,
  type TestName,
  type Verification,
} from '../core/verification.ts';
import { type Change, testChangesOf, withEarlierSteps } from './change.ts';
import type { CheckTarget } from './checks.ts';
import { flakyBetween } from './flaky.ts';
import { missingTests } from './missing.ts';
import { type Comparison, findProof } from './proof.ts';
import { uncoveredProjects } from './projects.ts';
import { type CheckRun, failedTests, fails, type Round, timeToCompare } from './round.ts';
import { SetupBuilds } from './setup-builds.ts';
import { shortened, summarise } from './summary.ts';
import { findWeakened, goneTests } from './weakening.ts';

export interface Work {
  readonly commit: string;
  readonly changes: Pick<Changes, 'files'>;
  readonly movedOnto?: string;
}

export type Checked = Pick<Verification, 'baseline' | 'checks' | 'flaky' | 'notVerified'>;
export type Examined = Pick<Verification, 'proof' | 'weakened'> & { readonly changedScripts: readonly string[] };

/** The evidence of one run. The model's own claims do not count. */
export class Evidence {
  readonly #context: RunContext;
  readonly #target: CheckTarget;
  /** What our own earlier commit broke is no known failure, so this is the merge base on a follow-up too. */
  readonly #base: string;
  #baseline: readonly CheckRun[] | undefined;
  readonly #builds = new SetupBuilds();
  #installed: InstalledFiles | undefined;
  #latest:
    | { commit: string; change?: Change; checks: CheckRun[]; flaky: Map<string, TestName>; examined?: Examined }
    | undefined;

  constructor(context: RunContext, target: CheckTarget) {
    this.#context = context;
    this.#target = target;
    this.#base = context.task.mergeBase ?? context.task.baseCommit;
  }

  /** A round on reviewed code or earlier work, before the agent starts. `target` is for trying another plan. */
  async before(commit: string, target = this.#target): Promise<CheckRun[]> {
    const { startCommit, setupCommit } = this.#context.task;
    return this.#run({ commit, base: startCommit, isBase: commit === this.#base || commit === setupCommit }, target);
  }

  /** What setup built, the checks need, and `prepare` does not build again. */
  get neededBuilds(): string[] {
    return this.#builds.needed(this.#target);
  }

  /** Takes the results on the start commit. Where they hold a failure, it finds out whether the base has it too. */
  async begin(start: readonly CheckRun[]): Promise<Pick<Checked, 'baseline' | 'checks'>> {
    if (this.#base === this.#context.task.startCommit) this.#baseline = start;
    const baseline = start.some(fails) ? await this.#onBase() : start;
    return { baseline: baseline.map((check) => summarise(check)), checks: await this.#summaries(start) };
  }

  async check({ commit, changes: { files }, movedOnto }: Work): Promise<Checked> {
    const { workspace, plan } = this.#target;
    // With other packages, another result is no sign of a flaky test.
    const installed = await workspace.installations?.filesFor(commit);
    const earlier = this.#latest?.commit === commit && this.#installed === installed ? this.#latest : undefined;
    this.#installed = installed;
    const flaky = new Map(earlier?.flaky);
    if (plan.now.verify.length === 0) {
      this.#latest = undefined;
      return { baseline: [], checks: [] };
    }
    const baseline = await this.#onBase();
    this.#stage(`Verifying ${commit.slice(0, 7)} in a new sandbox`);
    const isKnown = (check: CheckRun): boolean => {
      const known = this.#knownIn(check.command);
      return failedTests(check).every(({ id }) => known.has(id));
    };
    const round = { commit, base: movedOnto, mayBeExcused: isKnown };
    const [first, before, after] = await Promise.all([
      this.#run(round),
      workspace.filesAt?.(this.#base),
      workspace.filesAt?.(commit),
    ]);
    const checks = earlier ? first : await this.#retry(first, round);
    for (const [id, test] of flakyBetween(earlier?.checks ?? first, checks)) flaky.set(id, test);
    const change = before && after && { base: this.#base, commit, files, before, after };
    this.#latest = { commit, change, checks, flaky };
    const paths = files.map(({ path }) => path);
    return {
      baseline: baseline.map((check) => summarise(check)),
      checks: await this.#summaries(checks, change),
      flaky: [...flaky.values()].slice(0, MOST_TESTS_LISTED).map(shortened),
      notVerified: await this.#notVerified(paths, change, checks),
    };
  }

  /** The proof and the weakened tests of the commit that was checked last. */
  async examine(): Promise<Examined | undefined> {
    const latest = this.#latest;
    const combine = this.#target.workspace.combine?.bind(this.#target.workspace);
    if (!latest?.change || !combine || latest.examined) return latest?.examined;
    const { change, checks: after } = latest;
    const before = this.#baseline ?? [];
    const tests = await testChangesOf(change, [...before, ...after]);
    const run: Comparison['run'] = async (commit, replacements, round) => {
      const onChange = replacements.length > 0 ? 'the old tests on the change' : 'the new tests by themselves';
      this.#stage(`Running ${commit === change.base ? 'the new tests without the change' : onChange}`);
      const commands = round.commands && withEarlierSteps(round.commands, after);
      const mix = { commit: await combine(commit, replacements), mixedFrom: change.commit };
      return this.#run({ ...round, ...mix, commands, timeoutMs: timeToCompare(after), quiet: true });
    };
    const comparison = { change, tests, before, after, flaky: new Set(latest.flaky.keys()), run };
    const [proving, weakened] = [await findProof(comparison), await findWeakened(comparison)];
    const listed = <T extends TestName>(all: T[]) => ({
      total: all.length,
      tests: all.slice(0, MOST_TESTS_LISTED).map(shortened),
    });
    latest.examined = {
      proof: { testsChanged: tests.edits.some(({ status }) => status !== 'deleted'), ...listed(proving) },
      weakened: listed(weakened),
      changedScripts: await (await import('./called-scripts.ts')).changedScripts(change, this.#target.plan.now.verify),
    };
    return latest.examined;
  }

  async #onBase(): Promise<readonly CheckRun[]> {
    if (this.#baseline || this.#context.settings.verifyBaseline === 'off') return this.#baseline ?? [];
    this.#context.emit({ type: 'stage', stage: 'baseline', text: 'Running verify on the merge base' });
    return (this.#baseline = await this.#run({ commit: this.#base, base: this.#base, isBase: true }));
  }

  /** The whole command is run again, since a test that passes alone may fail only beside a new one. */
  async #retry(checks: CheckRun[], round: Round): Promise<CheckRun[]> {
    const commands = checks.flatMap((check) => {
      const known = this.#knownIn(check.command);
      const added = failedTests(check).filter(({ id }) => !known.has(id));
      return added.length > 0 && check.exitCode !== null && added.every(({ failure }) => failure !== 'load')
        ? check.command
        : [];
    });
    if (commands.length === 0) return checks;
    this.#stage('Running the failed tests once more');
    // A later command may need what an earlier one built.
    const { verify } = this.#target.plan.now;
    const again = await this.#run({
      ...round,
      commands: verify.slice(0, verify.indexOf(commands.at(-1) ?? '') + 1),
      quiet: true,
    });
    return checks.map(
      (check) => (commands.includes(check.command) && again.find(({ command }) => command === check.command)) || check,
    );
  }

  #run(round: Round, target = this.#target): Promise<CheckRun[]> {
    return this.#builds.runChecks(this.#context, target, round);
  }

  async #notVerified(
    paths: readonly string[],
    change: Change | undefined,
    checks: readonly CheckRun[],
  ): Promise<NotVerified[]> {
    const { notInstalled } = await import('./dependencies.ts');
    const manifests = await notInstalled(this.#target.workspace, this.#context.task, paths, change);
    return [
      ...manifests.map((path) => ({ path, why: 'not-installed' as const })),
      ...this.#builds.stale(this.#target, paths).map((path) => ({
        path,
        why: 'not-rebuilt' as const,
      })),
      ...(change ? uncoveredProjects(change, checks) : []).map((path) => ({ path, why: 'not-covered' as const })),
    ].slice(0, MOST_TESTS_LISTED);
  }

  async #summaries(checks: readonly CheckRun[], change?: Change): Promise<Check[]> {
    const before = this.#baseline ?? [];
    const texts = change &&
      checks.some(fails) && { change, before, tests: await testChangesOf(change, [...before, ...checks]) };
    const missingIn = (check: CheckRun): number =>
      (texts ? goneTests(texts, check) : missingTests(before, check, new Set())).missing.filter(
        ({ status }) => status === 'passed',
      ).length;
    return checks.map((check) =>
      summarise(check, {
        task: this.#context.task.peoplesWords ?? this.#context.task.text,
        known: this.#knownIn(check.command),
        missing: fails(check) ? missingIn(check) : 0,
      }),
    );
  }

  #knownIn(command: string): Set<string> {
    const check = this.#baseline?.find((each) => each.command === command);
    return new Set(check && failedTests(check).map(({ id }) => id));
  }

  #stage(text: string): void {
    this.#context.emit({ type: 'stage', stage: 'verify', text });
  }
}
