// The four events by which a forge tells that CI has ended. Which checks failed is read from the API afterwards.
import * as z from 'zod';
import { digest, type Trigger } from '../events.ts';
import { text, time } from './shapes.ts';

export const FAILURES: readonly string[] = ['failure', 'timed_out', 'error'];

const commit = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/);
const ended = z.object({
  id: z.number().nullish(),
  head_sha: commit,
  head_branch: text,
  conclusion: text,
  run_attempt: z.number().nullish(),
  completed_at: time,
  updated_at: time,
  check_suite: z.object({ head_branch: text }).nullish(),
});

const status = z.object({
  id: z.number().nullish(),
  sha: commit,
  state: text,
  updated_at: time,
  branches: z.array(z.object({ name: z.string(), commit: z.object({ sha: z.string() }) })).nullish(),
});

/** `undefined` for an event of another kind. */
export function checkTrigger(name: string, action: string, payload: unknown): Trigger | undefined {
  const isEnd = action === 'completed' && ['workflow_run', 'check_suite', 'check_run'].includes(name);
  if (!isEnd && name !== 'status') return undefined;
  const { conclusion, ...check } = isEnd ? fromEnded(name, payload) : fromStatus(payload);
  return FAILURES.includes(conclusion) ? { kind: 'check', ...check } : { kind: 'none', reason: 'No check failed.' };
}

function fromEnded(name: string, payload: unknown) {
  const run = ended.parse(z.looseObject({}).parse(payload)[name]);
  return {
    conclusion: run.conclusion,
    commit: run.head_sha,
    branch: run.head_branch || run.check_suite?.head_branch || undefined,
    key: digest([name, run.head_sha, run.id, run.run_attempt]),
    at: run.completed_at ?? run.updated_at ?? Date.now(),
  };
}

function fromStatus(payload: unknown) {
  const { id, sha, state, updated_at, branches } = status.parse(payload);
  const [only, ...others] = (branches ?? []).filter((branch) => branch.commit.sha === sha);
  const branch = others.length === 0 ? only?.name : undefined;
  return { conclusion: state, commit: sha, branch, key: digest(['status', sha, id]), at: updated_at ?? Date.now() };
}
