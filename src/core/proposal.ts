import { lstat, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, unlessMissing, VibeError } from './errors.ts';
import { LIMITS, mebibytes } from './limits.ts';
import { type Report, reportSchema } from './report.ts';

/** The one ref in `changes.bundle`. */
export const BUNDLE_REF = 'refs/heads/proposal';

export function proposalFiles(dir: string): Record<'bundle' | 'report' | 'markdown' | 'transcript', string> {
  return {
    bundle: join(dir, 'changes.bundle'),
    report: join(dir, 'report.json'),
    markdown: join(dir, 'report.md'),
    transcript: join(dir, 'transcript.jsonl'),
  };
}

/** Makes the folder, and removes an earlier Proposal from it. */
export async function clearProposal(dir: string): Promise<void> {
  await mkdir(dir, { recursive: true });
  await Promise.all(Object.values(proposalFiles(dir)).map((file) => rm(file, { force: true })));
}

/** `report.json` is replaced last and in one step, so a reader never meets half a Proposal. */
export async function writeReport(dir: string, report: Report, markdown: string): Promise<void> {
  const files = proposalFiles(dir);
  await mkdir(dir, { recursive: true });
  await writeFile(files.markdown, markdown);
  await writeFile(`${files.report}.partial`, `${JSON.stringify(report, null, 2)}\n`);
  await rename(`${files.report}.partial`, files.report);
}

/** Reads `report.json` as untrusted input: it may come from another job or machine. */
export async function readReport(dir: string): Promise<Report> {
  const file = proposalFiles(dir).report;
  const refuse = (cause: string): VibeError =>
    new VibeError(
      'refused',
      `${dir} holds no usable Proposal: ${cause}. Give the folder that a run wrote as its output-dir.`,
    );
  const stats = await unlessMissing(lstat(file));
  if (!stats?.isFile()) throw refuse('report.json is missing');
  if (stats.size > LIMITS.reportBytes) throw refuse(`report.json is over ${mebibytes(LIMITS.reportBytes)}`);
  let data: unknown;
  try {
    data = JSON.parse(await readFile(file, 'utf8'));
  } catch (error) {
    throw refuse(`report.json is not JSON (${messageOf(error)})`);
  }
  const parsed = reportSchema.safeParse(data);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (issue?.path[0] === 'version')
    throw refuse('its format is not version 1, so it needs another release of Vibe Runner');
  throw refuse(`report.json is invalid at ${issue?.path.join('.')} (${issue?.message})`);
}
