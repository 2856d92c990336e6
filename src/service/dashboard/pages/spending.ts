import { html } from 'hono/html';
import type { CampaignSummary } from '../../campaigns/campaigns.ts';
import type { Spending, SpendingQuery, Totals } from '../../spending.ts';
import { campaignTable } from './campaign-list.ts';
import { costChart } from './chart.ts';
import { page } from './layout.ts';
import { repositoryFilter } from './list.ts';
import { card, dollars, factList, type Html, meter, plainText, repositoryPath, withQuery } from './parts.ts';
import { type Column, table } from './table.ts';

export const DEFAULT_DAYS = 30;

const figure = (title: string, cell: Column<Totals>['cell']): Column<Totals> => ({
  title,
  kind: 'figure labelled',
  cell,
});

const TOTALS = [
  figure('Cost', ({ costUsd }) => dollars(costUsd)),
  figure('PRs opened', ({ opened }) => opened.toLocaleString('en')),
  figure('Merged', ({ merged }) => merged.toLocaleString('en')),
  figure('Closed unmerged', ({ closed }) => closed.toLocaleString('en')),
  figure('Cost per merged PR', ({ costPerMergedUsd }) => costPerMergedUsd !== null && dollars(costPerMergedUsd)),
];

export function spendingPage(spending: Spending, query: SpendingQuery, campaigns: readonly CampaignSummary[]): Html {
  const { from, to, repository } = query;
  const empty = html`<div class="card empty">
    <h2>Nothing was spent</h2>
    <p>No run ${repository && `of ${plainText(repository, 200)} `}cost anything from ${from} to ${to}.</p>
  </div>`;
  const body = html`<div class="heading">
    <h1>Spending</h1>
    <form class="filters" action="/spending">
      ${repositoryFilter(repository, spending.repositories)}
      <div><label for="from">From</label><input id="from" name="from" type="date" value="${from}"></div>
      <div><label for="to">To</label><input id="to" name="to" type="date" value="${to}"></div>
      <button>Show</button>
      ${repository && html`<a class="button" href="${withQuery('/spending', { from, to })}">All repositories</a>`}
    </form>
  </div>
  ${spending.days.length > 0 && factList(TOTALS.map(({ title, cell }) => [title, cell(spending.total) || '–']))}
  <div class="stack">
    ${spending.days.length > 0 ? [daysCard(spending, query), repositoriesCard(spending, query)] : empty}
    ${campaigns.length > 0 && card('budgets', 'Campaigns under way', false, campaignTable(campaigns))}
  </div>`;
  return page({ title: 'Spending', section: 'Spending', body });
}

function daysCard(spending: Spending, { repository }: SpendingQuery): Html {
  const days = table('Spending by day', spending.days.toReversed(), [
    {
      title: 'Day',
      kind: 'task',
      cell: ({ day }) => html`<a href="${withQuery('/spending', { repository, from: day, to: day })}">${day}</a>`,
    },
    ...TOTALS,
  ]);
  // The cap is one repository's, so a line for it would mislead over a sum.
  const body = html`<div class="part">${costChart(spending, repository === undefined ? undefined : spending.dailyCapUsd)}</div>
    <details class="file"><summary>The same as a table</summary>${days}</details>`;
  return card('days', 'By day', html`<span class="muted">Every attempt counts. Days are in UTC</span>`, body);
}

function repositoriesCard({ repositories, dailyCapUsd }: Spending, { from, to }: SpendingQuery): Html {
  const rows = table('Spending by repository', repositories, [
    {
      title: 'Repository',
      kind: 'task',
      cell: ({ repository }) =>
        html`<a href="${withQuery('/spending', { repository, from, to })}">${plainText(repository, 200)}</a>
          <a class="aside" href="${repositoryPath(repository)}">Runs</a>`,
    },
    ...TOTALS,
    {
      title: 'Last 24 hours and cap',
      kind: 'figure labelled',
      cell: ({ last24HoursUsd }) => meter(last24HoursUsd, dailyCapUsd),
    },
  ]);
  return card('by-repository', 'By repository', false, rows);
}
