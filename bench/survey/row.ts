// One row of the survey, read from the run's Proposal.
import type { Check } from '../../src/core/report.ts';
import type { Finished } from './product.ts';

export const HEADINGS = ['Toolchain', 'Setup', 'Tests run', 'Failed', 'Conclusion', 'First cause of a failure'];

const CAUSE = /\w*Error\b|\berror\b|not found|refused|No such file|^FAIL|^not ok/i;
const NO_INTERNET =
  /name resolution|Name or service not known|getaddrinfo|EAI_AGAIN|ENOTFOUND|ENETUNREACH|network is unreachable|UnknownHost|no such host|lookup \S+ on /i;
/** The share of a check's tests that may fail for lack of the internet. */
const FEW = 0.02;

export function rowOf({ report, events, outputs }: Finished): string[] {
  const checks = report?.verification[outputs.conclusion === 'no-changes' ? 'baseline' : 'checks'] ?? [];
  const ended = ['success', 'no-changes'].includes(outputs.conclusion ?? '');
  const failed = checks.find((check) => !isGreen(check));
  const first = failed?.tests?.failures.find(({ message = '' }) => !NO_INTERNET.test(message));
  const failure = first
    ? `${first.name}: ${causeIn(first.message ?? '')}`
    : causeIn(failed?.tail || (failed || !ended ? outputs['final-message'] || 'It failed' : ''));
  const counted = checks.flatMap(({ tests }) => tests ?? []);
  const sum = (key: 'passed' | 'failed'): number => counted.reduce((total, tests) => total + tests[key], 0);
  const ranNothing = checks.length === 0 || (counted.length > 0 && sum('passed') === 0);
  return [
    report?.sandbox?.toolchains.join(', ') || 'none',
    setupTime(events),
    ...(counted.length > 0 ? [sum('passed') + sum('failed'), sum('failed')].map(String) : ['', '']),
    outputs.conclusion ?? '',
    failure.slice(0, 160) || (ranNothing ? 'No tests were found' : ''),
  ];
}

export const WARM_HEADINGS = ['First turn, cold', 'Warm', 'Ratio', "Without the base's tests"];

/** The time from a run's first event to its first turn, with an empty setup cache and with a full one. */
export function firstTurns(cold: Finished, warm: Finished): string[] {
  const until = ({ events }: Finished, ...wanted: string[]): number => {
    const end = events.find((event) => event.type === 'stage' && wanted.includes(event.stage));
    return (Date.parse(end?.at ?? '') - Date.parse(events[0]?.at ?? '')) / 1000;
  };
  const ratio = (...stages: string[]): string => (until(warm, ...stages) / until(cold, ...stages)).toFixed(2);
  return [
    ...[cold, warm].map((run) => `${until(run, 'agent').toFixed(1)} s`),
    ratio('agent'),
    ratio('baseline', 'agent'),
  ];
}

function isGreen({ passed, tests }: Check): boolean {
  if (!tests || tests.failed === 0) return passed;
  const offline = tests.failures.filter(({ message = '' }) => NO_INTERNET.test(message)).length;
  return offline === tests.failed && offline <= tests.passed * FEW && tests.problem === undefined;
}

function setupTime(events: Finished['events']): string {
  const stages = events.filter((event) => event.type === 'stage');
  const index = stages.findIndex(({ stage }) => stage === 'setup');
  const [start, end] = [stages[index], stages.slice(index).find(({ stage }) => stage !== 'setup')];
  return start && end ? `${Math.round((Date.parse(end.at) - Date.parse(start.at)) / 1000)} s` : '';
}

function causeIn(text: string): string {
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return lines.find((line) => CAUSE.test(line)) ?? lines.at(-1) ?? '';
}
