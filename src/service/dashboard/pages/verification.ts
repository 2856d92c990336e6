import { html } from 'hono/html';
import type { Check, Report } from '../../../core/report.ts';
import { count, duration } from '../../../report/lists.ts';
import { badge, card, code, excerpt, type Html, listOf } from './parts.ts';

export function verificationCard(report: Report): Html {
  const { baseline, checks, attempts } = report.verification;
  const { deletedTests, changedTestScripts } = report.changes;
  const failedBefore = baseline.filter((check) => !check.passed);
  const failuresFirst = checks.toSorted((a, b) => Number(a.passed) - Number(b.passed));
  const body = html`<div class="part">
    ${checks.length > 0 ? listOf(failuresFirst, result) : html`<p class="muted">${whyNotRun(report)}</p>`}
    ${attempts > 1 && html`<p class="muted">The checks ran ${count(attempts, 'time')}.</p>`}
  </div>
  ${warning('Failed before any change', failedBefore, result)}
  ${warning('Deleted tests', deletedTests, (path) => code(path))}
  ${warning('Changed test scripts', changedTestScripts, (name) => code(name))}`;
  return card('verification', 'Verification', verdict(report), body);
}

function verdict({ conclusion, verification: { checks } }: Report): Html {
  if (checks.length === 0) return badge(conclusion === 'no-changes' ? 'plain' : 'warn', 'Not verified');
  return checks.every((check) => check.passed) ? badge('good', 'Passed') : badge('bad', 'Failed');
}

function warning<T>(title: string, items: readonly T[], render: (item: T) => Html): Html | false {
  return items.length > 0 && html`<div class="part"><h3 class="toned warn">${title}</h3>${listOf(items, render)}</div>`;
}

function result({ command, passed, exitCode, seconds, tail }: Check): Html {
  const failure = exitCode === null ? 'Stopped after' : `Exit code ${exitCode} after`;
  return html`${code(command)}
    <p class="toned ${passed ? 'good' : 'bad'}">${passed ? 'Passed in' : failure} ${duration(seconds)}</p>
    ${!passed && tail.trim() !== '' && html`<pre>${excerpt(tail.trimEnd().split('\n').slice(-30).join('\n'), 3000)}</pre>`}`;
}

function whyNotRun({ conclusion, sandbox, verification }: Report): string {
  if (conclusion === 'no-changes') return 'Nothing changed, so there was nothing to check.';
  if (verification.commands.length > 0 || !sandbox) return 'The run ended before its result was checked.';
  return 'This repository has no verify commands, so nothing checked the change.';
}
