import { html } from 'hono/html';
import type { CampaignQuery, CampaignStatus, CampaignSummary } from '../../campaigns/campaigns.ts';
import type { Page } from '../queries.ts';
import { page } from './layout.ts';
import { ago, badge, campaignPath, type Html, meter, type Tone } from './parts.ts';
import { paging, table } from './table.ts';

export const CAMPAIGN_STATUS: Readonly<Record<CampaignStatus, { label: string; tone: Tone }>> = {
  running: { label: 'Running', tone: 'busy' },
  'awaiting-approval': { label: 'Awaiting go-ahead', tone: 'warn' },
  'out-of-budget': { label: 'Out of budget', tone: 'bad' },
  paused: { label: 'Paused', tone: 'warn' },
  finished: { label: 'Finished', tone: 'good' },
  cancelled: { label: 'Cancelled', tone: 'plain' },
};

export function campaignBadge({ status, counts }: CampaignSummary): Html {
  const { tone, label } = CAMPAIGN_STATUS[status];
  return status === 'finished' && counts.failed > 0 ? badge('warn', 'Finished, with failures') : badge(tone, label);
}

export function campaignListPage({ items, next }: Page<CampaignSummary>, query: CampaignQuery): Html {
  const empty = html`<div class="empty">
    <h2>${query.before ? 'No older campaigns' : 'No campaigns yet'}</h2>
    <p>A campaign makes one change in many repositories. Each gets one run and one pull request.</p>
  </div>`;
  const body = html`<div class="heading"><h1>Campaigns</h1><a class="button primary" href="/campaigns/new">New campaign</a></div>
  <div id="campaigns" data-region data-follow>
    <div class="card">${items.length > 0 ? campaignTable(items) : empty}</div>
    ${paging('/campaigns', query, next)}
  </div>`;
  return page({ title: 'Campaigns', section: 'Campaigns', body });
}

export function campaignTable(campaigns: readonly CampaignSummary[]): Html {
  return table('Campaigns, newest first', campaigns, [
    { title: 'Status', cell: campaignBadge },
    {
      title: 'Campaign',
      kind: 'task',
      cell: ({ id, name, counts }) =>
        html`<a href="${campaignPath(id)}" data-focus="campaign ${id}">${name}</a><p>${progressOf(counts)}</p>`,
    },
    { title: 'Pull requests', kind: 'figure labelled', cell: ({ counts }) => String(counts.pullRequests) },
    { title: 'Cost and budget', kind: 'figure', cell: ({ costUsd, budgetUsd }) => meter(costUsd, budgetUsd) },
    { title: 'Created', kind: 'figure when muted', cell: ({ createdAt }) => ago(createdAt) },
  ]);
}

export function progressOf({ all, open, failed, cancelled }: CampaignSummary['counts']): string {
  const parts = [
    `${all - open} of ${all} ended`,
    failed > 0 && `${failed} failed`,
    cancelled > 0 && `${cancelled} cancelled`,
  ];
  return parts.filter(Boolean).join(' · ');
}
