import * as z from 'zod';
import type { FailingCheck } from '../pulls.ts';
import type { Client } from './client.ts';
import { text } from './shapes.ts';

const MOST_CHECKS = 5;
/** A job's log goes on after the failure, with the steps that clean up. */
const WINDOW_CHARACTERS = 256 * 1024;

const checkRun = z.object({
  id: z.number(),
  name: text,
  conclusion: text,
  output: z.object({ title: text, summary: text, text }).nullish(),
  app: z.object({ slug: text }).nullish(),
});

/** Gitea says `status` where GitHub says `state`. */
const statuses = z.object({
  statuses: z.array(z.object({ context: text, description: text, state: text, status: text })),
});

export async function failingChecks(client: Client, commit: string): Promise<FailingCheck[]> {
  const found = await Promise.all([fromCheckRuns, fromStatuses].map((read) => read(client, commit).catch(() => [])));
  return found.flat().slice(0, MOST_CHECKS);
}

async function fromCheckRuns(client: Client, ref: string): Promise<FailingCheck[]> {
  const { octokit, owner, repo } = client;
  const { data } = await octokit.rest.checks.listForRef({ owner, repo, ref, per_page: 100 });
  const runs = z.array(checkRun).parse(data.check_runs);
  const failing = runs.filter(({ conclusion }) => conclusion === 'failure' || conclusion === 'timed_out');
  return Promise.all(
    failing.slice(0, MOST_CHECKS).map(async ({ id, name, output, app }) => {
      const mayHaveLog = !app || app.slug === 'github-actions';
      const log = mayHaveLog ? await logUpToFailure(client, id).catch(() => '') : '';
      return { name, detail: log || [output?.title, output?.summary, output?.text].filter(Boolean).join('\n') };
    }),
  );
}

async function fromStatuses({ octokit, owner, repo }: Client, ref: string): Promise<FailingCheck[]> {
  const { data } = await octokit.rest.repos.getCombinedStatusForRef({ owner, repo, ref, per_page: 100 });
  return statuses
    .parse(data)
    .statuses.filter(({ state, status }) => ['failure', 'error'].includes(state || status))
    .map(({ context, description }) => ({ name: context, detail: description }));
}

async function logUpToFailure({ octokit, owner, repo }: Client, job_id: number): Promise<string> {
  const request = { parseSuccessResponseBody: false };
  const { data } = await octokit.rest.actions.downloadJobLogsForWorkflowRun({ owner, repo, job_id, request });
  const decoder = new TextDecoder();
  let window = '';
  for await (const chunk of data as AsyncIterable<Uint8Array>) {
    window = (window + decoder.decode(chunk, { stream: true })).slice(-WINDOW_CHARACTERS);
  }
  const lines = window.replace(/^\d{4}-\d\d-\d\dT[\d:.]+Z /gm, '').split('\n');
  return lines.slice(0, lines.findLastIndex((line) => line.startsWith('##[error]')) + 1 || undefined).join('\n');
}
