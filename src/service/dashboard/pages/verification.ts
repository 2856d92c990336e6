import { html } from 'hono/html';
import type { JudgedCheck } from '../../../core/evidence.ts';
import type { Report } from '../../../core/report.ts';
import { withUnseenSpelled } from '../../../report/defuse.ts';
import { cut } from '../../../report/escaper.ts';
import { checksToShow, findingsOf, type Item, proofNote, resultOf, tailOf } from '../../../report/findings.ts';
import { count } from '../../../report/lists.ts';
import { namesAfter, type Verdict, verificationVerdicts } from '../../../report/verdicts.ts';
import { badge, card, code, excerpt, type Html, listOf, plainText, prose, type Tone } from './parts.ts';

const TONES = { good: 'good', plain: 'plain', warn: 'warn', bad: 'bad', blocked: 'bad', danger: 'bad' } as const;

/** The pull request's first line. */
export function verdictList(verdicts: readonly Verdict[]): Html | false {
  const items = verdicts.map(
    (each) =>
      html`<li>${badge(TONES[each.tone], each.text + namesAfter(each, (name) => cut(withUnseenSpelled(name), 80)))}</li>`,
  );
  return items.length > 0 && html`<ul class="verdicts" aria-label="Verdicts">${items}</ul>`;
}

export function verificationCard(report: Report): Html {
  const { attempts } = report.verification;
  const { onChange, onBase } = checksToShow(report);
  const [first] = verificationVerdicts(report);
  const note = proofNote(report);
  const body = html`<div class="part">
    ${onChange.length > 0 ? listOf(onChange, result) : html`<p class="muted">${whyNotRun(report)}</p>`}
    ${attempts > 1 && html`<p class="muted">The checks ran ${count(attempts, 'time')}.</p>`}
    ${note && html`<p class="muted">${note}</p>`}
  </div>
  ${findingsOf(report).map(({ tone, title, items }) => part(tone, title, listOf(items, item)))}
  ${onBase.length > 0 && part('warn', 'Failed before any change', listOf(onBase, result))}`;
  return card(
    'verification',
    'Verification',
    badge(TONES[first?.tone ?? 'plain'], first?.text ?? 'Not verified'),
    body,
  );
}

function part(tone: Tone, title: string, content: Html): Html {
  return html`<div class="part"><h3 class="toned ${tone}">${title}</h3>${content}</div>`;
}

function item({ name, file, remark, message }: Item): Html {
  const words = [file !== name && file, remark].filter(Boolean).join(': ');
  return html`${code(name, 500)} ${words && html`<p class="muted">${prose(plainText(words, 700))}</p>`}
    ${message && html`<pre>${excerpt(message, 2000)}</pre>`}`;
}

function result(judged: JudgedCheck): Html {
  const text = plainText(resultOf(judged), 700);
  return html`${code(judged.check.command)}
    <p class="toned ${judged.verdict === 'failed' ? 'bad' : 'good'}">${prose(text.charAt(0).toUpperCase() + text.slice(1))}</p>
    ${tailOf(judged).trim() !== '' && html`<pre>${excerpt(tailOf(judged), 3000)}</pre>`}`;
}

function whyNotRun({ conclusion, sandbox, verification }: Report): string {
  if (conclusion === 'no-changes') return 'Nothing changed, so there was nothing to check.';
  if (verification.commands.length > 0 || !sandbox) return 'The run ended before its result was checked.';
  return 'This repository has no verify commands, so nothing checked the change.';
}
