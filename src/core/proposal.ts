import { lstat, mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { flush, writeDurably } from './durable.ts';
import { messageOf, unlessMissing, VibeError } from './errors.ts';
import { removeFolder } from './folders.ts';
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

/** The folders for work that no commit could take: the files themselves, stashes as patches, and an earlier attempt's. */
export const SAVED_WORK = { files: 'left-out', stashes: 'stashes', earlier: 'earlier-attempt' } as const;

/** The files in those folders, relative to `dir`. */
export async function savedWorkIn(dir: string): Promise<string[]> {
  const listings = await Promise.all(
    Object.values(SAVED_WORK).map((name) =>
      unlessMissing(readdir(join(dir, name), { recursive: true, withFileTypes: true })),
    ),
  );
  return listings
    .flatMap((entries) => entries ?? [])
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(dir, join(parentPath, name)).replaceAll(sep, '/'));
}

/** Makes the folder, and removes an earlier Proposal from it. */
export async function clearProposal(dir: string): Promise<void> {
  await mkdir(dir, { recursive: true });
  const earlier = await unlessMissing(lstat(proposalFiles(dir).report));
  for (const folder of Object.values(SAVED_WORK).map((name) => join(dir, name))) {
    if (earlier) await removeFolder(folder);
    else if (await unlessMissing(lstat(folder)))
      throw new Error(`${folder} is in the way, and is no part of a Proposal`);
  }
  await Promise.all(Object.values(proposalFiles(dir)).map((file) => rm(file, { force: true })));
}

/** `report.json` is replaced last and in one step, so a reader never meets half a Proposal. */
export async function writeReport(dir: string, report: Report, markdown: string): Promise<void> {
  const files = proposalFiles(dir);
  await mkdir(dir, { recursive: true });
  const work = [files.bundle, ...(await savedWorkIn(dir)).map((file) => join(dir, file))];
  for (const path of new Set([...work, ...work.slice(1).map(dirname)])) await unlessMissing(flush(path));
  await writeDurably(files.markdown, markdown);
  await writeDurably(files.report, `${JSON.stringify(report, null, 2)}\n`);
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
