import { html } from 'hono/html';
import { withoutUnseen, withUnseenSpelled } from '../../../report/defuse.ts';
import { cut } from '../../../report/escaper.ts';
import type { RunStatus } from '../../run-states.ts';
import type { RunSummary, Waiting } from '../../runs.ts';

export type Html = ReturnType<typeof html>;
export type Tone = 'good' | 'warn' | 'bad' | 'busy' | 'plain';

export const STATUS: Readonly<Record<RunStatus, { label: string; tone: Tone }>> = {
  queued: { label: 'Queued', tone: 'plain' },
  running: { label: 'Running', tone: 'busy' },
  success: { label: 'Success', tone: 'good' },
  'no-changes': { label: 'No changes', tone: 'plain' },
  skipped: { label: 'Skipped', tone: 'plain' },
  incomplete: { label: 'Incomplete', tone: 'warn' },
  blocked: { label: 'Blocked', tone: 'bad' },
  error: { label: 'Error', tone: 'bad' },
  cancelled: { label: 'Cancelled', tone: 'plain' },
};

export function isActive({ status }: RunSummary): boolean {
  return status === 'queued' || status === 'running';
}

export function runPath(id: string): string {
  return `/runs/${encodeURIComponent(id)}`;
}

export function repositoryPath(repository: string): string {
  return withQuery('/', { repository });
}

export function campaignPath(id: string): string {
  return `/campaigns/${encodeURIComponent(id)}`;
}

export function withQuery(path: string, fields: Readonly<Record<string, string | undefined>>): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (value) search.set(name, value);
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}

/** Untrusted text, without the characters that could reorder or hide what stands beside them. */
export function plainText(text: string, most = 2000): string {
  return cut(withoutUnseen(text), most);
}

/** Of Markdown, only `code` is set off. The rest stays as it was typed, so it can neither link nor imitate a verdict. */
export function prose(text: string): Html {
  const pieces = text.split(/(?<!`)`([^`\n]{1,200})`(?!`)/);
  return html`${pieces.map((piece, index) => (index % 2 === 1 ? html`<code>${piece}</code>` : piece))}`;
}

export function titleOf(run: RunSummary): string {
  return plainText(run.title, 200).trim() || 'Untitled run';
}

/** A command, path or value. Here a hidden character is evidence, so it is spelled out. */
export function code(text: string, most = 2000): Html {
  return html`<code>${cut(withUnseenSpelled(text), most)}</code>`;
}

/** Output keeps both ends: one says what ran, the other how it went. */
export function excerpt(text: string, most = 6000): string {
  const clean = withoutUnseen(text).trimEnd();
  if (clean.length <= most) return clean;
  const gap = `… ${(clean.length - most).toLocaleString('en')} characters left out …`;
  return `${clean.slice(0, most / 2)}\n${gap}\n${clean.slice(-most / 2)}`;
}

export function badge(tone: Tone, label: string): Html {
  return html`<span class="badge ${tone}">${label}</span>`;
}

export function statusBadge(status: RunStatus): Html {
  return badge(STATUS[status].tone, STATUS[status].label);
}

export function card(id: string, title: string, aside: Html | false, body: Html): Html {
  return html`<section class="card" id="${id}" aria-labelledby="${id}-title">
    <header><h2 id="${id}-title">${title}</h2>${aside}</header>
    ${body}
  </section>`;
}

/** Those that have no value are left out. */
export function factList(facts: readonly (readonly [name: string, value: Html | string | null | undefined])[]): Html {
  return html`<dl class="card facts">${facts.map(([name, value]) => value && html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

/** The address comes from the forge. Escaping does nothing against `javascript:`, so only a web address becomes a link. */
function forgeLink(address: string, focus: string, text: Html | string, unseen = ''): Html {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol !== 'https:' && url?.protocol !== 'http:') return html`${text}`;
  return html`<a href="${url.href}" rel="noreferrer" data-focus="${focus}"><span class="unseen">${unseen}</span>${text}</a>`;
}

export function pullLink({ id, pullRequest, pullRequestState: state }: RunSummary): Html | undefined {
  if (!pullRequest) return undefined;
  const ending = state !== null && state !== 'open' && html` <span class="muted">${state}</span>`;
  return html`${forgeLink(pullRequest.url, `pull ${id}`, `#${pullRequest.number}`, 'Pull request ')}${ending}`;
}

/** Leads to the issue, the pull request or the campaign that asked for the run. */
export function triggerLink({ id, trigger, thread, campaign }: RunSummary): Html {
  const text = plainText(trigger, 120);
  if (campaign) return html`<a href="${campaignPath(campaign.id)}" data-focus="trigger ${id}">${text}</a>`;
  return forgeLink(thread?.url ?? '', `trigger ${id}`, text);
}

export function waitingText({ reason, until }: Waiting): string {
  return until === null ? reason : `${reason.replace(/\.$/, '')}, until ${utc(until)}.`;
}

/** Dollars spent, against a budget. */
export function meter(spent: number, budget: number): Html {
  const share = Math.min(spent / budget, 1);
  return html`<span class="meter ${share < 0.8 ? 'busy' : 'bad'}">${dollars(spent)} of ${dollars(budget)}
    <svg aria-hidden="true"><rect width="${(share * 100).toFixed(1)}%" height="100%"/></svg></span>`;
}

export function dollars(amount: number): string {
  return amount > 0 && amount < 0.005 ? '<$0.01' : `$${amount.toFixed(2)}`;
}

export function utc(time: string): string {
  return `${time.slice(0, 10)} ${time.slice(11, 19)} UTC`;
}

export function ago(time: string): Html {
  const minutes = Math.floor((Date.now() - Date.parse(time)) / 60_000);
  return html`<time datetime="${time}" title="${utc(time)}">${age(minutes) ?? time.slice(0, 10)}</time>`;
}

function age(minutes: number): string | undefined {
  if (minutes < 1) return 'just now';
  if (minutes < 60) return `${minutes} min ago`;
  return minutes < 48 * 60 ? `${Math.floor(minutes / 60)} h ago` : undefined;
}

export function listOf<T>(items: readonly T[], render: (item: T) => Html, most = 100): Html {
  const rest = items.length - most;
  return html`<ul>
    ${items.slice(0, most).map((item) => html`<li>${render(item)}</li>`)}
    ${rest > 0 && html`<li class="muted">And ${rest} more, which the API lists.</li>`}
  </ul>`;
}
