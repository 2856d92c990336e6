import { html } from 'hono/html';
import type { SandboxReport } from '../../../core/report.ts';
import { count } from '../../../report/lists.ts';
import type { RunDetail } from '../../runs.ts';
import { card, code, type Html, listOf, plainText, prose, runPath } from './parts.ts';

/** What the run was to be tested with, and where each fact came from. */
export function environmentCard(sandbox: SandboxReport | null): Html | false {
  const { plan = [], notes = [] } = sandbox ?? {};
  const facts = plan.map(
    ({ subject, text, source }) =>
      html`<dt>${plainText(subject, 40)}</dt><dd>${code(text.trim())}<p class="muted">${plainText(source, 300)}</p></dd>`,
  );
  const warnings = listOf(notes, (note) => prose(plainText(note)));
  const body = html`${notes.length > 0 && html`<div class="part"><h3 class="toned warn">${count(notes.length, 'warning')}</h3>${warnings}</div>`}
    <div class="part"><dl class="pairs">${facts}</dl></div>`;
  return plan.length + notes.length > 0 && card('environment', 'Environment', false, body);
}

/** It is open where the run failed before the model was called. */
export function setupCard({ id, status, setupLog, report }: RunDetail): Html | false {
  if (!setupLog) return false;
  const aside = html`<span class="muted">${count(setupLog.lines, 'line')} · <a href="${runPath(id)}/setup-log">Whole log</a></span>`;
  const body = html`<details class="file" ${status === 'error' && !report?.spend?.turns && 'open'}>
    <summary>How it ended</summary>
    <div class="log" tabindex="0" role="group" aria-label="The end of the setup log"><pre>${plainText(setupLog.excerpt, 60_000)}</pre></div>
  </details>`;
  return card('setup', 'Setup log', aside, body);
}
