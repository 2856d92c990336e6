import { html } from 'hono/html';
import type { RunQuery, RunSummary } from '../../runs.ts';
import { DEFAULT_LIMIT, type RunPage, STATUSES } from '../queries.ts';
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
} from './parts.ts';

export function listPage({ runs, next }: RunPage, query: RunQuery): Html {
  const body = html`<div class="heading"><h1>Runs</h1>${filters(runs, query)}</div>
  <div id="runs" data-region>
    <div class="card">${runs.length > 0 ? table(runs) : emptyState(query)}</div>
    ${(query.before !== undefined || next !== null) && paging(query, next)}
  </div>`;
  return page({ title: 'Runs', body });
}

function filters(runs: readonly RunSummary[], { repository, status }: RunQuery): Html {
  const seen = [...new Set(runs.map((run) => run.repository))].toSorted();
  return html`<form class="filters" action="/" role="search">
    <div>
      <label for="repository">Repository</label>
      <input id="repository" name="repository" value="${repository}" list="repositories" placeholder="owner/name"
        maxlength="200" autocomplete="off" autocapitalize="none" spellcheck="false">
      <datalist id="repositories">${seen.map((name) => html`<option value="${name}"></option>`)}</datalist>
    </div>
    <div>
      <label for="status">Status</label>
      <select id="status" name="status">
        <option value="">Any</option>
        ${STATUSES.map((each) => html`<option value="${each}" ${each === status && 'selected'}>${STATUS[each].label}</option>`)}
      </select>
    </div>
    <button>Filter</button>
    ${(repository ?? status) && html`<a class="button" href="/">Clear</a>`}
  </form>`;
}

function table(runs: readonly RunSummary[]): Html {
  return html`<table class="runs" aria-label="Runs, newest first">
    <thead><tr>
      <th scope="col">Status</th><th scope="col">Task</th><th scope="col">Repository</th><th scope="col">Pull request</th>
      <th scope="col" class="figure">Cost</th><th scope="col" class="figure">Created</th>
    </tr></thead>
    <tbody>${runs.map(row)}</tbody>
  </table>`;
}

function row(run: RunSummary): Html {
  const pull = pullLink(run);
  const wentWrong = run.status === 'error' || run.status === 'blocked' || run.status === 'incomplete';
  const note = [plainText(run.trigger, 80), wentWrong && plainText(run.message, 100)].filter(Boolean).join(' · ');
  return html`<tr>
    <td>${statusBadge(run.status)}</td>
    <td class="task"><a href="${runPath(run.id)}" data-focus="run ${run.id}">${titleOf(run)}</a><p>${note}</p></td>
    <td class="repository"><a href="${repositoryPath(run.repository)}" data-focus="repository ${run.id}">${plainText(run.repository, 200)}</a></td>
    ${pull ? html`<td>${pull}</td>` : html`<td class="absent muted">–</td>`}
    ${run.costUsd === null ? html`<td class="figure absent muted">–</td>` : html`<td class="figure">${dollars(run.costUsd)}</td>`}
    <td class="figure when muted">${ago(run.createdAt)}</td>
  </tr>`;
}

function emptyState({ before, repository, status }: RunQuery): Html {
  if (before) return html`<div class="empty"><h2>No older runs</h2><p>Old runs are pruned.</p></div>`;
  if (repository ?? status) {
    return html`<div class="empty">
      <h2>No run matches</h2>
      <p>${repository ? 'Give the repository in full, as owner/name, or clear the filters.' : 'No run has this status now.'}</p>
    </div>`;
  }
  return html`<div class="empty">
    <h2>No runs yet</h2>
    <p>Label an issue <code>vibe</code>, comment <code>/vibe</code> on a pull request, or add a schedule to
      <code>.vibe/config.toml</code>. The run appears here as soon as it is queued.</p>
  </div>`;
}

function paging({ limit, before, repository, status }: RunQuery, next: string | null): Html {
  const link = (label: string, from?: string): Html => {
    const fields = { repository, status, limit: limit === DEFAULT_LIMIT ? undefined : String(limit), before: from };
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(fields)) if (value) search.set(name, value);
    return html`<a class="button" href="/?${search.toString()}" data-focus="${label}">${label}</a>`;
  };
  return html`<nav class="paging" aria-label="Pages">${before && link('Newest')}${next && link('Older', next)}</nav>`;
}
