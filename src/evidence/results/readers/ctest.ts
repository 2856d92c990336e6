import type { Reading } from '../reading.ts';
import { type FoundTest, type Report, STOPPED } from '../report.ts';
import { type Invocation, problemOfEnd } from './invocation.ts';
import { type JunitCase, parseJunit } from './junit-xml.ts';

export async function readCtest(reading: Reading, invocation: Invocation): Promise<Report> {
  const { output, folder, args, status } = invocation;
  if (output === '') return { runner: 'ctest', tests: [], problem: 'It wrote no report. That needs CMake 3.21.' };
  const { cases, problem } = await parseJunit(output, reading.allowance);
  const tests = cases.map((test) => ({ scope: [folder], name: test.name, ...outcomeOf(test) }));
  const stopped = status !== 0 && args.includes('--stop-on-failure') ? STOPPED : undefined;
  return {
    runner: 'ctest',
    tests,
    problem: problem ? `The report ${problem}.` : (stopped ?? problemOfEnd(invocation, tests)),
  };
}

function outcomeOf({ status, message, output }: JunitCase): Pick<FoundTest, 'status' | 'failure' | 'message'> {
  // A test whose program is missing is written as skipped, and fails the run.
  if (status === 'skipped' && message !== '' && !/^(SKIP_|Disabled)/.test(message))
    return { status: 'failed', failure: 'load', message };
  const crashed = /Timeout|SEGFAULT|Exception|ILLEGAL|NUMERICAL/i.test(message);
  return { status, failure: crashed ? 'error' : 'assertion', message: `${message}\n${output}` };
}
