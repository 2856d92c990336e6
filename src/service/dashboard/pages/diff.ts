import { html } from 'hono/html';
import type { Changes } from '../../../core/report.ts';
import { withUnseenSpelled } from '../../../report/defuse.ts';
import { count } from '../../../report/lists.ts';
import type { RunDetail } from '../../runs.ts';
import { type DiffFile, diffFiles, type DiffLine } from './diff-lines.ts';
import { card, code, type Html, listOf, plainText, runPath } from './parts.ts';

/** Beyond this a browser gets slow, and the plain text serves better. */
const MOST_LINES = 5000;
/** A longer file, such as a lockfile, starts folded. */
const LONG_FILE = 400;

type Changed = Changes['files'][number];

/** However much of the diff is cut, every file is listed. */
export function diffCard({ id, diff, report }: RunDetail): Html | false {
  const changed = report?.changes.files ?? [];
  if (!diff)
    return (
      changed.length > 0 &&
      card(
        'diff',
        'Diff',
        html`<span class="muted">${count(changed.length, 'file')}</span>`,
        fileList('No diff was kept. These files changed:', changed),
      )
    );
  const lines = diff.replace(/\n$/, '').split('\n');
  // The store's note of a cut must not end up inside a folded file. No line of git's begins with a bracket.
  const cutNote = lines.at(-1)?.startsWith('[') && lines.pop();
  const files = diffFiles(lines.slice(0, MOST_LINES));
  const rest = lines.length - MOST_LINES;
  const shown = new Set(files.flatMap(({ path, from }) => [path, from]));
  const others = changed.filter(({ path }) => !shown.has(path));
  // The last file may be cut, and then only the report knows its counts.
  const cutFile = (rest > 0 || cutNote) && changed.find(({ path }) => path === files.at(-1)?.path);
  const aside = html`<span class="muted">${count(files.length + others.length, 'file')} · <a href="${runPath(id)}/diff">Plain text</a></span>`;
  const body = html`${files.map((each) => file(each, (each === files.at(-1) && cutFile) || countsOf(each)))}
    ${rest > 0 && html`<p class="part toned warn">The plain text has ${count(rest, 'more line')}.</p>`}
    ${cutNote && html`<p class="part toned warn">${plainText(cutNote)}</p>`}
    ${others.length > 0 && fileList(`${count(others.length, 'more file')} changed, not shown above:`, others)}`;
  return card('diff', 'Diff', aside, body);
}

function fileList(title: string, files: readonly Changed[]): Html {
  const list = listOf(files, (each) => html`${code(each.path)} ${tally(each)}`, files.length);
  return html`<div class="part names"><p class="muted">${title}</p>${list}</div>`;
}

function countsOf({ lines }: DiffFile): Pick<Changed, 'added' | 'removed'> {
  const total = (kind: DiffLine['kind']): number => lines.filter((line) => line.kind === kind).length;
  return { added: total('added'), removed: total('removed') };
}

function tally({ added, removed }: Pick<Changed, 'added' | 'removed'>): Html {
  if (added === null) return html`<span class="tally muted">binary</span>`;
  return html`<span class="tally"><span class="toned good">+${added}</span> <span class="toned bad">−${removed}</span></span>`;
}

function file({ path, lines }: DiffFile, counts: Pick<Changed, 'added' | 'removed'>): Html {
  return html`<details class="file" ${lines.length <= LONG_FILE && 'open'}>
    <summary>${code(path)}${tally(counts)}</summary>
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
