/** The page of one run. */
export const RUN_STYLE = `
.crumbs { margin-bottom: 0.4rem; color: var(--muted); }
.crumbs a:not(:hover) { text-decoration: none; }
#overview .heading { align-items: start; }
#overview h1 { flex: 1 1 20rem; }
.actions { display: flex; flex-wrap: wrap; gap: 0.5rem; }
.facts { display: flex; flex-wrap: wrap; gap: 0.75rem 2.25rem; margin-bottom: 1rem; padding: 0.75rem 1rem; }
.verdicts { display: flex; flex-wrap: wrap; gap: 0.4rem; margin-bottom: 0.75rem; }
.verdicts .badge { white-space: normal; overflow-wrap: anywhere; }
dt { color: var(--muted); font-size: 0.75rem; }

.columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; align-items: start; }
.stack { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; }
[data-region]:empty { display: none; }
@media (min-width: 64rem) {
  .columns:has(> #evidence:not(:empty)) { grid-template-columns: minmax(0, 1fr) 24rem; }
  #evidence { grid-area: 1 / 2; }
  #work { grid-area: 1 / 1; }
}
.card > header { display: flex; flex-wrap: wrap; align-items: center; justify-content: space-between; gap: 0.25rem 1rem; min-height: 2.75rem; padding: 0.5rem 1rem; }
.part { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0.4rem; padding: 0.75rem 1rem; border-top: 1px solid var(--line); }
.part li + li { margin-top: 0.5rem; }
.part pre, .output, .input { margin-top: 0.3rem; padding: 0.5rem 0.7rem; border-radius: 0.4rem; background: var(--well); }
.pairs { display: grid; grid-template-columns: max-content minmax(0, 1fr); align-items: baseline; gap: 0.25rem 0.9rem; }
summary { cursor: pointer; }
.card summary:focus-visible, .pane:focus-visible { outline-offset: -2px; }
.accept { justify-items: start; gap: 0.6rem; background: var(--warn-bg); }
.accept label { display: flex; align-items: baseline; gap: 0.4rem; font-weight: 600; }

.only { display: flex; align-items: center; gap: 0.3rem; margin-left: auto; color: var(--muted); }
#timeline:not([data-active=true]) .live, #timeline:has(li) .nothing { display: none; }
#timeline:has(.only :checked) li:not(.warn, .bad, .stage) { display: none; }
.pane { position: relative; max-height: max(24rem, 68vh); overflow-y: auto; padding: 0.35rem 0; border-top: 1px solid var(--line); }
.nothing { padding: 1.5rem 1rem; color: var(--muted); text-align: center; }
.pane li { display: grid; grid-template-columns: max-content minmax(0, 1fr); align-items: baseline; gap: 0 0.9rem; padding: 0.2rem 1rem; }
.pane li > time { color: var(--muted); font: 0.71875rem var(--mono); }
.pane li.stage { padding-top: 0.5rem; font-weight: 650; }
.pane li.warn, .pane li.bad { box-shadow: inset 3px 0 var(--tone); }
.pane li.warn { background: var(--tint); }
.pane li.warn :is(.output, .input) { background: var(--card); }
.pane summary { display: flex; align-items: baseline; gap: 0.5rem; padding: 0.1rem 0; list-style: none; }
.pane summary::before {
  content: ''; flex: none; align-self: center; width: 0.35rem; height: 0.35rem; rotate: -45deg;
  border: solid var(--muted); border-width: 0 1.5px 1.5px 0;
}
.pane [open] > summary::before { rotate: 45deg; }
.pane summary:hover .subject { text-decoration: underline; }
.tool { flex: none; max-width: 40%; color: var(--accent); font: 600 0.78125rem var(--mono); }
.subject { flex: 1; min-width: 0; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.subject code { white-space: inherit; }
.outcome { flex: none; color: var(--tone, var(--muted)); font-size: 0.75rem; }
:is(.warn, .bad, .good) .outcome { font-weight: 600; }
.reason { padding-left: 0.85rem; font-size: 0.8125rem; }
.pane [open] + .reason { display: none; }
.agent { padding: 0 0.35rem; border: 1px solid var(--line); border-radius: 0.3rem; color: var(--muted); font-size: 0.71875rem; }
.output { margin-bottom: 0.4rem; }
#timeline:not([data-active=true]) .waiting, #timeline[data-active=true] .unanswered { display: none; }

.file { border-top: 1px solid var(--line); }
.file > summary { padding: 0.5rem 1rem; background: var(--well); }
.log { display: flex; flex-direction: column-reverse; max-height: 22rem; overflow-y: auto; padding: 0.5rem 1rem; }
.names li + li { margin-top: 0; }
.file > summary code { margin-right: 0.5rem; font-weight: 600; }
.tally { white-space: nowrap; }
.lines { width: 100%; border-collapse: collapse; font: 0.75rem/1.6 var(--mono); }
.lines td { padding: 0 0.5rem; vertical-align: top; }
.lines .number { width: 2.75rem; min-width: 2.75rem; color: var(--muted); text-align: right; white-space: nowrap; user-select: none; }
.lines .code { white-space: pre-wrap; tab-size: 4; padding-left: calc(0.5rem + 1ch); text-indent: -1ch; }
.lines .added { background: var(--good-bg); }
.lines .removed { background: var(--bad-bg); }
.lines .note { color: var(--muted); }
.lines .hunk { background: var(--busy-bg); color: var(--busy); }

@media (max-width: 40rem) {
  h1 { font-size: 1.25rem; }
  .facts { column-gap: 1.5rem; }
  .pane li { grid-template-columns: minmax(0, 1fr); }
  .pane li > time { display: none; }
  .lines .number { width: 1.75rem; min-width: 1.75rem; padding: 0 0.25rem; }
}
`;
