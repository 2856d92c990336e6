import type { Reading } from '../reading.ts';
import { type FoundTest, linesOf, type Report, STOPPED } from '../report.ts';
import { type Invocation, problemOfEnd } from './invocation.ts';
import { type JunitCase, parseJunit } from './junit-xml.ts';

export async function readCtest(reading: Reading, invocation: Invocation): Promise<Report> {
  const { output, folder } = invocation;
  if (output === '') return { runner: 'ctest', tests: [], problem: 'It wrote no report. That needs CMake 3.21.' };
  const { cases, problem } = await parseJunit(output, reading.allowance);
  const log = (await reading.home.report(`${invocation.path}/log`)) ?? '';
  const causes = causesIn(log, new Set(cases.map(({ name }) => name)));
  const tests = cases.map((test) => ({ scope: [folder], name: test.name, ...outcomeOf(test, causes.get(test.name)) }));
  // A preset or make's ARGS can still stop it at a failure, and only the log counts the tests that it meant to run.
  const planned = Number(/^ {0,9}\d{1,9}\/(\d{1,9}) Test +#/m.exec(log)?.[1] ?? 0);
  const stopped = planned > cases.length ? STOPPED : undefined;
  return {
    runner: 'ctest',
    tests,
    problem: problem ? `The report ${problem}.` : (stopped ?? problemOfEnd(invocation, tests)),
  };
}

/** In older versions, only the log says how a test failed. */
function causesIn(log: string, names: ReadonlySet<string>): Map<string, string> {
  const causes = new Map<string, string>();
  for (const line of linesOf(log)) {
    const [, name = '', cause] = /^\t *\d+ - (.{1,1000}) \(([\w ]{1,40})\)/.exec(line) ?? [];
    if (cause && names.has(name)) causes.set(name, cause);
  }
  return causes;
}

function outcomeOf(
  { status, message, output }: JunitCase,
  cause = '',
): Pick<FoundTest, 'status' | 'failure' | 'message'> {
  // A test whose program is missing is written as skipped, and fails the run.
  if (status === 'skipped' && message !== '' && !/^(SKIP_|Disabled)/.test(message))
    return { status: 'failed', failure: 'load', message };
  const crashed = /Timeout|SEGFAULT|Exception|ILLEGAL|NUMERICAL/i.test(message + cause);
  return { status, failure: crashed ? 'error' : 'assertion', message: `${message || cause}\n${output}` };
}
