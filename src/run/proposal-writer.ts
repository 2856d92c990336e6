import { mkdtemp, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf, VibeError } from '../core/errors.ts';
import { clearProposal, proposalFiles, writeReport } from '../core/proposal.ts';
import type { Report } from '../core/report.ts';
import { cleanStrings, type SecretMasker } from '../core/secrets.ts';
import type { Settings } from '../core/settings/schema.ts';
import { ReportBuilder } from './report-builder.ts';
import { Transcript } from './transcript.ts';

type WriterSettings = Pick<Settings, 'commitMessage' | 'configGuard' | 'triggerPhrase' | 'readOnly'>;

/** What a later process needs to finish the Proposal of a killed run. */
export interface RecoveryRecord extends WriterSettings {
  /** The report's id. */
  readonly id: string;
  readonly outputDir: string;
}

export const RECOVERY_RECORD = 'will.json';

interface WriterOptions {
  readonly report: ReportBuilder;
  readonly masker: SecretMasker;
  readonly settings: WriterSettings;
  readonly scratch: string;
  /** The folder to use. By default, a new temporary one. */
  readonly wanted?: string;
  /** The folder, where it holds this run's Proposal already. */
  readonly dir?: string;
}

/** Keeps a run's Proposal on disk. The folder is made by the first `save`. */
export class ProposalWriter {
  readonly transcript = new Transcript();
  dir: string | undefined;
  readonly #options: WriterOptions;
  #saving: Promise<unknown> = Promise.resolve();

  constructor(options: WriterOptions) {
    this.#options = options;
    this.dir = options.dir;
  }

  /** Resolves to the report as it was written. Subtasks get here at the same moment, so saves take turns. */
  save(): Promise<Report> {
    const saved = this.#saving.then(() => this.#save());
    this.#saving = saved.catch(() => {});
    return saved;
  }

  async folder(): Promise<string> {
    return (this.dir ??= await this.#claimFolder());
  }

  async #save(): Promise<Report> {
    const { report, masker, settings } = this.#options;
    const dir = await this.folder();
    const masked = cleanStrings(report.current, masker.maskSecretsAndPatterns);
    // The Markdown parser is loaded at the end, when that no longer delays the first request.
    const markdown = masked.finished
      ? (await import('../report/markdown.ts')).renderReport(masked, { triggerPhrase: settings.triggerPhrase })
      : `${masked.reason}\n`;
    await writeReport(dir, masked, markdown);
    return masked;
  }

  async #claimFolder(): Promise<string> {
    const { wanted, scratch, report, settings } = this.#options;
    const { commitMessage, configGuard, triggerPhrase, readOnly } = settings;
    try {
      const outputDir = wanted === undefined ? await mkdtemp(join(tmpdir(), 'vibe-proposal-')) : resolve(wanted);
      await clearProposal(outputDir);
      const record: RecoveryRecord = {
        id: report.current.id,
        outputDir,
        commitMessage,
        configGuard,
        triggerPhrase,
        readOnly,
      };
      await writeFile(join(scratch, RECOVERY_RECORD), JSON.stringify(record));
      this.transcript.open(proposalFiles(outputDir).transcript);
      return outputDir;
    } catch (error) {
      const message = `The Proposal's folder cannot be written (${messageOf(error)}). Set output-dir to a writable folder.`;
      throw new VibeError(wanted === undefined ? 'environment' : 'settings', message);
    }
  }
}
