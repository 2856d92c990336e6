// A local run that continues a branch gets what a follow-up on a pull request gets: the earlier tasks, summaries and diff.
import type { Task } from '../../core/task.ts';
import { paragraphs } from '../../report/lists.ts';
import type { Git } from '../../workspace/git.ts';
import type { TaskRecord } from '../../workspace/task-record.ts';
import { diffText } from './diff-text.ts';
import { shorten, tagged } from './sections.ts';

const LATEST_RUNS = 4;
const TEXT_CHARACTERS = 10_000;

export async function followUpText(
  git: Git,
  { baseCommit, startCommit }: Pick<Task, 'baseCommit' | 'startCommit'>,
  asked: string,
  { runs = [], remaining, reason }: Partial<TaskRecord> = {},
): Promise<string> {
  const diff = await diffText(git, baseCommit, startCommit);
  return paragraphs(
    'The workspace holds earlier work on this branch, and your changes are added to it.',
    ...runs.flatMap(({ task, summary }) => [
      task !== asked && tagged('earlier-task', task),
      summary && tagged('earlier-summary', summary),
    ]),
    remaining && tagged('remaining', remaining),
    reason && tagged('last-ending', reason),
    diff && tagged('diff', diff),
  );
}

/** The first run says what the branch is for, so it always stays. */
export function withRun(earlier: TaskRecord | undefined, task: string, summary: string): TaskRecord['runs'] {
  const all = [
    ...(earlier?.runs ?? []),
    { task: shorten(task, TEXT_CHARACTERS), summary: shorten(summary, TEXT_CHARACTERS) },
  ];
  return [...all.slice(0, 1), ...all.slice(1).slice(-LATEST_RUNS)];
}
