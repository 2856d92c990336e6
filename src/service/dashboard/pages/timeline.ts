import { html } from 'hono/html';
import { type RunEvent, subjectOf } from '../../../core/events.ts';
import { isObject } from '../../../core/parsed-values.ts';
import { withUnseenSpelled } from '../../../report/defuse.ts';
import { cut } from '../../../report/escaper.ts';
import type { Runs, RunSummary, StoredEvent } from '../../runs.ts';
import { code, excerpt, type Html, isActive, plainText, prose, runPath, utc } from './parts.ts';

/** Bounds one answer. The script, or a link, fetches the rest. */
const EVENTS_AT_ONCE = 500;
const POLL_MS = 1000;

type Call = Extract<RunEvent, { type: 'tool-call' }>;
type Result = Extract<RunEvent, { type: 'tool-result' }>;

export interface EventBatch {
  readonly events: readonly StoredEvent[];
  /** Where the next batch begins. */
  readonly after: number;
  readonly more: boolean;
}

export async function readEventBatch(runs: Runs, id: string, from: number): Promise<EventBatch> {
  const events: StoredEvent[] = [];
  let after = from;
  while (events.length < EVENTS_AT_ONCE) {
    const found = await runs.events(id, after);
    const last = found.at(-1);
    if (!last) return { events, after, more: false };
    events.push(...found);
    after = last.seq;
  }
  return { events, after, more: true };
}

export function timelineCard(run: RunSummary, { events, after, more }: EventBatch): Html {
  const active = isActive(run);
  const next = (active || more) && `${runPath(run.id)}?after=${after}`;
  return html`<section class="card" id="timeline" aria-labelledby="timeline-title" data-active="${String(active)}"
    data-next="${next}" data-wait="${more ? 0 : POLL_MS}">
    <header>
      <h2 id="timeline-title">Timeline</h2>
      <span class="badge busy live">Live</span>
      <label class="only"><input type="checkbox">Only denials and failures</label>
    </header>
    <div class="pane" tabindex="0" role="group" aria-label="Events, with times in UTC">
      <ol>${rows(events)}</ol>
      <p class="nothing" id="no-events" data-region>${run.status === 'queued' ? 'The run has not started.' : 'Nothing has been recorded.'}</p>
      ${more && html`<noscript><p class="part"><a href="${next}">Later events</a></p></noscript>`}
    </div>
  </section>`;
}

/** A call and its result share a row. A model may use an id again, so a result belongs to the latest call that has it. */
function rows(events: readonly StoredEvent[]): (Html | false)[] {
  const entries: (StoredEvent & { result?: Result })[] = [];
  const open = new Map<string, (typeof entries)[number]>();
  for (const stored of events) {
    const { event } = stored;
    const call = event.type === 'tool-result' && open.get(keyOf(event));
    if (call) {
      call.result = event;
      open.delete(keyOf(event));
      continue;
    }
    const entry = { ...stored };
    if (event.type === 'tool-call') open.set(keyOf(event), entry);
    entries.push(entry);
  }
  return entries.map(({ at, event, result }) => row(clock(at), event, result));
}

function keyOf({ agent, id }: Call | Result): string {
  return JSON.stringify([agent, id]);
}

function clock(at: string): Html {
  return html`<time datetime="${at}" title="${utc(at)}">${at.slice(11, 19)}</time>`;
}

function row(time: Html, event: RunEvent, result?: Result): Html | false {
  const item = (kind: string, content: Html | string): Html =>
    html`<li class="${kind}">${time}<div>${content}</div></li>`;
  switch (event.type) {
    case 'stage':
      return item('stage', plainText(event.text));
    case 'notice':
      return event.level === 'warning'
        ? item('warn', html`<p class="prose">Warning: ${excerpt(event.text, 2000)}</p>`)
        : item('muted', plainText(event.text));
    case 'prompt': {
      const head = html`${agentTag(event)}<span class="tool">prompt</span><span class="subject">${plainText(event.text.trim().split('\n', 1).join(''), 200)}</span>`;
      return item('', html`<details><summary>${head}</summary>${output(event.text)}</details>`);
    }
    case 'reply':
      return (
        event.text.trim() !== '' && item('', html`<p class="prose">${agentTag(event)}${prose(excerpt(event.text))}</p>`)
      );
    case 'check': {
      const head = html`<span class="tool">check</span><span class="subject">${code(event.command)}</span>
        <span class="outcome">${event.passed ? 'passed' : 'failed'}</span>`;
      return item(
        event.passed ? 'good' : 'bad',
        html`<details><summary>${head}</summary>${output(event.tail)}</details>`,
      );
    }
    case 'tool-call':
      return toolRow(time, event, result);
    case 'tool-result':
      return toolRow(time, event, event);
  }
}

/** `data-awaits` and `data-answers` let the script join a call and a result that came in different batches. */
function toolRow(time: Html, event: Call | Result, result?: Result): Html {
  const call = event.type === 'tool-call' && event;
  const { tone, label } = verdict(result);
  return html`<li class="${tone}" ${!result && html`data-awaits="${keyOf(event)}"`} ${!call && html`data-answers="${keyOf(event)}"`}>
    ${time}
    <div>
      <details>
        <summary>
          ${agentTag(event)}<span class="tool">${plainText(event.tool, 60)}</span>
          <span class="subject">${call && code(subjectOf(call.input), 300)}</span>
          <span class="outcome">${label}</span>
        </summary>
        ${call && html`<pre class="input">${excerpt(withUnseenSpelled(argumentsOf(call.input)))}</pre>`}
        ${result && output(result.content)}
      </details>
      ${result?.metadata?.denied && html`<p class="reason">${prose(plainText(result.content, 600))}</p>`}
    </div>
  </li>`;
}

function verdict(result?: Result): { tone: string; label: Html | string } {
  if (!result)
    return { tone: '', label: html`<span class="waiting">running…</span><span class="unanswered">no result</span>` };
  if (result.metadata?.denied) return { tone: 'warn', label: 'denied' };
  return result.isError ? { tone: 'bad', label: 'failed' } : { tone: '', label: 'done' };
}

/** Strings are shown bare, since a file's content is hard to read as JSON. */
function argumentsOf(input: unknown): string {
  const show = (value: unknown): string => (typeof value === 'string' ? value : (JSON.stringify(value, null, 2) ?? ''));
  if (!isObject(input)) return show(input);
  const lines = Object.entries(input).map(([name, value]) => {
    const text = show(value);
    return `${cut(name, 100)}:${text.includes('\n') ? '\n' : ' '}${text}`;
  });
  return lines.join('\n') || '(no arguments)';
}

function output(text: string): Html {
  return html`<pre class="output">${excerpt(text) || '(no output)'}</pre>`;
}

function agentTag({ agent }: { agent: string }): Html | false {
  return agent !== 'main' && html`<span class="agent">${plainText(agent, 24)}</span> `;
}
