// A run that merges the base branch into a pull request: what the agent is told, and what goes back to it.
import type { AgentResult } from '../agent/agent.ts';
import type { Budget } from '../agent/budget.ts';
import { VibeError } from '../core/errors.ts';
import { info } from '../core/events.ts';
import { type BegunMerge, type Conflict, namePaths, openConflicts, SIDE_LABELS } from '../core/merge.ts';
import type { Task } from '../core/task.ts';
import type { Workspace } from '../core/workspace.ts';
import { count, paragraphs } from '../report/lists.ts';
import type { CommittedWork } from './commit-work.ts';
import type { Run, RunOptions } from './context.ts';
import type { NextStep } from './repair.ts';
import type { RunResult } from './result.ts';

/** How often conflicts that are left go back to the agent. */
const MOST_REMINDERS = 2;
const MOST_LISTED = 100;

const KINDS: Record<Conflict['kind'], string> = {
  text: 'has conflict markers',
  binary: 'is binary, and both sides changed it',
  deleted: 'was deleted on one side, and changed on the other',
  renamed: 'was renamed or moved',
  other: 'is a different kind of thing on each side',
};

const UNRESOLVED = { result: 'unresolved', untouched: true } as const;

interface Worker {
  work(prompt: string): Promise<AgentResult>;
}

export class Merging {
  /** For the checks. The result is judged as a change to the base branch's head, and not to the pull request's. */
  readonly context: RunOptions;
  readonly #task: Task;
  readonly #theirs: string;
  readonly #begun: BegunMerge;
  #reminders = 0;
  #askedToConfirm = false;
  #calledModel = false;

  constructor(context: RunOptions, theirs: string, begun: BegunMerge) {
    this.context = { ...context, task: { ...context.task, startCommit: theirs } };
    this.#task = context.task;
    this.#theirs = theirs;
    this.#begun = begun;
  }

  /** The ending of a run whose merge only a person may make. */
  get refusal(): RunResult | undefined {
    const { baseBranch, branch } = this.#task;
    const { forPeople } = this.#begun;
    if (forPeople.length === 0) return undefined;
    const named = forPeople.slice(0, 10).map(({ path, reason }) => `${namePaths([path])} (${reason})`);
    const rest = forPeople.length > named.length ? ` and ${forPeople.length - named.length} more` : '';
    return {
      conclusion: 'incomplete',
      reason: `The pull request conflicts with \`${baseBranch}\` in ${named.join(', ')}${rest}, which a run may not change. No model was called, and nothing was pushed. Merge \`${baseBranch}\` into \`${branch}\` yourself.`,
    };
  }

  /** Git alone made the merge, so there is nothing for a second agent to review. */
  get isAutomatic(): boolean {
    return !this.#calledModel;
  }

  /** The agent, told of the merge. A clean merge that is the whole task skips its first round, and is just checked. */
  brief(agent: Worker): Worker {
    const waiting: string[] = [];
    const skipsFirst = this.#task.merge?.alone === true && this.#begun.conflicts.length === 0;
    return {
      work: async (prompt) => {
        const isFirst = !this.#calledModel && waiting.length === 0;
        waiting.push(isFirst ? paragraphs(prompt, this.#briefing()) : prompt);
        if (isFirst && skipsFirst) return { ending: 'finished', summary: '' };
        this.#calledModel = true;
        return agent.work(paragraphs(...waiting.splice(0)));
      },
    };
  }

  /** What follows a round that left conflicts. `undefined` means that the work is ready for its checks. */
  afterWork(reply: AgentResult, { merge }: CommittedWork, budget: Budget): NextStep | undefined {
    const mayGoBack = reply.ending === 'finished' && !budget.exhausted();
    const unresolved = openConflicts(merge, true);
    if (unresolved.length > 0 && mayGoBack && ++this.#reminders <= MOST_REMINDERS) {
      return {
        prompt: `The merge is not finished. These still hold a line of a conflict marker, or have the temporary name that git gave them:\n${listed(unresolved)}\n\nResolve them, then end with a summary of the whole change. If you were only asked a question, call set_outcome with answer and give your answer again.`,
      };
    }
    const unnamed = openConflicts(merge, false).filter((path) => !reply.summary.includes(path));
    const isDecided = unresolved.length === 0 && (unnamed.length === 0 || this.#askedToConfirm);
    if (isDecided) return undefined;
    if (unresolved.length > 0 || !mayGoBack)
      return { conclusion: 'incomplete', reason: reply.reason ?? 'The agent did not resolve every conflict.' };
    this.#askedToConfirm = true;
    return {
      prompt: `These conflict, and you have neither changed nor named them:\n${listed(unnamed)}\n\nDecide what each should be. Then end with a summary of the whole change that names each one which you keep as it is.`,
    };
  }

  #briefing(): string {
    const { baseBranch, startCommit, merge } = this.#task;
    const { conflicts, details } = this.#begun;
    const [ours, theirs, ancestor] = [startCommit, this.#theirs, merge?.ancestor ?? ''].map((id) => id.slice(0, 12));
    const start = `The branch ${JSON.stringify(baseBranch)} has been merged into this pull request for you, and the workspace holds the result. Do not merge or rebase: your files become the merge commit.`;
    if (conflicts.length === 0)
      return `${start} Nothing conflicted. Check that both sides' changes still fit together.`;
    const lines = conflicts.map(({ path, kind }) => `- ${JSON.stringify(path)} ${KINDS[kind]}`);
    return paragraphs(
      `${start} Resolve these conflicts so that what each side meant to do survives. If you were only asked a question, leave them, and call set_outcome with answer.`,
      bounded(lines),
      details.length > 0 && `Git says:\n${bounded(details.map((text) => `- ${JSON.stringify(text.slice(0, 500))}`))}`,
      `The side \`${SIDE_LABELS.ours}\` is commit ${ours}, the side \`${SIDE_LABELS.theirs}\` is ${theirs}, and both come from ${ancestor}, whose text follows \`|||||||\`. \`git log -p ${ancestor}..${theirs} -- PATH\` shows what the base branch did, and \`git checkout COMMIT -- PATH\` takes one side's file. \`git status\` lists no conflicts.`,
      conflicts.some(({ kind }) => kind !== 'text') &&
        'Where a conflict has no markers, keep, replace or delete the file. Name each one that you keep as it is in your last reply, and say why.',
    );
  }
}

/** `undefined` for a task without a merge. */
export async function mergingOf({ context, report }: Run, workspace: Workspace): Promise<Merging | undefined> {
  const { merge, baseBranch, branch } = context.task;
  if (!merge) return undefined;
  if (!workspace.begunMerge)
    throw new VibeError('environment', 'The task needs a merge, which this workspace provider cannot make.');
  report.setSubject(`Merge ${baseBranch} into ${branch}`);
  const begun = await workspace.begunMerge();
  const conflicts = begun.conflicts.map(({ path, kind }): Conflict => ({ path, kind, ...UNRESOLVED }));
  report.setMerge({ commit: merge.commit, conflicts, edited: [], alone: merge.alone });
  context.emit(info(`Merging ${baseBranch} into ${branch}: ${count(begun.conflicts.length, 'conflict')}.`));
  return new Merging(context, merge.commit, begun);
}

function listed(paths: readonly string[]): string {
  return bounded(paths.map((path) => `- ${JSON.stringify(path)}`));
}

function bounded(lines: readonly string[]): string {
  const rest = lines.length - MOST_LISTED;
  return [...lines.slice(0, MOST_LISTED), ...(rest > 0 ? [`- and ${rest} more`] : [])].join('\n');
}
