import { stripVTControlCharacters } from 'node:util';
import * as z from 'zod';
import type { SecretMasker } from '../../core/secrets.ts';
import type { Forge } from './client.ts';
import { text } from './shapes.ts';
import { withoutInvisible } from '../../intake/context/visible-text.ts';

export interface FailingCheck {
  readonly name: string;
  /** The end of its log, or else what it says of itself. */
  readonly detail: string;
}

const MOST_CHECKS = 5;
const TAIL_CHARACTERS = 4000;
/** A job's log goes on after the failure, with the steps that clean up. */
const WINDOW_CHARACTERS = 256 * 1024;
const LOG_TIMEOUT_MS = 30_000;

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

/** The checks that fail on a commit. What the token may not read is left out. */
export async function failingChecks(forge: Forge, commit: string, masker: SecretMasker): Promise<FailingCheck[]> {
  const found = await Promise.all([
    fromCheckRuns(forge, commit).catch(() => []),
    fromStatuses(forge, commit).catch(() => []),
  ]);
  // Masked before it is cut, because half a secret would not be recognised.
  const clean = (raw: string): string =>
    masker.maskSecretsAndPatterns(withoutInvisible(stripVTControlCharacters(raw))).trim();
  return found
    .flat()
    .slice(0, MOST_CHECKS)
    .map(({ name, detail }) => ({ name: clean(name).slice(0, 200), detail: clean(detail).slice(-TAIL_CHARACTERS) }));
}

async function fromCheckRuns(forge: Forge, ref: string): Promise<FailingCheck[]> {
  const { octokit, owner, repo } = forge;
  const { data } = await octokit.rest.checks.listForRef({ owner, repo, ref, per_page: 100 });
  const runs = z.array(checkRun).parse(data.check_runs);
  const failing = runs.filter(({ conclusion }) => conclusion === 'failure' || conclusion === 'timed_out');
  return Promise.all(
    failing.slice(0, MOST_CHECKS).map(async ({ id, name, output, app }) => {
      const mayHaveLog = !app || app.slug === 'github-actions';
      const log = mayHaveLog ? await logUpToFailure(forge, id).catch(() => '') : '';
      return { name, detail: log || [output?.title, output?.summary, output?.text].filter(Boolean).join('\n') };
    }),
  );
}

async function fromStatuses({ octokit, owner, repo }: Forge, ref: string): Promise<FailingCheck[]> {
  const { data } = await octokit.rest.repos.getCombinedStatusForRef({ owner, repo, ref, per_page: 100 });
  return statuses
    .parse(data)
    .statuses.filter(({ state, status }) => ['failure', 'error'].includes(state || status))
    .map(({ context, description }) => ({ name: context, detail: description }));
}

async function logUpToFailure({ octokit, owner, repo }: Forge, job_id: number): Promise<string> {
  const request = { parseSuccessResponseBody: false, signal: AbortSignal.timeout(LOG_TIMEOUT_MS) };
  const { data } = await octokit.rest.actions.downloadJobLogsForWorkflowRun({ owner, repo, job_id, request });
  const decoder = new TextDecoder();
  let window = '';
  for await (const chunk of data as AsyncIterable<Uint8Array>) {
    window = (window + decoder.decode(chunk, { stream: true })).slice(-WINDOW_CHARACTERS);
  }
  const lines = window.replace(/^\d{4}-\d\d-\d\dT[\d:.]+Z /gm, '').split('\n');
  return lines.slice(0, lines.findLastIndex((line) => line.startsWith('##[error]')) + 1 || undefined).join('\n');
}
