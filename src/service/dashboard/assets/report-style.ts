/** Spending and campaigns. */
export const REPORT_STYLE = `
.meter { display: inline-flex; align-items: center; gap: 0.5rem; white-space: nowrap; }
.meter svg { flex: none; width: 4rem; height: 0.5rem; border-radius: 0.25rem; background: var(--line); fill: var(--tone); }
.chart { margin: 0; }
.chart > :is(figcaption, p) { display: flex; justify-content: space-between; gap: 1rem; font-size: 0.75rem; }
.chart svg { display: block; width: 100%; height: 11rem; margin: 0.5rem 0 0.3rem; border-bottom: 1px solid var(--edge); overflow: visible; fill: var(--accent); }
.chart rect:hover { fill: var(--text); }
.chart line { stroke: var(--bad); stroke-width: 1.5; stroke-dasharray: 5 4; }

.form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; justify-items: start; max-width: 44rem; padding: 1.25rem; }
.form .notice { width: 100%; margin: 0; }
.field { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.25rem; width: 100%; }
.field label { font-weight: 600; }
.field p { font-size: 0.8125rem; }
.field [type=number] { width: 10rem; }
textarea { padding: 0.5rem 0.75rem; border: 1px solid var(--edge); border-radius: 0.4rem; background: var(--card); color: var(--text); font: inherit; resize: vertical; }
`;
