// Reading what a sandbox wrote. Any name may be a link to a file of the host, or a pipe that never ends.
import type { BigIntStats, Dirent } from 'node:fs';
import { constants, lstat, open, opendir } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { decodeText } from '../../core/text-file.ts';

const MB = 1024 * 1024;
/** For one command. */
export const REPORT_LIMITS = { fileBytes: 128 * MB, totalBytes: 512 * MB, files: 20_000, tests: 500_000 } as const;
const SOURCE_BYTES = 4 * MB;

/** A report that cannot be used. Its message becomes the run's `problem`. */
export class ReportError extends Error {}

/** What is left of the limits. */
export class Allowance {
  private bytes: number = REPORT_LIMITS.totalBytes;
  private files: number = REPORT_LIMITS.files;
  private tests: number = REPORT_LIMITS.tests;

  takeFile(size: number): void {
    if (size > REPORT_LIMITS.fileBytes) throw new ReportError('A report is over the limit of 128 MB.');
    if (--this.files < 0) throw new ReportError('There are over 20,000 report files.');
    if ((this.bytes -= size) < 0) throw new ReportError('The reports are over the limit of 512 MB.');
  }

  takeTest(): void {
    if (--this.tests < 0) throw new ReportError('There are over 500,000 results.');
  }
}

/** A folder that the sandbox could write to. Paths are relative, and no command may be running. */
export class SandboxFiles {
  private readonly root: string;
  private readonly allowance: Allowance;
  private readonly folders = new Map<string, boolean>([['.', true]]);

  constructor(root: string, allowance: Allowance) {
    this.root = root;
    this.allowance = allowance;
  }

  /** Of the name itself, if there is no link on the way to it. */
  async stat(path: string): Promise<BigIntStats | undefined> {
    if (path.length > 4096 || posix.isAbsolute(path) || path.split(/[/\\]/).includes('..')) return undefined;
    if (!(await this.isFolder(posix.dirname(path)))) return undefined;
    return lstat(join(this.root, path), { bigint: true }).catch(() => undefined);
  }

  async isFile(path: string): Promise<boolean> {
    return (await this.stat(path))?.isFile() ?? false;
  }

  async isFolder(path: string): Promise<boolean> {
    const known = this.folders.get(path) ?? (await this.stat(path))?.isDirectory() ?? false;
    this.folders.set(path, known);
    return known;
  }

  /** Sorted, with numbers in their order. Empty where there is no such folder. */
  async list(path: string, most: number = REPORT_LIMITS.files): Promise<Dirent[]> {
    const entries: Dirent[] = [];
    if (!(await this.isFolder(path))) return entries;
    const folder = await opendir(join(this.root, path), { bufferSize: 256 }).catch(() => {
      throw new ReportError(`The folder ${path} cannot be read.`);
    });
    for await (const entry of folder)
      if (entries.push(entry) > most) throw new ReportError(`A folder has over ${most.toLocaleString('en')} files.`);
    const key = ({ name }: Dirent): string => name.replace(/\d+/g, (digits) => digits.padStart(20, '0'));
    return entries
      .map((entry) => ({ entry, key: key(entry) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1))
      .map(({ entry }) => entry);
  }

  /** The text of a report, or nothing where there is no such name. Throws a `ReportError` for what is no report. */
  async report(path: string): Promise<string | undefined> {
    const stats = await this.stat(path);
    if (!stats) return undefined;
    if (!stats.isFile()) throw new ReportError(`The report ${posix.basename(path)} is not a regular file.`);
    this.allowance.takeFile(Number(stats.size));
    return this.read(path, Number(stats.size)).catch(() => {
      throw new ReportError(`The report ${posix.basename(path)} cannot be read.`);
    });
  }

  /** The text of a source file. It is empty where the file cannot be had. */
  async source(path: string): Promise<string> {
    const stats = await this.stat(path);
    return stats?.isFile() && stats.size <= SOURCE_BYTES ? this.read(path, Number(stats.size)).catch(() => '') : '';
  }

  private async read(path: string, size: number): Promise<string> {
    const file = await open(join(this.root, path), constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      const { buffer, bytesRead } = await file.read(Buffer.alloc(size), 0, size, 0);
      return decodeText(buffer.subarray(0, bytesRead));
    } finally {
      await file.close();
    }
  }
}
