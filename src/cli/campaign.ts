// `vibe-runner campaign`, which is a client of the service's API.
import { resolve } from 'node:path';
import * as z from 'zod';
import { messageOf, VibeError } from '../core/errors.ts';
import { isObject } from '../core/parsed-values.ts';
import { readTextFile } from '../core/text-file.ts';
import { MARKS } from '../report/verdicts.ts';
import type { CampaignDetail, CampaignRun, CampaignStatus, CampaignSummary } from '../service/campaigns/campaigns.ts';
import { repositoriesIn } from '../service/campaigns/input.ts';
import type { CliContext } from './context.ts';
import { oneLine } from './terminal.ts';

/** The service asks the forge about every repository before it answers. */
const TIMEOUT_MS = 300_000;

const text = z.string().optional();
const flagsSchema = z.object({
  url: text,
  json: z.boolean().optional(),
  prompt: text,
  promptFile: text,
  repositories: text,
  repositoriesFile: text,
  trial: text,
  budgetUsd: text,
});
type Flags = z.infer<typeof flagsSchema>;

const NEXT_STEP: Partial<Record<CampaignStatus, (name: string) => string>> = {
  'awaiting-approval': (name) => `approve ${name}`,
  'out-of-budget': (name) => `budget ${name} --budget-usd DOLLARS`,
  paused: (name) => `resume ${name}`,
};

export async function startCampaign(name: string, given: unknown, context: CliContext): Promise<number> {
  const flags = flagsSchema.parse(given);
  const read = async (path: string | undefined, flag: string) => path && readTextFile(resolve(context.cwd, path), flag);
  if ((flags.prompt === undefined) === (flags.promptFile === undefined))
    throw new VibeError('settings', 'Give the task with either --prompt or --prompt-file.');
  const prompt = flags.prompt ?? (await read(flags.promptFile, '--prompt-file'));
  const listed = await read(flags.repositoriesFile, '--repositories-file');
  const repositories = repositoriesIn(`${flags.repositories ?? ''}\n${listed ?? ''}`);
  const { trial, budgetUsd } = flags;
  const made = await ask<{ id: string }>('', { name, prompt, repositories, trial, budgetUsd }, flags, context);
  const page = `${serviceUrl(flags, context)}/campaigns/${made.id}`;
  return print(
    made,
    [`Started ${name}. Follow it with \`vibe-runner campaign show ${name}\`, or at ${page}`],
    flags,
    context,
  );
}

export async function listCampaigns(given: unknown, context: CliContext): Promise<number> {
  const flags = flagsSchema.parse(given);
  const answer = await ask<{ campaigns: CampaignSummary[] }>('', undefined, flags, context);
  return print(
    answer,
    answer.campaigns.length > 0 ? answer.campaigns.map(headline) : ['No campaigns.'],
    flags,
    context,
  );
}

export async function showCampaign(name: string, given: unknown, context: CliContext): Promise<number> {
  const flags = flagsSchema.parse(given);
  const campaign = await ask<CampaignDetail>(`/${encodeURIComponent(name)}`, undefined, flags, context);
  const width = Math.max(...campaign.runs.map(({ repository }) => repository.length));
  const next = NEXT_STEP[campaign.status]?.(campaign.name);
  const lines = [headline(campaign), ...campaign.runs.flatMap((run) => linesOf(run, width))];
  return print(campaign, next ? [...lines, `To go on: vibe-runner campaign ${next}`] : lines, flags, context);
}

export async function changeCampaign(
  name: string,
  change: string,
  given: unknown,
  context: CliContext,
): Promise<number> {
  const flags = flagsSchema.parse(given);
  const path = `/${encodeURIComponent(name)}/${change}`;
  const campaign = await ask<CampaignSummary>(path, { budgetUsd: flags.budgetUsd }, flags, context);
  return print(campaign, [headline(campaign)], flags, context);
}

function headline({ name, status, counts, costUsd, budgetUsd }: CampaignSummary): string {
  const { all, open, failed, pullRequests } = counts;
  const money = `$${costUsd.toFixed(2)} of $${budgetUsd.toFixed(2)}`;
  return `${name}: ${status}. ${all - open} of ${all} ended, ${failed} failed, ${pullRequests} with a pull request, ${money}`;
}

function linesOf(run: CampaignRun, width: number): string[] {
  const { repository, status, costUsd, pullRequest, waiting, message, verdicts } = run;
  const note = oneLine([waiting?.reason, status !== 'success' && message].filter(Boolean).join(' '), 200);
  const cost = `$${(costUsd ?? 0).toFixed(2)}`.padStart(7);
  const found = verdicts.map((verdict) => `${MARKS[verdict.tone]} ${verdict.text}`).join('  ');
  const row = `  ${repository.padEnd(width)}  ${status.padEnd(10)} ${cost}  ${oneLine(pullRequest?.url ?? '', 300)}`;
  return [row.trimEnd(), ...[note, oneLine(found, 400)].filter(Boolean).map((line) => `      ${line}`)];
}

function print(answer: unknown, lines: readonly string[], { json }: Flags, { stdout }: CliContext): number {
  stdout.write(`${json ? JSON.stringify(answer) : lines.join('\n')}\n`);
  return 0;
}

function serviceUrl({ url: given }: Flags, { env }: CliContext): string {
  const url = (given ?? env.VIBE_SERVICE_URL ?? '').trim();
  if (/^https?:\/\//i.test(url) && URL.canParse(url)) return new URL(url).origin;
  throw new VibeError(
    'settings',
    "Give the service's address, such as https://vibe.example.com, with --url or VIBE_SERVICE_URL.",
  );
}

/** With a `body` it posts. */
async function ask<Answer>(path: string, body: object | undefined, flags: Flags, context: CliContext): Promise<Answer> {
  const [url, token] = [serviceUrl(flags, context), context.env.VIBE_ADMIN_TOKEN?.trim()];
  if (!token) throw new VibeError('settings', 'Set VIBE_ADMIN_TOKEN to the value that the service was started with.');
  const response = await fetch(`${url}/api/campaigns${path}`, {
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    redirect: 'error',
    signal: AbortSignal.any([context.signal, AbortSignal.timeout(TIMEOUT_MS)]),
  }).catch((error: unknown) => {
    const cause = messageOf(isObject(error) && 'cause' in error ? error.cause : error);
    throw new VibeError(
      'environment',
      `${url} gave no answer (${cause}). Check the address. The command is safe to repeat.`,
    );
  });
  const answer: unknown = await response.json().catch(() => undefined);
  if (response.ok && isObject(answer)) return answer as Answer;
  if (response.status === 401)
    throw new VibeError('settings', `${url} refused VIBE_ADMIN_TOKEN. Set the service's own.`);
  const error = z.object({ error: z.string() }).safeParse(answer).data?.error;
  const unknown = `${url} answered ${response.status}, and not as the service does. Check that it was started with VIBE_ADMIN_TOKEN.`;
  throw new VibeError(response.status === 400 ? 'settings' : 'refused', error ?? unknown);
}
