import type { Writable } from 'node:stream';
import { type Emit, type RunEvent, subjectOf } from '../core/events.ts';
import { oneLine, painterFor, plain } from './terminal.ts';

const FAILURE_LINES = 8;

/** Live progress for a person: one line a step. The transcript has the rest. */
export function progressPrinter(stream: Writable): Emit {
  const paint = painterFor(stream);
  const lineFor = (event: RunEvent): string | undefined => {
    const who = 'agent' in event && event.agent !== 'main' ? `[${event.agent}] ` : '';
    switch (event.type) {
      case 'stage':
        return paint('bold', `▸ ${oneLine(event.text, 200)}`);
      case 'notice':
        return event.level === 'warning'
          ? paint('yellow', `  ! ${oneLine(event.text, 600)}`)
          : paint('dim', `  ${oneLine(event.text, 200)}`);
      case 'reply':
        return event.text.trim() === '' ? undefined : `  ${who}${oneLine(event.text)}`;
      case 'tool-call':
        return paint('dim', `    ${who}${oneLine(event.tool, 40)}  ${oneLine(subjectOf(event.input), 90)}`);
      case 'tool-result':
        if (event.metadata?.denied) return paint('yellow', `      ✗ ${who}${oneLine(event.content, 200)}`);
        return event.isError
          ? paint('dim', `      ✗ ${who}${oneLine(event.content.trim().split('\n').at(-1) ?? '')}`)
          : undefined;
      case 'check': {
        if (event.passed) return paint('green', `  ✓ ${oneLine(event.command)}`);
        const tail = plain(event.tail)
          .split('\n')
          .slice(-FAILURE_LINES)
          .map((line) => paint('dim', `    │ ${line.slice(0, 200)}`));
        return [paint('red', `  ✗ ${oneLine(event.command)}`), ...tail].join('\n');
      }
      case 'prompt':
        return undefined;
    }
  };
  return (event) => {
    const line = lineFor(event);
    if (line !== undefined) stream.write(`${line}\n`);
  };
}
