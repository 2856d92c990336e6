import { html } from 'hono/html';
import type { Report, Spend } from '../../../core/report.ts';
import { count, duration } from '../../../report/lists.ts';
import type { RunDetail } from '../../runs.ts';
import type { Action } from '../actions.ts';
import { diffCard } from './diff.ts';
import { guardCard } from './guard.ts';
import { page } from './layout.ts';
import {
  ago,
  card,
  code,
  dollars,
  type Html,
  isActive,
  plainText,
  prose,
  pullLink,
  repositoryPath,
  runPath,
  STATUS,
  statusBadge,
  titleOf,
} from './parts.ts';
import { sandboxCard } from './sandbox.ts';
import { type EventBatch, timelineCard } from './timeline.ts';
import { verdictList, verificationCard } from './verification.ts';

const ASKED: Readonly<Record<Action, string>> = {
  cancel: 'Cancelling. The run stops as soon as its worker hears of it.',
  retry: 'Queued again.',
  accept: 'Accepted. The work is being published as a draft pull request.',
};

/** A `data-region` is replaced by the script when it changes. The style hides one that holds nothing, not even a space. */
export function runPage(run: RunDetail, batch: EventBatch, asked?: Action): Html {
  const { report } = run;
  const body = html`<nav class="crumbs" aria-label="Breadcrumb">
    <a href="/">Runs</a> / <a href="${repositoryPath(run.repository)}">${plainText(run.repository, 200)}</a>
  </nav>
  <div id="overview" data-region>${overview(run)}</div>
  ${asked && isActive(run) && html`<p id="notice" class="notice busy" role="status">${ASKED[asked]}</p>`}
  <div class="columns">
    <div id="evidence" class="stack" data-region>${report && [verificationCard(report), guardCard(run, report), sandboxCard(report.sandbox)]}</div>
    <div id="work" class="stack">
      <div id="account" data-region>${report && summaryCard(report)}</div>
      ${timelineCard(run, batch)}
      <div id="changes" data-region>${diffCard(run)}</div>
    </div>
  </div>`;
  return page({ title: `${STATUS[run.status].label}: ${titleOf(run)}`, body });
}

function overview(run: RunDetail): Html {
  const { report, can } = run;
  const action = (name: Action, label: string, tone = ''): Html =>
    html`<form method="post" action="${runPath(run.id)}/${name}"><button class="${tone}" data-focus="${name}">${label}</button></form>`;
  const facts: [string, Html | string | null | undefined][] = [
    ['Status', statusBadge(run.status)],
    ['Pull request', pullLink(run)],
    ['Trigger', plainText(run.trigger, 200)],
    ['Branch', report && code(report.task.branch, 200)],
    ['Created', ago(run.createdAt)],
    ['Took', run.finishedAt && duration(Math.max(0, Date.parse(run.finishedAt) - Date.parse(run.createdAt)) / 1000)],
    ['Cost', run.costUsd === null ? null : dollars(run.costUsd)],
    ['Model', report?.spend && usage(report.spend)],
  ];
  const { tone } = STATUS[run.status];
  return html`<div class="heading">
    <h1>${titleOf(run)}</h1>
    <div class="actions">
      ${can.accept && html`<a class="button primary" href="#guard" data-focus="review">Review the config change</a>`}
      ${can.retry && action('retry', 'Retry')}
      ${can.cancel && action('cancel', 'Cancel run', 'bad')}
    </div>
  </div>
  <dl class="card facts">${facts.map(([name, value]) => value && html`<div><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>
  ${report?.finished !== false && report && verdictList(report)}
  ${run.message.trim() !== '' && html`<p class="notice ${tone}">${prose(plainText(run.message, 4000))}</p>`}`;
}

function usage(spend: Spend): string {
  const tokens = spend.inputTokens + spend.outputTokens + spend.cacheReadTokens + spend.cacheWriteTokens;
  return `${plainText(spend.model, 80)} · ${count(spend.turns, 'turn')} · ${tokens.toLocaleString('en')} tokens`;
}

function summaryCard({ summary, review, subtasks }: Report): Html | false {
  const parts = [
    summary.trim() !== '' && html`<p class="prose">${prose(plainText(summary, 50_000))}</p>`,
    review?.trim() &&
      html`<h3>The reviewing model still objects</h3><p class="prose">${prose(plainText(review, 20_000))}</p>`,
    subtasks.length > 0 &&
      html`<h3>Subtasks</h3><ul>${subtasks.map(({ title, status }) => html`<li>${plainText(title, 200)} <span class="muted">· ${status}</span></li>`)}</ul>`,
  ].filter(Boolean);
  const body = html`${parts.map((part) => html`<div class="part">${part}</div>`)}`;
  return parts.length > 0 && card('summary', 'Summary', html`<span class="muted">In the model’s words</span>`, body);
}
