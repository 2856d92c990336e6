import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf, VibeError } from '../core/errors.ts';
import { proposalFiles, writeReport } from '../core/proposal.ts';
import type { Report } from '../core/report.ts';
import { cleanStrings, type SecretMasker } from '../core/secrets.ts';
import type { Settings } from '../core/settings/schema.ts';

/** What a later process needs to finish the Proposal of a killed run. */
export interface Will extends Pick<Settings, 'commitMessage' | 'configGuard' | 'triggerPhrase' | 'readOnly'> {
  /** The report's id. */
  readonly id: string;
  readonly outputDir: string;
}

export const WILL = 'will.json';

/** Makes the folder, clears an earlier Proposal from it, and says in `scratch` where it is. */
export async function claimProposalFolder(
  wanted: string | undefined,
  scratch: string,
  settings: Settings,
  id: string,
): Promise<string> {
  const { commitMessage, configGuard, triggerPhrase, readOnly } = settings;
  try {
    const outputDir = wanted === undefined ? await mkdtemp(join(tmpdir(), 'vibe-proposal-')) : resolve(wanted);
    await mkdir(outputDir, { recursive: true });
    await Promise.all(Object.values(proposalFiles(outputDir)).map((file) => rm(file, { force: true })));
    const will: Will = { id, outputDir, commitMessage, configGuard, triggerPhrase, readOnly };
    await writeFile(join(scratch, WILL), JSON.stringify(will));
    return outputDir;
  } catch (error) {
    throw new VibeError(
      wanted === undefined ? 'environment' : 'settings',
      `The Proposal's folder cannot be written (${messageOf(error)}). Set output-dir to a writable folder.`,
    );
  }
}

/** Writes the report as it stands, masked. Rendering waits for the end, when it no longer delays the first request. */
export async function saveReport(
  dir: string,
  report: Report,
  masker: SecretMasker,
  render?: Pick<Settings, 'triggerPhrase'>,
): Promise<Report> {
  const clean = cleanStrings(report, (text) => masker.maskSecretsAndPatterns(text));
  const markdown = render
    ? (await import('../report/markdown.ts')).renderReport(clean, { triggerPhrase: render.triggerPhrase })
    : `${clean.reason}\n`;
  await writeReport(dir, clean, markdown);
  return clean;
}
