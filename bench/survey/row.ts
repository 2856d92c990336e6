// One row of the survey, read from the run's Proposal.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunEvent } from '../../src/core/events.ts';
import type { Report } from '../../src/core/report.ts';

export const HEADINGS = ['Toolchain', 'Setup', 'Tests run', 'Failed', 'Conclusion', 'First cause of a failure'];

type Event = RunEvent & { at: string };

/** The runners' closing lines. `go test` counts only packages. */
const COUNTS = {
  passed: /(?<!Test Files.*|Suites:.*)\b(\d+) pass(?:ed|ing)\b|^. pass (\d+)$/gm,
  failed:
    /(?<!Test Files.*|Suites:.*)\b(\d+) (?:fail(?:ed|ing)|errors?)\b|^. fail (\d+)$|\b(?:failures|errors)=(\d+)/gm,
  total: /^Ran (\d+) tests?|Tests run: (\d+), Failures: \d+, Errors: \d+, Skipped: \d+$/gm,
};
const CAUSE = /\w*Error\b|\berror\b|not found|refused|No such file|^FAIL|^not ok/i;

export async function rowOf(proposal: string, outputs: Record<string, string>): Promise<string[]> {
  const read = (name: string) => readFile(join(proposal, name), 'utf8').catch(() => '');
  const report = JSON.parse((await read('report.json')) || 'null') as Report | null;
  const lines = (await read('transcript.jsonl')).split('\n').filter(Boolean);
  const events = lines.map((line) => JSON.parse(line) as Event);
  const checks = report?.verification[outputs.conclusion === 'no-changes' ? 'baseline' : 'checks'] ?? [];
  const tails = new Map(events.flatMap((event) => (event.type === 'check' ? [[event.command, event.tail]] : [])));
  const output = checks.map(({ command }) => tails.get(command)).join('\n');
  const failure =
    checks.find(({ passed }) => !passed)?.tail ??
    (['success', 'no-changes'].includes(outputs.conclusion ?? '') ? '' : outputs['final-message']);
  return [
    report?.sandbox?.toolchains.join(', ') || 'none',
    setupTime(events),
    ...countsIn(output),
    outputs.conclusion ?? '',
    failure ? causeIn(failure) : checks.length === 0 ? 'No tests were found' : '',
  ];
}

function setupTime(events: readonly Event[]): string {
  const stages = events.filter((event) => event.type === 'stage');
  const index = stages.findIndex(({ stage }) => stage === 'setup');
  const [start, end] = [stages[index], stages.slice(index).find(({ stage }) => stage !== 'setup')];
  return start && end ? `${Math.round((Date.parse(end.at) - Date.parse(start.at)) / 1000)} s` : '';
}

function countsIn(output: string): string[] {
  const sum = (pattern: RegExp) =>
    [...output.matchAll(pattern)].reduce((total, match) => total + Number(match.slice(1).find(Boolean)), 0);
  const packages = output.match(/^(ok|FAIL) *\t/gm) ?? [];
  if (packages.length > 0)
    return [`${packages.length} packages`, String(packages.filter((each) => each.startsWith('FAIL')).length)];
  const run = sum(COUNTS.total) || sum(COUNTS.passed) + sum(COUNTS.failed);
  return run > 0 ? [String(run), String(sum(COUNTS.failed))] : ['', ''];
}

function causeIn(text: string): string {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return (lines.find((line) => CAUSE.test(line)) ?? lines.at(-1) ?? '').slice(0, 120);
}
