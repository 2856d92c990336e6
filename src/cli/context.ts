import type { Readable, Writable } from 'node:stream';
import type { Environment } from '../core/settings/environment.ts';

/** The process, as a command sees it. Results go to `stdout`, progress and errors to `stderr`. */
export interface CliContext {
  readonly env: Environment;
  readonly cwd: string;
  readonly stdin?: Readable;
  readonly stdout: Writable;
  readonly stderr: Writable;
  /** Aborted by the first SIGINT or SIGTERM. */
  readonly signal: AbortSignal;
}
