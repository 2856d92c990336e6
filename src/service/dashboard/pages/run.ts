import { html } from 'hono/html';
import type { Report, Spend } from '../../../core/report.ts';
import { count, duration } from '../../../report/lists.ts';
import type { Action } from '../../run-states.ts';
import type { RunDetail } from '../../runs.ts';
import { whyRefused } from '../messages.ts';
import { diffCard } from './diff.ts';
import { environmentCard, setupCard } from './environment.ts';
import { guardCard } from './guard.ts';
import { page } from './layout.ts';
import {
  ago,
  card,
  code,
  dollars,
  excerpt,
  factList,
  type Html,
  plainText,
  prose,
  pullLink,
  repositoryPath,
  runPath,
  STATUS,
  statusBadge,
  titleOf,
  triggerLink,
  waitingText,
} from './parts.ts';
import { sandboxCard } from './sandbox.ts';
import { type EventBatch, timelineCard } from './timeline.ts';
import { verdictList, verificationCard } from './verification.ts';

const ASKED: Readonly<Record<Action, string>> = { cancel: 'Cancel received.', retry: 'Retried.', accept: 'Accepted.' };
/** Of a failure's output, as many as fit on a phone's first screen. */
const LAST_LINES = 6;

/** The button that led to the page. */
interface Pressed {
  readonly asked?: Action;
  readonly refused?: Action;
}

/** A `data-region` is replaced by the script when it changes. The style hides one that holds nothing, not even a space. */
export function runPage(run: RunDetail, batch: EventBatch, pressed: Pressed): Html {
  const { report } = run;
  const body = html`<nav class="crumbs" aria-label="Breadcrumb">
    <a href="/">Runs</a> / <a href="${repositoryPath(run.repository)}">${plainText(run.repository, 200)}</a>
  </nav>
  ${answerTo(pressed, run)}
  <div id="overview" data-region>${overview(run)}</div>
  <div class="columns">
    <div id="evidence" class="stack" data-region>${report && [verificationCard(report), guardCard(run, report), environmentCard(report.sandbox), sandboxCard(report.sandbox)]}</div>
    <div id="work" class="stack">
      <div id="setup-output" data-region>${setupCard(run)}</div>
      <div id="account" data-region>${report && summaryCard(report)}</div>
      ${timelineCard(run, batch)}
      <div id="changes" data-region>${diffCard(run)}</div>
    </div>
  </div>`;
  return page({ title: `${STATUS[run.status].label}: ${titleOf(run)}`, section: 'Runs', body });
}

/** A first and a second click get the same answer: the state that was reached. */
function answerTo({ asked, refused }: Pressed, { state, status }: RunDetail): Html | undefined {
  const text = refused ? whyRefused(refused, state) : asked && ASKED[asked];
  const now = state === 'cancelling' ? 'The run is being stopped.' : `Its status is: ${STATUS[status].label}.`;
  return text === undefined
    ? undefined
    : html`<p id="notice" class="notice ${refused ? 'warn' : 'busy'}" role="status">${text} ${now}</p>`;
}

function overview(run: RunDetail): Html {
  const { report, can, waiting, retriedAs } = run;
  const action = (name: Action, label: string, tone = ''): Html =>
    html`<form method="post" action="${runPath(run.id)}/${name}"><button class="${tone}" data-focus="${name}">${label}</button></form>`;
  return html`<div class="heading">
    <h1>${titleOf(run)}</h1>
    <div class="actions">
      ${can.accept && html`<a class="button primary" href="#guard" data-focus="review">Review the config change</a>`}
      ${retriedAs && html`<a class="button" href="${runPath(retriedAs)}" data-focus="retried">Go to the retry</a>`}
      ${can.retry && action('retry', 'Retry')}
      ${can.cancel && action('cancel', 'Cancel run', 'bad')}
    </div>
  </div>
  ${waiting && html`<p class="notice busy">${waitingText(waiting)}</p>`}
  ${messageOf(run)}
  ${verdictList(run.verdicts)}
  ${factList([
    ['Status', statusBadge(run.status)],
    ['Pull request', pullLink(run)],
    ['Trigger', triggerLink(run)],
    ['Branch', report && code(report.task.branch, 200)],
    ['Created', ago(run.createdAt)],
    ['Took', run.finishedAt && duration(Math.max(0, Date.parse(run.finishedAt) - Date.parse(run.createdAt)) / 1000)],
    ['Cost', run.costUsd === null ? null : dollars(run.costUsd)],
    ['Model', report?.spend && usage(report.spend)],
  ])}`;
}

/** After its first line, a message is a command's output, whose end says why it failed. */
function messageOf({ status, message }: RunDetail): Html | false {
  const [first = '', ...output] = plainText(message, message.length).trim().split('\n');
  const end =
    output.length > 0 &&
    html`<pre>${output.length > LAST_LINES && '…\n'}${excerpt(output.slice(-LAST_LINES).join('\n'), 1200)}</pre>`;
  const tone = status === 'queued' ? 'warn' : STATUS[status].tone;
  return first !== '' && html`<div class="notice ${tone}"><p>${prose(excerpt(first, 4000))}</p>${end}</div>`;
}

function usage(spend: Spend): string {
  const tokens = spend.inputTokens + spend.outputTokens + spend.cacheReadTokens + spend.cacheWriteTokens;
  return `${plainText(spend.model, 80)} · ${count(spend.turns, 'turn')} · ${tokens.toLocaleString('en')} tokens`;
}

function summaryCard({ summary, declared, review, subtasks }: Report): Html | false {
  const parts = [
    summary.trim() !== '' && html`<p class="prose">${prose(plainText(summary, 50_000))}</p>`,
    declared?.remaining?.trim() &&
      html`<h3>What remains</h3><p class="prose">${prose(plainText(declared.remaining, 20_000))}</p>`,
    review?.trim() &&
      html`<h3>The reviewing model still objects</h3><p class="prose">${prose(plainText(review, 20_000))}</p>`,
    subtasks.length > 0 &&
      html`<h3>Subtasks</h3><ul>${subtasks.map(({ title, status }) => html`<li>${plainText(title, 200)} <span class="muted">· ${status}</span></li>`)}</ul>`,
  ].filter(Boolean);
  const body = html`${parts.map((part) => html`<div class="part">${part}</div>`)}`;
  return parts.length > 0 && card('summary', 'Summary', html`<span class="muted">In the model’s words</span>`, body);
}
