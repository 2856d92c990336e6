import { html } from 'hono/html';
import type { Spending } from '../../spending.ts';
import { DAY_MS } from '../queries.ts';
import { dollars, type Html } from './parts.ts';

const percent = (share: number): string => `${(share * 100).toFixed(3)}%`;

/** One bar a day. Sizes are shares of the picture, so it fits any width with no script and no inline style. */
export function costChart({ from, to, days }: Spending, cap?: number): Html {
  const placeOf = (day: string): number => (Date.parse(day) - Date.parse(from)) / DAY_MS;
  const count = placeOf(to) + 1;
  const highest = days.reduce((most, { costUsd }) => Math.max(most, costUsd), 0);
  // A cap far above the bars would flatten them.
  const line = cap !== undefined && cap <= highest * 5 ? cap : undefined;
  const top = Math.max(highest, line ?? 0) || 1;
  const width = Math.min(Math.max(0.8 / count, 0.002), 0.1);
  const bars = days.map(({ day, costUsd }) => {
    const height = costUsd > 0 ? Math.max(costUsd / top, 0.01) : 0;
    return html`<rect x="${percent((placeOf(day) + 0.5) / count - width / 2)}" y="${percent(1 - height)}"
      width="${percent(width)}" height="${percent(height)}"><title>${day}: ${dollars(costUsd)}</title></rect>`;
  });
  const level = percent(1 - (line ?? 0) / top);
  return html`<figure class="chart">
    <figcaption class="muted">
      <span>Highest day: ${dollars(highest)}</span>
      ${cap !== undefined && html`<span>Daily cap${line !== undefined && ', dashed'}: ${dollars(cap)}</span>`}
    </figcaption>
    <svg role="img" aria-label="Cost by day, from ${from} to ${to}">
      ${bars}${line !== undefined && html`<line x1="0" x2="100%" y1="${level}" y2="${level}"/>`}
    </svg>
    <p class="muted"><span>${from}</span>${to !== from && html`<span>${to}</span>`}</p>
  </figure>`;
}
