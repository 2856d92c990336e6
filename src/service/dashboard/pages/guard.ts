import { html } from 'hono/html';
import type { ConfigChange, GuardReport, Remark, Report } from '../../../core/report.ts';
import { isMeantToBePushed } from '../../../publish/admission.ts';
import { count } from '../../../report/lists.ts';
import { asAccepted } from '../../run-states.ts';
import type { RunDetail } from '../../runs.ts';
import { badge, card, code, type Html, listOf, plainText, runPath } from './parts.ts';

/** What an operator is asked to accept is never cut short. */
const WHOLE = Number.POSITIVE_INFINITY;

/** The same three parts as in the pull request, each shown even when it is empty. */
export function guardCard(run: RunDetail, report: Report): Html {
  const { guard, changes } = report;
  // An unfinished comparison has not looked at the other parts, so it cannot call them empty.
  const nothing = (text: string): string => (guard.status === 'unknown' ? 'Nothing was recorded.' : text);
  const body = html`<div class="part"><h3>Repository configuration</h3>${configuration(guard)}</div>
  <div class="part">
    <h3>Sandbox git directory</h3>
    ${remarks(guard.sandboxGit, 'Written there, and discarded:', nothing('No configuration, hook or nested repository was written.'))}
  </div>
  <div class="part">
    <h3>Files that configure tools</h3>
    ${remarks(guard.toolFiles, 'Read these before you run the branch:', nothing('None changed.'))}
    ${changes.leftOut.length > 0 && remarks(changes.leftOut, 'Left out of the commit:', '')}
    ${run.files && listOf(run.files, (name) => html`<a href="${runPath(run.id)}/file?name=${encodeURIComponent(name)}">${code(name)}</a>`, WHOLE)}
  </div>
  ${run.can.accept && acceptForm(run.id, report)}`;
  const verdict = { clean: badge('good', 'Clean'), changed: badge('bad', 'Changed'), unknown: badge('bad', 'Unknown') };
  return card('guard', 'Config guard', verdict[guard.status], body);
}

function configuration({ status, keysCompared, changes, problem }: GuardReport): Html {
  const compared = `${count(keysCompared, 'key')} compared`;
  const finding = {
    clean: html`<p class="muted">${compared}, none changed.</p>`,
    changed: html`<p class="toned bad">${compared}, ${changes.length} changed:</p>`,
    unknown: html`<p class="toned bad">${plainText(problem ?? 'It could not be compared.')}</p>`,
  }[status];
  const worstFirst = changes.toSorted((a, b) => Number(b.runsPrograms) - Number(a.runsPrograms));
  return html`${finding}${changes.length > 0 && listOf(worstFirst, change, WHOLE)}`;
}

function change({ key, before, after, runsPrograms }: ConfigChange): Html {
  const value = (text: string | null): Html =>
    text ? code(text, WHOLE) : html`<span class="muted">${text === null ? 'not set' : 'empty'}</span>`;
  return html`${code(key, WHOLE)} ${runsPrograms && badge('bad', 'Runs a program')}
    <dl class="pairs"><dt>Before</dt><dd>${value(before)}</dd><dt>After</dt><dd>${value(after)}</dd></dl>`;
}

function remarks(items: readonly Remark[], some: string, none: string): Html {
  if (items.length === 0) return html`<p class="muted">${none}</p>`;
  return html`<p class="toned warn">${some}</p>
    ${listOf(items, ({ path, reason }) => html`${code(path)} <span class="muted">· ${plainText(reason, 400)}</span>`)}`;
}

function acceptForm(id: string, report: Report): Html {
  const accepted = asAccepted(report);
  const publishes = isMeantToBePushed(accepted);
  const effect = publishes
    ? 'Accepting publishes the work as a draft pull request that shows this report. The model is not called again.'
    : `Accepting changes only the guard's verdict, and publishes nothing. ${plainText(accepted.reason ?? '', 400)}`;
  return html`<form class="part accept" method="post" action="${runPath(id)}/accept">
    <p>${effect}</p>
    <label><input type="checkbox" required>I have read the report and the diff</label>
    <button class="primary">${publishes ? 'Accept and publish' : 'Accept'}</button>
  </form>`;
}
