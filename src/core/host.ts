import { resolve } from 'node:path';
import type { Emit } from './events.ts';
import type { SecretMasker } from './secrets.ts';
import type { Environment } from './settings/environment.ts';
import type { Settings } from './settings/schema.ts';
import type { Task } from './task.ts';

/** The files on this machine that settings name. In a workflow, some of them may be a pull request's. */
export interface HostFiles {
  /** What relative paths are relative to. */
  readonly cwd: string;
  /** The absolute path to use for `path`. Where `path` lies in unreviewed code, this is the default branch's copy. */
  trusted(path: string): Promise<string>;
  /** The same for a file that must exist. `setting` is the name to cite when the default branch lacks it. */
  trustedFile(path: string, setting: string): Promise<string>;
}

/** Outside a workflow, the files are those of whoever started the command. */
export function ownFiles(cwd: string): HostFiles {
  const trusted = async (path: string): Promise<string> => resolve(cwd, path);
  return { cwd, trusted, trustedFile: trusted };
}

/** What a front door knows about the setup cache. */
export interface HostCache {
  /** The folder to use where `cache-dir` is not set. */
  readonly defaultDir?: string;
  /** Names the repository for good. By default, the path of its git directory does. */
  readonly repositoryId?: string;
  /** The folder is carried from job to job by the Actions cache, which a fork's pull request can read. */
  readonly shared?: boolean;
}

/** What the Action, the CLI, the service or the library gives to all the work that it starts. */
export interface Host {
  readonly env: Environment;
  readonly masker: SecretMasker;
  readonly signal: AbortSignal;
  readonly emit: Emit;
  readonly files: HostFiles;
  /** Where worktrees go. By default, the temporary folder. */
  readonly scratchRoot?: string;
  readonly cache?: HostCache;
  /** Gets all that setup prints, as it comes. It is not masked. */
  readonly onSetupOutput?: (chunk: Uint8Array) => void;
}

/** What every step of a run reads, and none changes. */
export interface RunContext extends Host {
  readonly task: Task;
  readonly settings: Settings;
}
