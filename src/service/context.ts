import type { Environment } from '../core/settings/environment.ts';
import type { Credentials } from '../forge/github/app.ts';
import type { DataDir } from './data-dir.ts';
import type { Database } from './database/database.ts';
import type { Log } from './log.ts';
import type { Metrics } from './metrics.ts';
import type { Operator } from './operator-limits.ts';
import type { ServiceOptions } from './options.ts';
import type { Inbox } from './store/inbox.ts';
import type { Mirrors } from './work/mirrors.ts';

/** What the parts of one process share. */
export interface Context {
  readonly options: ServiceOptions;
  readonly operator: Operator;
  readonly env: Environment;
  readonly cwd: string;
  readonly db: Database;
  readonly inbox: Inbox;
  /** A web process may have none. */
  readonly credentials?: Credentials;
  readonly log: Log;
  readonly metrics: Metrics;
  /** Says that the queue has changed, so that this process's worker need not wait for its next look. */
  readonly wake: () => void;
}

export interface WorkContext extends Context {
  readonly dataDir: DataDir;
  readonly credentials: Credentials;
  readonly mirrors: Mirrors;
}
