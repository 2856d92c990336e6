import { html } from 'hono/html';
import type * as z from 'zod';
import type { CampaignAction, CampaignDetail, CampaignRun, CampaignStatus } from '../../campaigns/campaigns.ts';
import { listQuery } from '../queries.ts';
import { CAMPAIGN_STATUS, campaignBadge, progressOf } from './campaign-list.ts';
import { page } from './layout.ts';
import { costColumn, noteOn, pullColumn, statusFilter } from './list.ts';
import {
  ago,
  campaignPath,
  card,
  code,
  factList,
  type Html,
  meter,
  plainText,
  runPath,
  STATUS,
  statusBadge,
} from './parts.ts';
import { table } from './table.ts';
import { verdictList } from './verification.ts';

export const campaignQuery = listQuery.pick({ status: true });

const NEXT_STEP: Partial<Record<CampaignStatus, string>> = {
  'awaiting-approval':
    'The trial has ended. Read its pull requests, then give the go-ahead for the other repositories.',
  'out-of-budget': 'What is left of the budget would not pay for another run. Raise it to go on.',
  paused: 'No run starts until you resume. Those under way finish.',
  cancelled: 'No more runs start. Pull requests that were opened stay open.',
};

export function campaignPage(campaign: CampaignDetail, { status }: z.infer<typeof campaignQuery>): Html {
  const { id, name, prompt, budgetUsd } = campaign;
  const runs = campaign.runs.filter((run) => run.status === (status ?? run.status));
  const filter = html`<form class="filters" action="${campaignPath(id)}">${statusFilter(status)}<button>Filter</button></form>`;
  const none = html`<p class="part muted">No repository has the status ${status && STATUS[status].label}.</p>`;
  // The forms with fields lie outside the regions, which the script replaces.
  const body = html`<nav class="crumbs" aria-label="Breadcrumb"><a href="/campaigns">Campaigns</a></nav>
  <div id="overview" data-region data-follow>${overview(campaign)}</div>
  <div class="stack">
    ${card('repositories', 'Repositories', filter, html`<div id="runs" data-region>${runs.length > 0 ? runTable(runs) : none}</div>`)}
    ${card('prompt', 'Prompt', false, html`<div class="part"><p class="prose">${plainText(prompt, prompt.length)}</p></div>`)}
    ${
      campaign.status !== 'cancelled' &&
      html`<form class="filters" method="post" action="${campaignPath(id)}/budget">
      <div class="fixed"><label for="budgetUsd">Budget in dollars</label>
        <input id="budgetUsd" name="budgetUsd" type="number" min="0" step="any" value="${budgetUsd}" required></div>
      <button>Set budget</button>
    </form>`
    }
  </div>`;
  return page({ title: name, section: 'Campaigns', body });
}

function overview(campaign: CampaignDetail): Html {
  const { id, name, status, counts, can, runs } = campaign;
  const action = (wanted: CampaignAction, label: string, tone = ''): Html | false =>
    can[wanted] &&
    html`<form method="post" action="${campaignPath(id)}/${wanted}"><button class="${tone}" data-focus="${wanted}">${label}</button></form>`;
  const merged = runs.filter(({ pullRequestState }) => pullRequestState === 'merged').length;
  return html`<div class="heading">
    <h1>${name}</h1>
    <div class="actions">
      ${action('approve', 'Go ahead', 'primary')}${action('resume', 'Resume', 'primary')}${action('pause', 'Pause')}
      ${action('retry', 'Retry failures')}${action('cancel', 'Cancel campaign', 'bad')}
    </div>
  </div>
  ${factList([
    ['Status', campaignBadge(campaign)],
    ['Repositories', progressOf(counts)],
    ['Pull requests', `${counts.pullRequests} · ${merged} merged`],
    ['Cost and budget', meter(campaign.costUsd, campaign.budgetUsd)],
    ['Branch', code(campaign.branch)],
    ['Created', ago(campaign.createdAt)],
  ])}
  ${NEXT_STEP[status] && html`<p class="notice ${CAMPAIGN_STATUS[status].tone}">${NEXT_STEP[status]}</p>`}`;
}

function runTable(runs: readonly CampaignRun[]): Html {
  return table('Repositories of the campaign', runs, [
    { title: 'Status', cell: ({ status }) => statusBadge(status) },
    {
      title: 'Repository',
      kind: 'task',
      cell: (run) =>
        html`<a href="${runPath(run.id)}" data-focus="run ${run.id}">${plainText(run.repository, 200)}</a>
          <p>${[run.trial && 'Trial', ...noteOn(run)].filter(Boolean).join(' · ')}</p>`,
    },
    { title: 'Verdicts', kind: 'wide', cell: ({ verdicts }) => verdictList(verdicts) },
    pullColumn,
    costColumn,
  ]);
}
