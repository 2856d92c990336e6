import { html } from 'hono/html';
import { DEFAULT_LIMIT } from '../queries.ts';
import { type Html, withQuery } from './parts.ts';

export interface Column<Row> {
  readonly title: string;
  /** The cells' classes. On a narrow screen there are no headings, and a `labelled` cell shows its own. */
  readonly kind?: string;
  readonly cell: (row: Row) => Html | string | false | null | undefined;
}

export function table<Row>(label: string, rows: readonly Row[], columns: readonly Column<Row>[]): Html {
  const heading = ({ title, kind }: Column<Row>): Html =>
    html`<th scope="col" class="${kind?.includes('figure') && 'figure'}">${title}</th>`;
  const cell = (row: Row, { title, kind, cell: show }: Column<Row>): Html => {
    const content = show(row);
    return content
      ? html`<td class="${kind}" data-label="${title}">${content}</td>`
      : html`<td class="${kind} absent muted">–</td>`;
  };
  return html`<table class="rows" aria-label="${label}">
    <thead><tr>${columns.map(heading)}</tr></thead>
    <tbody>${rows.map((row) => html`<tr>${columns.map((column) => cell(row, column))}</tr>`)}</tbody>
  </table>`;
}

/** Its links keep the filters of `query`. */
export function paging(path: string, query: { limit: number; before?: string }, next: string | null): Html | false {
  const limit = query.limit === DEFAULT_LIMIT ? undefined : String(query.limit);
  const link = (label: string, before?: string): Html =>
    html`<a class="button" href="${withQuery(path, { ...query, limit, before })}" data-focus="${label}">${label}</a>`;
  return (
    (query.before !== undefined || next !== null) &&
    html`<nav class="paging" aria-label="Pages">${query.before && link('Newest')}${next && link('Older', next)}</nav>`
  );
}
