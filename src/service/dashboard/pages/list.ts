import { html } from 'hono/html';
import type { RunStatus } from '../../run-states.ts';
import type { RunQuery, RunSummary } from '../../runs.ts';
import { type Page, STATUSES } from '../queries.ts';
import type { Records } from '../records.ts';
import { page } from './layout.ts';
import {
  ago,
  dollars,
  type Html,
  plainText,
  pullLink,
  repositoryPath,
  runPath,
  STATUS,
  statusBadge,
  titleOf,
  triggerLink,
  waitingText,
} from './parts.ts';
import { type Column, paging, table } from './table.ts';

export const pullColumn: Column<RunSummary> = { title: 'Pull request', cell: pullLink };
export const costColumn: Column<RunSummary> = {
  title: 'Cost',
  kind: 'figure',
  cell: ({ costUsd }) => costUsd !== null && dollars(costUsd),
};

export function listPage({ items: runs, next }: Page<RunSummary>, query: RunQuery, words: Records['words']): Html {
  const body = html`<div class="heading"><h1>Runs</h1>${filters(runs, query)}</div>
  <div id="runs" data-region data-follow>
    <div class="card">${runs.length > 0 ? runTable(runs) : emptyState(query, words)}</div>
    ${paging('/', query, next)}
  </div>`;
  return page({ title: 'Runs', section: 'Runs', body });
}

function filters(runs: readonly RunSummary[], { q, repository, status }: RunQuery): Html {
  return html`<form class="filters" action="/" role="search">
    <div class="search">
      <label for="q">Search</label>
      <input id="q" name="q" type="search" value="${q}" placeholder="Title, repository, person or #12" maxlength="200">
    </div>
    ${repositoryFilter(repository, runs)}
    ${statusFilter(status)}
    <button>Filter</button>
    ${(q ?? repository ?? status) && html`<a class="button" href="/">Clear</a>`}
  </form>`;
}

/** It suggests the repositories of `seen`. */
export function repositoryFilter(chosen: string | undefined, seen: readonly { repository: string }[]): Html {
  const names = [...new Set(seen.map(({ repository }) => repository))].toSorted();
  return html`<div>
    <label for="repository">Repository</label>
    <input id="repository" name="repository" value="${chosen}" list="repositories" placeholder="owner/name"
      maxlength="200" autocomplete="off" autocapitalize="none" spellcheck="false">
    <datalist id="repositories">${names.map((name) => html`<option value="${name}"></option>`)}</datalist>
  </div>`;
}

export function statusFilter(chosen: RunStatus | undefined): Html {
  return html`<div>
    <label for="status">Status</label>
    <select id="status" name="status">
      <option value="">Any</option>
      ${STATUSES.map((each) => html`<option value="${each}" ${each === chosen && 'selected'}>${STATUS[each].label}</option>`)}
    </select>
  </div>`;
}

function runTable(runs: readonly RunSummary[]): Html {
  return table('Runs, newest first', runs, [
    { title: 'Status', cell: ({ status }) => statusBadge(status) },
    {
      title: 'Task',
      kind: 'task',
      cell: (run) =>
        html`<a href="${runPath(run.id)}" data-focus="run ${run.id}">${titleOf(run)}</a>
          <p>${triggerLink(run)}${noteOn(run).map((text) => ` · ${text}`)}</p>`,
    },
    {
      title: 'Repository',
      kind: 'repository',
      cell: ({ id, repository }) =>
        html`<a href="${repositoryPath(repository)}" data-focus="repository ${id}">${plainText(repository, 200)}</a>`,
    },
    pullColumn,
    costColumn,
    { title: 'Created', kind: 'figure when muted', cell: ({ createdAt }) => ago(createdAt) },
  ]);
}

/** What a run waits for, and what went wrong. */
export function noteOn({ status, message, waiting }: RunSummary): string[] {
  const explains = ['queued', 'skipped', 'incomplete', 'blocked', 'error'].includes(status) && message !== '';
  // The message of a run that will try again says when.
  const waits = waiting && !(explains && waiting.until) ? [waitingText(waiting)] : [];
  return [...waits, ...(explains ? [plainText(message.split('\n', 1).join(''), 200)] : [])];
}

function emptyState({ before, q, repository, status }: RunQuery, { label, triggerPhrase }: Records['words']): Html {
  const empty = (title: string, text: Html | string): Html =>
    html`<div class="empty"><h2>${title}</h2><p>${text}</p></div>`;
  const wanted = [
    q && `matches “${q}”`,
    repository && `is in ${repository}`,
    status && `has the status ${STATUS[status].label}`,
  ];
  if (wanted.some(Boolean)) {
    const hint =
      repository?.includes('/') === false
        ? 'Give the repository as owner/name, or use the search.'
        : 'Change the filters, or clear them.';
    return empty(
      'No run matches',
      plainText(`No ${before ? 'older ' : ''}run ${wanted.filter(Boolean).join(' and ')}. ${hint}`),
    );
  }
  if (before) return empty('No older runs', 'Old runs are pruned.');
  return empty(
    'No runs yet',
    html`Label an issue <code>${label}</code>, comment <code>${triggerPhrase}</code> on a pull request, or add a schedule to
      <code>.vibe/config.toml</code>. The run appears here as soon as it is queued.`,
  );
}
