import type { TestName } from '../core/verification.ts';
import { type CheckRun, fails } from './round.ts';

/** By id, what failed in one of two rounds on the same commit and passed in the other, or passed on the runner's own retry. */
export function flakyBetween(first: readonly CheckRun[], second: readonly CheckRun[]): [string, TestName][] {
  return second.flatMap((check): [string, TestName][] => {
    const other = first.find(({ command }) => command === check.command) ?? check;
    const earlier = new Map(other === check ? [] : other.run.tests.map(({ id, status }) => [id, status]));
    const tests = check.run.tests.filter(
      ({ id, status, retried }) =>
        retried || (status !== 'skipped' && earlier.get(id) === (status === 'failed' ? 'passed' : 'failed')),
    );
    if (tests.length === 0 && fails(other) && !fails(check)) return [[check.command, { name: check.command }]];
    return tests.map(({ id, name, file }) => [id, { name, file }]);
  });
}
