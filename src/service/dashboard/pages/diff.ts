import { html } from 'hono/html';
import { withUnseenSpelled } from '../../../report/defuse.ts';
import { count } from '../../../report/lists.ts';
import type { RunDetail } from '../../runs.ts';
import { type DiffFile, diffFiles, type DiffLine } from './diff-lines.ts';
import { card, code, type Html, listOf, plainText, runPath } from './parts.ts';

/** Beyond this a browser gets slow, and the plain text serves better. */
const MOST_LINES = 5000;
/** A longer file, such as a lockfile, starts folded. */
const LONG_FILE = 400;

export function diffCard({ id, diff, report }: RunDetail): Html | false {
  const changed = report?.changes.files ?? [];
  if (!diff) {
    const names = html`<div class="part"><p class="muted">No diff was kept. These files changed:</p>${listOf(changed, ({ path }) => code(path))}</div>`;
    return changed.length > 0 && card('diff', 'Diff', false, names);
  }
  const lines = diff.replace(/\n$/, '').split('\n');
  // The store's note of a cut must not end up inside a folded file. No line of git's begins with a bracket.
  const cutNote = lines.at(-1)?.startsWith('[') && lines.pop();
  const files = diffFiles(lines.slice(0, MOST_LINES));
  const rest = lines.length - MOST_LINES;
  const aside = html`<span class="muted">${count(changed.length || files.length, 'file')} · <a href="${runPath(id)}/diff">Plain text</a></span>`;
  const body = html`${files.map(file)}
    ${rest > 0 && html`<p class="part toned warn">The plain text has ${count(rest, 'more line')}.</p>`}
    ${cutNote && html`<p class="part toned warn">${plainText(cutNote)}</p>`}`;
  return card('diff', 'Diff', aside, body);
}

function file({ path, lines }: DiffFile): Html {
  const total = (kind: DiffLine['kind']): number => lines.filter((line) => line.kind === kind).length;
  return html`<details class="file" ${lines.length <= LONG_FILE && 'open'}>
    <summary>${code(path)}<span class="tally"><span class="toned good">+${total('added')}</span> <span class="toned bad">−${total('removed')}</span></span></summary>
    <table class="lines">
      <thead class="unseen"><tr><th scope="col">Old line</th><th scope="col">New line</th><th scope="col">Text</th></tr></thead>
      <tbody>${lines.map(row)}</tbody>
    </table>
  </details>`;
}

/** Characters that reorder code are spelled out, so that a reviewer reads what a compiler would. */
function row({ kind, text, before, after }: DiffLine): Html {
  const shown = withUnseenSpelled(text.replace(/\r$/, ''));
  return html`<tr class="${kind}"><td class="number">${before}</td><td class="number">${after}</td><td class="code">${shown}</td></tr>`;
}
