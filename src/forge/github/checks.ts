import * as z from 'zod';
import type { CheckResult, FailingCheck } from '../pulls.ts';
import { FAILURES } from './check-events.ts';
import type { Client } from './client.ts';
import { statusOf, unlessNotFound } from './errors.ts';
import { text } from './shapes.ts';

const MOST_CHECKS = 5;
const MOST_PAGES = 10;
/** A job's log goes on after the failure, with the steps that clean up. */
const WINDOW_CHARACTERS = 256 * 1024;

const checkRuns = z.object({
  check_runs: z.array(
    z.object({
      id: z.number(),
      name: text,
      conclusion: text,
      details_url: text,
      html_url: text,
      output: z.object({ title: text, summary: text, text }).nullish(),
      app: z.object({ slug: text }).nullish(),
    }),
  ),
});

/** Gitea says `status` where GitHub says `state`, and `null` for none. */
const statuses = z.object({
  statuses: z
    .array(z.object({ context: text, description: text, state: text, status: text, target_url: text }))
    .nullable(),
});

interface Check {
  readonly name: string;
  /** Empty while it runs. */
  readonly conclusion: string;
  readonly links: readonly string[];
  detail(): Promise<string>;
}

export async function checkResults(client: Client, commit: string, ownRuns: readonly string[]): Promise<CheckResult[]> {
  const [runs, reported] = await Promise.allSettled([fromCheckRuns(client, commit), fromStatuses(client, commit)]);
  const found = [runs, reported].flatMap((each) => (each.status === 'fulfilled' ? each.value : []));
  // A token may be allowed only the kind that the repository uses.
  for (const each of [runs, reported])
    if (each.status === 'rejected' && (found.length === 0 || statusOf(each.reason) !== 403)) throw each.reason;
  return withoutOwn(found, ownRuns)
    .filter(({ conclusion }) => conclusion === 'success' || FAILURES.includes(conclusion))
    .map(({ name, conclusion }) => ({ name, passed: conclusion === 'success' }));
}

export async function failingChecks(
  client: Client,
  commit: string,
  ownRuns: readonly string[],
  names?: readonly string[],
): Promise<FailingCheck[]> {
  const found = await Promise.all([fromCheckRuns, fromStatuses].map((read) => read(client, commit).catch(() => [])));
  const failing = withoutOwn(found.flat(), ownRuns).filter(
    ({ name, conclusion }) => FAILURES.includes(conclusion) && (names?.includes(name) ?? true),
  );
  return Promise.all(
    failing.slice(0, MOST_CHECKS).map(async (each) => ({ name: each.name, detail: await each.detail() })),
  );
}

/** A job that a review starts is a check of the pull request's head, and fails whenever its run ends incomplete. */
function withoutOwn(checks: readonly Check[], ownRuns: readonly string[]): Check[] {
  const runOf = (link: string): string | undefined => /\/actions\/runs\/(\d+)/.exec(link)?.[1];
  const own = new Set(ownRuns.flatMap((link) => runOf(link) ?? []));
  return checks.filter(({ links }) => !links.some((link) => own.has(runOf(link) ?? '')));
}

async function fromCheckRuns(client: Client, ref: string): Promise<Check[]> {
  const { octokit, owner, repo } = client;
  const pages = await pagesOf((page) => octokit.rest.checks.listForRef({ owner, repo, ref, per_page: 100, page }));
  return pages
    .flatMap((page) => checkRuns.parse(page).check_runs)
    .map(({ id, name, conclusion, details_url, html_url, output, app }) => ({
      name,
      conclusion,
      links: [details_url, html_url],
      async detail() {
        const mayHaveLog = !app || app.slug === 'github-actions';
        const log = mayHaveLog ? await logUpToFailure(client, id).catch(() => '') : '';
        return log || [output?.title, output?.summary, output?.text].filter(Boolean).join('\n');
      },
    }));
}

async function fromStatuses({ octokit, owner, repo }: Client, ref: string): Promise<Check[]> {
  const query = { owner, repo, ref, per_page: 100, limit: 50 };
  const pages = await pagesOf((page) => octokit.rest.repos.getCombinedStatusForRef({ ...query, page }));
  return pages
    .flatMap((page) => statuses.parse(page).statuses ?? [])
    .map(({ context, description, state, status, target_url }) => ({
      name: context,
      conclusion: state || status,
      links: [target_url],
      detail: async () => description,
    }));
}

/** None where the forge lacks the route, as Gitea lacks check runs. */
async function pagesOf(read: (page: number) => Promise<{ data: unknown; headers: { link?: string } }>) {
  const pages: unknown[] = [];
  for (let page = 1; page <= MOST_PAGES; page++) {
    const response = await unlessNotFound(read(page));
    if (response) pages.push(response.data);
    if (!response?.headers.link?.includes('rel="next"')) break;
  }
  return pages;
}

async function logUpToFailure({ octokit, owner, repo }: Client, job_id: number): Promise<string> {
  const request = { parseSuccessResponseBody: false };
  const { data } = await octokit.rest.actions.downloadJobLogsForWorkflowRun({ owner, repo, job_id, request });
  const decoder = new TextDecoder();
  let window = '';
  for await (const chunk of data as AsyncIterable<Uint8Array>) {
    window = (window + decoder.decode(chunk, { stream: true })).slice(-WINDOW_CHARACTERS);
  }
  // The line that the window cuts could hold half a secret, which would not be recognised.
  const whole = window.length === WINDOW_CHARACTERS ? window.replace(/^.*\n?/, '') : window;
  const lines = whole.replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /gm, '').split('\n');
  return lines.slice(0, lines.findLastIndex((line) => line.startsWith('##[error]')) + 1 || undefined).join('\n');
}
