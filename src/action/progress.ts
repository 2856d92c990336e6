import { type Emit, type RunEvent, subjectOf } from '../core/events.ts';
import type { Log } from './log.ts';

const SHOWN_LINES = 20;
const LINE_CHARACTERS = 400;

/** Live progress for a job's log. The transcript in the Proposal has everything in full. */
export function logProgress(log: Log): Emit {
  return (event) => {
    if (event.type === 'notice' && event.level === 'warning') return log.warning(event.text);
    // Cleaned before it is cut, because half a secret would not be recognised.
    const text = describe(event, (raw) => excerpt(log.clean(raw)));
    if (text) log.print('agent' in event && event.agent !== 'main' ? `[${event.agent}] ${text}` : text);
  };
}

function describe(event: RunEvent, quote: (text: string) => string): string {
  switch (event.type) {
    case 'stage':
      return `▶ ${event.text}`;
    case 'notice':
      return event.text;
    case 'prompt':
      return '';
    case 'reply':
      return event.text && `Turn ${event.turn}:\n${quote(event.text)}`;
    case 'tool-call':
      return `→ ${event.tool} ${quote(subjectOf(event.input)).trimStart()}`;
    case 'tool-result':
      if (event.metadata?.denied) return `✗ Denied (${event.metadata.rule}):\n${quote(event.content)}`;
      return event.isError || event.tool === 'bash' ? quote(event.content) : '';
    case 'check':
      return event.passed ? `✓ ${event.command}` : `✗ ${event.command}\n${quote(event.tail)}`;
  }
}

function excerpt(text: string): string {
  const lines = text.trimEnd().split('\n');
  const half = SHOWN_LINES / 2;
  const shown =
    lines.length > SHOWN_LINES
      ? [...lines.slice(0, half), `… ${lines.length - SHOWN_LINES} more lines`, ...lines.slice(-half)]
      : lines;
  return shown.map((line) => `  │ ${line.slice(0, LINE_CHARACTERS)}`).join('\n');
}
