import { info } from '../core/events.ts';
import type { SubtaskReport } from '../core/report.ts';
import type { ToolResult } from '../core/tool.ts';
import { count } from '../report/lists.ts';
import type { Subtask } from '../tools/delegate.ts';
import { type AgentResources, AgentSession } from './agent-session.ts';
import { stopIfBlocked } from './commit-work.ts';
import { keepingWork } from './model-failure.ts';

const AT_ONCE = 3;
const ATTEMPTS = 3;

/** How one attempt ended. `account` is what the parent is told. */
type Attempt = Pick<SubtaskReport, 'status'> & { readonly account: string };

/** The `delegate` tool's work: each subtask in a worktree of its own, integrated one at a time behind the guard. */
export function delegation(resources: AgentResources): (subtasks: Subtask[]) => Promise<ToolResult> {
  const { workspace } = resources.environment;
  const leftOut = async (): Promise<string[]> =>
    (await workspace.describe(null)).changes.leftOut.map(({ path, reason }) => `${path} (${reason})`);
  let delegated = 0;
  return async (subtasks) => {
    stopIfBlocked(await workspace.guard(), resources.context.settings);
    const checkpoint = await workspace.checkpoint('Work before the subtasks');
    const batch = new Batch({ ...resources, budget: resources.budget.forSubtasks() }, checkpoint);
    const known = new Set(await leftOut());
    const results = await batch.run(subtasks, delegated);
    delegated += subtasks.length;
    const accounts = results.map(({ account }, index) => `${index + 1}. ${subtasks[index]?.title}: ${account}`);
    const lost = (await leftOut()).filter((remark) => !known.has(remark)).slice(0, 20);
    if (lost.length > 0) accounts.push(`Whatever they said, these changes of theirs were not kept: ${lost.join(', ')}`);
    accounts.push('Your own work and all that was integrated is committed, and in /workspace.');
    const isError = results.some(({ status }) => status !== 'integrated' && status !== 'no-changes');
    return { content: accounts.join('\n\n'), isError };
  };
}

class Batch {
  readonly #resources: AgentResources;
  readonly #checkpoint: string;
  readonly #failure = new AbortController();
  #head: string;
  #integrating: Promise<unknown> = Promise.resolve();

  constructor(resources: AgentResources, checkpoint: string) {
    this.#resources = resources;
    this.#checkpoint = this.#head = checkpoint;
  }

  /** A failure that ends the run stops the others first, so that none of their sandboxes outlives it. */
  async run(subtasks: readonly Subtask[], firstIndex: number): Promise<Attempt[]> {
    const waiting = [...subtasks.entries()];
    for (const [index, { title }] of waiting)
      this.#resources.report.setSubtask(firstIndex + index, { title, status: 'failed', attempts: 0 });
    const results: Attempt[] = [];
    const worker = async (): Promise<void> => {
      for (let next = waiting.shift(); next && !this.#failure.signal.aborted; next = waiting.shift())
        results[next[0]] = await this.#carryOut(next[1], firstIndex + next[0]);
    };
    await Promise.all(
      Array.from({ length: AT_ONCE }, () => worker().catch((error: unknown) => this.#failure.abort(error))),
    );
    this.#failure.signal.throwIfAborted();
    return results;
  }

  async #carryOut(subtask: Subtask, index: number): Promise<Attempt> {
    const { budget, report, context } = this.#resources;
    const [{ title }, name] = [subtask, `subtask-${index + 1}`];
    let result: Attempt = { status: 'failed', account: 'not started' };
    for (let attempts = 1; attempts <= ATTEMPTS; attempts++) {
      const spent = budget.exhausted();
      if (spent) return { ...result, account: `${result.account}. ${spent}` };
      result = await this.#attempt(subtask, name, attempts);
      report.setSubtask(index, { title, status: result.status, attempts });
      context.emit(info(`${name} (${title}), attempt ${attempts}: ${result.status}`));
      if (result.status !== 'conflict') break;
    }
    return result;
  }

  async #attempt({ title, prompt }: Subtask, name: string, attempt: number): Promise<Attempt> {
    const { context, environment, budget } = this.#resources;
    const from = attempt === 1 ? this.#checkpoint : this.#head;
    const worktree = await environment.workspace.fork(from);
    const signal = AbortSignal.any([context.signal, this.#failure.signal]);
    const session = new AgentSession(this.#resources, worktree, { name, role: 'subtask', signal });
    const { ending, reason, summary } = await keepingWork(session.work(prompt), budget);
    const commit = ending === 'finished' || ending === 'budget' ? await worktree.checkpoint(title) : from;
    await worktree.close();

    const said = summary === '' ? '' : ` It said:\n${summary}`;
    if (commit === from && ending === 'finished') return { status: 'no-changes', account: `no changes.${said}` };
    if (commit === from) return { status: 'failed', account: `failed, and nothing of it was kept. ${reason}${said}` };
    const conflicts = (await this.#integrate(commit, title)).slice(0, 20).join(', ');
    const tries = count(attempt, 'attempt');
    if (conflicts)
      return {
        status: 'conflict',
        account: `not integrated after ${tries}: it conflicts with other work in ${conflicts}`,
      };
    const retried = attempt > 1 ? ` after ${tries}, because of a conflict` : '';
    if (ending === 'finished') return { status: 'integrated', account: `integrated${retried}.${said}` };
    return { status: 'partial', account: `integrated${retried}, but unfinished. ${reason}${said}` };
  }

  #integrate(commit: string, title: string): Promise<readonly string[]> {
    const { context, environment } = this.#resources;
    const result = this.#integrating.then(async () => {
      stopIfBlocked(await environment.workspace.guard(), context.settings);
      const merge = await environment.workspace.integrate(commit, `Subtask: ${title}`);
      this.#head = merge.head;
      return merge.conflicts;
    });
    this.#integrating = result;
    return result;
  }
}
