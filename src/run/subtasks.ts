import type { SubtaskReport } from '../core/report.ts';
import type { Subtask } from '../tools/delegate.ts';
import type { Crew } from './agent-resources.ts';
import { checkGuard } from './commit-work.ts';
import type { Site } from './start-up.ts';
import { type Delegation, Station } from './agent-session.ts';

const AT_ONCE = 3;
const ATTEMPTS = 3;

interface Job extends Subtask {
  readonly name: string;
  readonly entry: SubtaskReport;
  /** What the parent is told. */
  account: string;
}

/** The `delegate` tool's work: each subtask in a worktree of its own, integrated one at a time behind the guard. */
export function delegation(site: Site, crew: Crew): Delegation {
  const { run, workspace } = site;
  return async (subtasks) => {
    await checkGuard(run, workspace);
    const checkpoint = await workspace.checkpoint('Work before the subtasks');
    const jobs = subtasks.map((subtask): Job => {
      const entry: SubtaskReport = { title: subtask.title, status: 'failed', attempts: 0 };
      return { ...subtask, entry, name: `subtask-${run.report.subtasks.push(entry)}`, account: 'not started' };
    });
    const known = new Set(await leftOut(site));
    await new Batch(site, crew, checkpoint).work(jobs);
    const accounts = jobs.map(({ title, account }, index) => `${index + 1}. ${title}: ${account}`);
    const lost = (await leftOut(site)).filter((remark) => !known.has(remark)).slice(0, 20);
    if (lost.length > 0) accounts.push(`Whatever they said, these changes of theirs were not kept: ${lost.join(', ')}`);
    const content = accounts.join('\n\n');
    const isError = jobs.some(({ entry }) => entry.status !== 'integrated' && entry.status !== 'no-changes');
    return {
      content: `${content}\n\nYour own work and all that was integrated is committed, and in /workspace.`,
      isError,
    };
  };
}

async function leftOut({ workspace }: Site): Promise<string[]> {
  return (await workspace.describe(null)).changes.leftOut.map(({ path, reason }) => `${path} (${reason})`);
}

class Batch {
  readonly #site: Site;
  readonly #crew: Crew;
  readonly #checkpoint: string;
  readonly #failure = new AbortController();
  #head: string;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(site: Site, crew: Crew, checkpoint: string) {
    this.#site = site;
    this.#crew = crew;
    this.#checkpoint = checkpoint;
    this.#head = checkpoint;
  }

  /** A failure that ends the run stops the others first, so that none of their sandboxes outlives it. */
  async work(jobs: readonly Job[]): Promise<void> {
    const waiting = [...jobs];
    const worker = async (): Promise<void> => {
      for (let job = waiting.shift(); job && !this.#failure.signal.aborted; job = waiting.shift())
        await this.#carryOut(job);
    };
    await Promise.all(
      Array.from({ length: AT_ONCE }, () => worker().catch((error: unknown) => this.#failure.abort(error))),
    );
    this.#failure.signal.throwIfAborted();
  }

  async #carryOut(job: Job): Promise<void> {
    for (let from = this.#checkpoint; job.entry.attempts < ATTEMPTS; from = this.#head) {
      const spent = this.#crew.budget.exhausted();
      if (spent) {
        job.account = `${job.account}. ${spent}`;
        return;
      }
      job.entry.attempts++;
      await this.#attempt(job, from);
      this.#site.run.emit({
        type: 'notice',
        level: 'info',
        text: `${job.name} (${job.title}), attempt ${job.entry.attempts}: ${job.entry.status}`,
      });
      if (job.entry.status !== 'conflict') return;
    }
  }

  async #attempt(job: Job, from: string): Promise<void> {
    const { run, workspace } = this.#site;
    const conclude = (status: SubtaskReport['status'], account: string): void => {
      job.entry.status = status;
      job.account = account;
    };
    const worktree = await workspace.fork(from);
    const signal = AbortSignal.any([run.signal, this.#failure.signal]);
    const result = await new Station(this.#site, this.#crew, worktree, {
      name: job.name,
      role: 'subtask',
      signal,
    }).work(job.prompt);
    const usable = result.ending === 'finished' || result.ending === 'budget';
    const commit = usable ? await worktree.checkpoint(job.title) : from;
    await worktree.close();

    const said = result.summary === '' ? '' : ` It said:\n${result.summary}`;
    if (commit === from) {
      return result.ending === 'finished'
        ? conclude('no-changes', `no changes.${said}`)
        : conclude('failed', `failed, and nothing of it was kept. ${result.reason}${said}`);
    }
    const conflicts = await this.#integrate(commit, job.title);
    const tries = `${job.entry.attempts} attempt${job.entry.attempts === 1 ? '' : 's'}`;
    if (conflicts.length > 0)
      return conclude(
        'conflict',
        `not integrated after ${tries}: it conflicts with other work in ${conflicts.slice(0, 20).join(', ')}`,
      );
    const retried = job.entry.attempts > 1 ? ` after ${tries}, because of a conflict` : '';
    if (result.ending === 'finished') return conclude('integrated', `integrated${retried}.${said}`);
    conclude('partial', `integrated${retried}, but unfinished. ${result.reason}${said}`);
  }

  #integrate(commit: string, title: string): Promise<readonly string[]> {
    const { run, workspace } = this.#site;
    const result = this.#turn.then(async () => {
      await checkGuard(run, workspace);
      const merge = await workspace.integrate(commit, `Subtask: ${title}`);
      this.#head = merge.head;
      return merge.conflicts;
    });
    this.#turn = result;
    return result;
  }
}
