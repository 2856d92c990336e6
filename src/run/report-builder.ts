import type { RunEvent } from '../core/events.ts';
import type { Report } from '../core/report.ts';

/** More would not fit the pull request. The transcript has them all. */
const MOST_DENIALS = 1000;

/** Keeps the report's denials and summary up with the events, whether they come live or from a dead run's transcript. */
export function tallyInto(report: Report): (event: RunEvent) => void {
  const calls = new Map<string, string>();
  return (event) => {
    if (event.type === 'reply' && event.agent === 'main' && event.text.trim() !== '') report.summary = event.text;
    if (event.type === 'tool-call') calls.set(`${event.agent} ${event.id}`, subjectOf(event.input));
    if (event.type !== 'tool-result') return;
    const input = calls.get(`${event.agent} ${event.id}`) ?? '';
    calls.delete(`${event.agent} ${event.id}`);
    if (!event.metadata?.denied || !report.sandbox || report.sandbox.denials.length >= MOST_DENIALS) return;
    const reason = event.content.replace(`Denied by rule ${event.metadata.rule}: `, '').slice(0, 1000);
    report.sandbox.denials.push({ tool: event.tool, input, rule: event.metadata.rule, reason });
  };
}

/** What a call is about: its command, pattern or path. */
export function subjectOf(input: unknown): string {
  const fields = typeof input === 'object' && input !== null ? new Map(Object.entries(input)) : undefined;
  const subject: unknown = fields?.get('command') ?? fields?.get('pattern') ?? fields?.get('path');
  return (typeof subject === 'string' ? subject : (JSON.stringify(input) ?? '')).slice(0, 2000);
}
