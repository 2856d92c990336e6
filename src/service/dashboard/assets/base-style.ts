/** Colours, the frame, controls and the list of runs. */
export const BASE_STYLE = `
:root {
  color-scheme: light dark;
  --page: #f6f6f9; --card: #ffffff; --well: #f3f3f7; --line: #e0e0e8; --edge: #8a8a9b;
  --text: #1c1c26; --muted: #5c5c6e; --accent: #5142cf; --on-accent: #ffffff;
  --good: #14683a; --good-bg: #e2f5e9; --warn: #7d4e00; --warn-bg: #fdf1d6;
  --bad: #b0222d; --bad-bg: #fde9ea; --busy: #4a3bc4; --busy-bg: #ecebfd;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, 'DejaVu Sans Mono', monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #111117; --card: #1a1a22; --well: #23232d; --line: #30303d; --edge: #737387;
    --text: #e8e8f0; --muted: #a3a3b5; --accent: #aaa1ff; --on-accent: #15122e;
    --good: #6fd79a; --good-bg: #152e21; --warn: #f0c062; --warn-bg: #33290f;
    --bad: #ff9a9f; --bad-bg: #3a1b1f; --busy: #b7b0ff; --busy-bg: #272350;
  }
}
.good { --tone: var(--good); --tint: var(--good-bg); }
.warn { --tone: var(--warn); --tint: var(--warn-bg); }
.bad { --tone: var(--bad); --tint: var(--bad-bg); }
.busy { --tone: var(--busy); --tint: var(--busy-bg); }
.plain { --tone: var(--muted); --tint: var(--well); }

*, ::before, ::after { box-sizing: border-box; }
body {
  margin: 0; background: var(--page); color: var(--text); overflow-wrap: anywhere;
  font: 0.875rem/1.5 system-ui, -apple-system, 'Segoe UI', Roboto, 'Liberation Sans', sans-serif;
}
h1, h2, h3, p, dl, dd, ol, ul, pre { margin: 0; padding: 0; }
ol, ul { list-style: none; }
h1 { font-size: 1.5rem; line-height: 1.25; letter-spacing: -0.01em; }
h2 { font-size: 0.9375rem; }
h3 { font-size: 0.8125rem; }
a { color: var(--accent); text-underline-offset: 0.15em; }
code, pre { font: 0.78125rem/1.55 var(--mono); }
code, pre, .prose { white-space: pre-wrap; tab-size: 4; }
.prose code { padding: 0.1em 0.3em; border-radius: 0.25rem; background: var(--well); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
.muted { color: var(--muted); }
.toned { color: var(--tone); }
.unseen, .skip:not(:focus) { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); white-space: nowrap; }
.skip { position: absolute; padding: 1rem; background: var(--card); }

.bar { background: var(--card); border-bottom: 1px solid var(--line); }
.bar > div, main { max-width: 80rem; margin: 0 auto; padding: 0 1.5rem; }
.bar > div { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0 2rem; }
.bar nav { display: flex; flex: 1; align-self: stretch; gap: 1.25rem; }
.bar nav a { display: flex; align-items: center; min-height: 2.5rem; color: var(--muted); font-weight: 600; text-decoration: none; }
.bar nav a:hover, .bar nav [aria-current=true] { color: var(--text); }
.bar nav [aria-current=true] { box-shadow: inset 0 -2px var(--accent); }
.brand { display: flex; align-items: center; gap: 0.6rem; height: 3.25rem; color: inherit; font-size: 1rem; font-weight: 650; text-decoration: none; }
main { padding-block: 1.5rem 3rem; }
#connection:not(:empty) {
  position: fixed; inset: auto 1rem 1rem; z-index: 1; width: fit-content; margin: auto; padding: 0.5rem 1rem;
  border: 1px solid var(--warn); border-radius: 0.5rem; background: var(--warn-bg); color: var(--warn);
}

button, .button, select, input:not([type=checkbox]) {
  height: 2.25rem; padding: 0 0.75rem; border: 1px solid var(--edge); border-radius: 0.4rem;
  background: var(--card); color: var(--text); font: inherit;
}
button, .button { display: inline-flex; align-items: center; justify-content: center; font-weight: 600; white-space: nowrap; text-decoration: none; cursor: pointer; }
button:hover, .button:hover { background: var(--well); }
.primary, .primary:hover, .button.primary:hover { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
button.bad { border-color: var(--tone); color: var(--tone); }
button.quiet { border-color: transparent; color: var(--muted); font-weight: 400; }
input { accent-color: var(--accent); }
::placeholder { color: var(--muted); }

.card { border: 1px solid var(--line); border-radius: 0.625rem; background: var(--card); overflow: clip; }
.notice { margin-bottom: 1rem; padding: 0.6rem 0.9rem; border-left: 3px solid var(--tone); border-radius: 0.3rem; background: var(--tint); white-space: pre-wrap; }
.notice pre { margin-top: 0.4rem; }
.badge {
  display: inline-flex; align-items: center; gap: 0.4em; padding: 0.1rem 0.6rem; border: 1px solid transparent; border-radius: 1rem;
  background: var(--tint); color: var(--tone); font-size: 0.78125rem; font-weight: 600; white-space: nowrap;
}
.badge.plain { border-color: var(--line); }
.badge::before { content: ''; flex: none; width: 0.5em; height: 0.5em; border-radius: 50%; background: currentColor; }
@media (prefers-reduced-motion: no-preference) { .badge.busy::before { animation: pulse 1.4s ease-in-out infinite; } }
@keyframes pulse { 50% { opacity: 0.25; } }
.empty { display: grid; gap: 0.6rem; justify-items: center; padding: 4rem 1.5rem; text-align: center; }
.empty p { max-width: 32rem; color: var(--muted); }
.sign-in { display: grid; gap: 0.75rem; max-width: 24rem; margin: 10vh auto 0; padding: 1.75rem; }
.sign-in label { margin-bottom: -0.5rem; font-weight: 600; }
.sign-in .notice { margin: 0; }
.sign-in input { min-width: 0; }

.heading { display: flex; flex-wrap: wrap; align-items: end; justify-content: space-between; gap: 0.75rem 1.5rem; margin-bottom: 1rem; }
.filters { display: flex; flex-wrap: wrap; align-items: end; gap: 0.5rem; }
.filters div { display: grid; flex: 1 1 auto; gap: 0.15rem; }
.filters .search { flex-basis: 17rem; }
.filters .fixed { flex: 0 1 10rem; }
.filters label { color: var(--muted); font-size: 0.75rem; }
.filters input { width: 100%; min-width: 8rem; }
.rows { width: 100%; border-collapse: collapse; }
.rows th { padding: 0.55rem 1rem; color: var(--muted); font-size: 0.75rem; font-weight: 600; text-align: left; white-space: nowrap; }
.rows td { padding: 0.6rem 1rem; white-space: nowrap; font-variant-numeric: tabular-nums; }
.rows tbody tr { border-top: 1px solid var(--line); }
.rows tbody tr:hover { background: var(--page); }
.rows .figure { text-align: right; }
.rows .task { width: 45%; white-space: normal; }
.rows .task a { color: inherit; }
.rows .task > a { font-weight: 600; }
.rows .task > .aside { margin-left: 0.5rem; color: var(--accent); font-weight: 400; }
.rows .task p a:not(:hover) { text-decoration: underline dotted; }
.rows .wide { width: 45%; white-space: normal; }
.rows .verdicts { margin: 0; }
.rows .task p { color: var(--muted); font-size: 0.8125rem; }
.rows .repository { width: 20%; white-space: normal; }
.rows .repository a { color: var(--muted); }
.rows a:not(:hover) { text-decoration: none; }
.paging { display: flex; justify-content: end; gap: 0.5rem; margin-top: 1rem; }

@media (max-width: 56rem) {
  .bar > div, main { padding-inline: 0.75rem; }
  .bar nav { order: 1; flex-basis: 100%; }
  .filters { flex: 1 1 100%; }
  .filters div { flex-basis: 8rem; }
  .rows thead, .rows .absent { display: none; }
  .rows tbody tr { display: flex; flex-wrap: wrap; align-items: center; gap: 0.35rem 0.75rem; padding: 0.75rem; }
  .rows tbody tr:first-child { border: 0; }
  .rows td { padding: 0; }
  .rows .task { order: -2; width: 100%; }
  .rows .repository { order: -1; width: 100%; margin-top: -0.35rem; }
  .rows .wide { order: 1; width: 100%; }
  .rows .labelled::before { content: attr(data-label); display: block; color: var(--muted); font-size: 0.75rem; }
  .rows .labelled { text-align: left; }
  .rows .when { margin-left: auto; }
}
`;
