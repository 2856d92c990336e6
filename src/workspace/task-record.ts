// What the last local run on a branch was for, and how it ended. `merge` and the next run read it.
import { createHash } from 'node:crypto';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { writeDurably } from '../core/durable.ts';
import { unlessMissing } from '../core/errors.ts';
import { isAncestor, type Repository } from './repository.ts';

const schema = z.object({
  version: z.literal(1),
  /** The branch that the task would have if every branch's name ended in a hash. It tells two tasks with one slug apart. */
  task: z.string(),
  commit: z.string(),
  failedChecks: z.array(z.string()),
  /** Why the run did not succeed. */
  reason: z.string().nullable(),
  /** The branch that the work left. */
  baseBranch: z.string().optional(),
  /** The branch's first run and its latest ones, for a follow-up. */
  runs: z.array(z.object({ task: z.string(), summary: z.string() })).optional(),
  remaining: z.string().optional(),
});

export type TaskRecord = z.infer<typeof schema>;

function fileOf({ commonDir }: Repository, branch: string): string {
  return join(commonDir, 'vibe/tasks', `${createHash('sha256').update(branch).digest('hex').slice(0, 32)}.json`);
}

export async function saveTaskRecord(repository: Repository, branch: string, record: TaskRecord): Promise<void> {
  const file = fileOf(repository, branch);
  await mkdir(dirname(file), { recursive: true });
  await writeDurably(file, JSON.stringify(record));
}

/** A record whose commit the branch no longer holds is of an earlier branch with that name. */
export async function loadTaskRecord(repository: Repository, branch: string): Promise<TaskRecord | undefined> {
  const text = await unlessMissing(readFile(fileOf(repository, branch), 'utf8'));
  const record = text === undefined ? undefined : schema.parse(JSON.parse(text));
  return record && (await isAncestor(repository, record.commit, `refs/heads/${branch}`)) ? record : undefined;
}
