import type { Report } from '../core/report.ts';
import { guardStatus } from './guard.ts';
import { count } from './lists.ts';

const good = (text: string): string => `✅ ${text}`;
const warning = (text: string): string => `⚠️ **${text}**`;
const bad = (text: string): string => `❌ **${text}**`;

/** The first line of every report. It holds only our own words and counts, so it needs no cutting or defusing. */
export function verdictLine(report: Report, endingTold = false): string {
  const { changes, guard, sandbox, verification } = report;
  const denials = sandbox?.denials.length ?? 0;
  return [
    !endingTold && endingVerdict(report),
    verificationVerdict(report),
    verification.baseline.some((check) => !check.passed) && warning('Checks failed before the change'),
    changes.deletedTests.length > 0 && warning(`${count(changes.deletedTests.length, 'test file')} deleted`),
    changes.changedTestScripts.length > 0 && warning('Test scripts changed'),
    guardVerdict(report),
    guard.toolFiles.length > 0 && warning(`${count(guard.toolFiles.length, 'tool file')} changed`),
    changes.leftOut.length > 0 && warning(`${count(changes.leftOut.length, 'change')} left out`),
    ...sandboxVerdicts(report),
    denials > 0 && `🚫 ${count(denials, 'denial')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function guardVerdict({ guard }: Report): string {
  const status = guardStatus(guard);
  if (status === 'clean') return good('Config guard clean');
  return (guard.status === 'clean' ? warning : bad)(`Config guard: ${status}`);
}

function endingVerdict({ conclusion }: Report): string | undefined {
  switch (conclusion) {
    case 'incomplete':
      return warning('Incomplete');
    case 'blocked':
      return '⛔ **Blocked**';
    case 'error':
      return bad('Failed');
    case 'cancelled':
      return bad('Cancelled');
    case 'no-changes':
      return '💬 No changes';
    default:
      return undefined;
  }
}

function verificationVerdict({ conclusion, verification: { checks } }: Report): string | undefined {
  if (checks.length === 0) return conclusion === 'no-changes' ? undefined : warning('Not verified');
  return checks.every((check) => check.passed) ? good('Verification passed') : bad('Verification failed');
}

function sandboxVerdicts({ sandbox }: Report): string[] {
  if (!sandbox) return [];
  if (sandbox.runner === 'host') return ['🚨 **NO SANDBOX: commands ran on the host**'];
  const place = sandbox.runner === 'container' ? 'Sandboxed' : 'Custom runner';
  return [sandbox.network === 'none' ? good(`${place}, no network`) : `🚨 **${place}, NETWORK ON**`];
}
