import { z } from 'zod';
import { RUNNERS } from '../../test-run.ts';
import { inRepository, type Reading, remembering } from '../reading.ts';
import { CUT, DAMAGED, type FoundTest, hasFailure, linesOf, parseJson, type Report, UNEXPLAINED } from '../report.ts';
import { ReportError } from '../sandbox-files.ts';

const Start = z.object({ type: z.literal('start'), runner: z.enum(RUNNERS), folder: z.string() });
const Entry = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('test'),
    name: z.string(),
    file: z.string().optional(),
    package: z.string().optional(),
    project: z.string().optional(),
    status: z.enum(['passed', 'failed', 'skipped']),
    failure: z.enum(['assertion', 'error', 'load']).optional(),
    message: z.string().optional(),
    retried: z.boolean().optional(),
  }),
  z.object({ type: z.literal('problem'), text: z.string() }),
  z.object({ type: z.literal('end'), failed: z.boolean() }),
]);

/** Reads the lines of JSON that our hooks write from inside a Node, Python or Gradle runner. */
export async function readRecords(reading: Reading, path: string): Promise<Report> {
  const lines = linesOf((await reading.home.report(path)) ?? '');
  const start = Start.safeParse(parseJson(String(lines.next().value))).data;
  if (!start) throw new ReportError('A report is damaged.');
  const { runner } = start;
  const locate = remembering((file) => inRepository(reading, file));
  const tests: FoundTest[] = [];
  let problem: string | undefined;
  let end: { failed: boolean } | undefined;
  for (const line of lines) {
    const entry = Entry.safeParse(parseJson(line)).data;
    if (!entry) return { runner, tests, problem: DAMAGED };
    end = entry.type === 'end' ? entry : undefined;
    if (entry.type === 'problem') problem ??= entry.text || UNEXPLAINED;
    if (entry.type !== 'test') continue;
    reading.allowance.takeTest();
    const [file, folder] = [entry.file && locate(entry.file), entry.package && locate(entry.package)];
    const place = folder ?? file ?? locate(start.folder) ?? '';
    tests.push({ ...entry, file, package: folder, scope: [place, entry.project ?? ''] });
  }
  return {
    runner,
    tests,
    problem: problem ?? (!end ? CUT : end.failed && !hasFailure(tests) ? UNEXPLAINED : undefined),
  };
}
