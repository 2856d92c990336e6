import type { Runner } from '../test-run.ts';
import { REPORTS_FOLDER } from './hooks/install.ts';
import { readCargo } from './readers/cargo.ts';
import { readCtest } from './readers/ctest.ts';
import { readGo } from './readers/go.ts';
import { type Invocation, readInvocation } from './readers/invocation.ts';
import { readMaven } from './readers/maven.ts';
import { readRecords } from './readers/records.ts';
import type { Reading } from './reading.ts';
import type { Report } from './report.ts';
import { ReportError } from './sandbox-files.ts';

type Reader = (reading: Reading, invocation: Invocation) => Promise<Report | undefined>;

/** By the start of the folder's name that a shim makes. */
const READERS = new Map<string, readonly [Runner, Reader]>([
  ['go', ['go test', readGo]],
  ['cargo', ['cargo test', readCargo]],
  ['maven', ['maven', readMaven]],
  ['ctest', ['ctest', readCtest]],
]);

/** The reports of one command, and why any could not be used. */
export class Collection {
  readonly reports: Report[] = [];
  problem?: string;

  /** Runs a step that reads from the sandbox. What it refuses becomes a problem. */
  async add(read: () => Promise<Report | undefined | void>, runner?: Runner): Promise<void> {
    try {
      const report = await read();
      if (report) this.reports.push(report);
    } catch (error) {
      if (!(error instanceof ReportError)) throw error;
      if (runner) this.reports.push({ runner, tests: [], problem: error.message });
      else this.problem ??= error.message;
    }
  }
}

/** Reads what the hooks wrote. */
export async function collectFromHooks(reading: Reading, collection: Collection): Promise<void> {
  if (!(await reading.home.isFolder(REPORTS_FOLDER))) throw new ReportError('The folder of reports is gone.');
  for (const { name } of await reading.home.list(REPORTS_FOLDER)) {
    const path = `${REPORTS_FOLDER}/${name}`;
    const [runner, read] = READERS.get(name.replace(/-\d+$/, '')) ?? [];
    if (read) await collection.add(async () => read(reading, await readInvocation(reading, path)), runner);
    else if (name.endsWith('.jsonl')) await collection.add(() => readRecords(reading, path));
  }
}
