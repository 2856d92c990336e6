import { messageOf, VibeError } from '../core/errors.ts';
import { createMasker } from '../core/secrets.ts';
import { type Environment, secretsOf } from '../core/settings/environment.ts';
import type { Layer } from '../core/settings/layers.ts';
import { VERSION } from '../core/version.ts';
import { forgeAddresses } from '../forge/github/addresses.ts';
import { type Credentials, findCredentials } from '../forge/github/app.ts';
import type { Context, WorkContext } from './context.ts';
import { dataDirOf, openDataDir } from './data-dir.ts';
import { refuseIfMoved } from './database/move.ts';
import { openDatabase } from './database/open.ts';
import { createApp, listen } from './http.ts';
import { createLog } from './log.ts';
import { createMetrics } from './metrics.ts';
import { checkChoices, settingsUnder } from './operator-limits.ts';
import { DEFAULT_PORT, type ServiceOptions } from './options.ts';
import { prepareConfigSyncs } from './store/config-syncs.ts';
import { createInbox } from './store/inbox.ts';
import { prepareRuns } from './store/queue.ts';
import { repeat } from './timing.ts';
import { recover, runMaintenance } from './work/maintenance.ts';
import { createMirrors } from './work/mirrors.ts';
import { startWorker, type Worker } from './work/worker.ts';

/** Deliveries also fail while the database is away, so asking once at the start is not enough. */
const REDELIVERY_MS = 30 * 60_000;

export interface ServiceStart {
  readonly options: ServiceOptions;
  /** The operator's settings: the file, then the flags. */
  readonly layers: readonly Layer[];
  readonly env: Environment;
  readonly cwd: string;
  /** Takes the JSON log. */
  readonly output: { write(line: string): unknown };
}

export interface Service {
  /** Absent for a worker with no port. */
  readonly url?: string;
  /** Drains. Deliveries are stored until the last run has ended, for the next process to take. */
  stop(): Promise<void>;
}

type Undo = () => Promise<unknown>;

export async function startService(start: ServiceStart): Promise<Service> {
  const undo: Undo[] = [];
  const stop = async (): Promise<void> => {
    for (let step = undo.pop(); step; step = undo.pop()) await step();
  };
  try {
    return { url: await assemble(start, (step) => undo.push(step)), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** Starts the parts in order, and says after each how it is stopped. They stop in the opposite order. */
async function assemble(start: ServiceStart, onStop: (step: Undo) => void): Promise<string | undefined> {
  const { options, layers, cwd, output } = start;
  const { role, databaseUrl: url } = options;
  const operator = { layers, images: options.images, models: options.models };
  const settings = settingsUnder(operator);
  const { webhookSecret, credentials } = checkStart(start, settings);
  const log = createLog(output, createMasker(secretsOf(settings, start.env)));
  onStop(async () => log.info('Stopped'));

  const dataDir = await openDataDir(dataDirOf(options, start.env, cwd), { shared: url !== undefined });
  onStop(dataDir.release);
  if (!url) await refuseIfMoved(dataDir.database);
  const warn = (error: unknown): void => log.warn({ error: messageOf(error) }, 'The database reported an error');
  const db = await openDatabase(url ? { url } : { dir: dataDir.database }, warn);
  onStop(() => db.close());
  await prepareRuns(db);
  await prepareConfigSyncs(db);

  let worker: Worker | undefined;
  // Publishing makes its folders there, and the next start empties it.
  const env: Environment = { ...start.env, RUNNER_TEMP: dataDir.temporary };
  const [inbox, metrics] = [createInbox(db), createMetrics(db)];
  const context = { options, operator, env, cwd, db, inbox, credentials, log, metrics, wake: () => worker?.wake() };
  const port = options.port ?? (role === 'worker' ? undefined : DEFAULT_PORT);
  const app = createApp(context, { webhookSecret, adminToken: env.VIBE_ADMIN_TOKEN?.trim() });
  const listener = port === undefined ? undefined : await listen(app, options.host, port);
  if (listener) onStop(() => listener.close());
  const facts = { url: listener?.url, port: listener?.port, role, version: VERSION };
  log.info({ ...facts, database: db.embedded ? 'embedded' : 'postgresql' }, listener ? 'Listening' : 'Started');

  if (role !== 'worker') onStop(inBackground((signal) => redeliver(credentials, context, signal)));
  if (role !== 'web' && credentials) {
    const working: WorkContext = { ...context, dataDir, credentials, mirrors: createMirrors(dataDir.mirrors, env) };
    await checkChoices(settings, operator, env).catch((error: unknown) =>
      log.warn({ error: messageOf(error) }, 'Runs with the default settings will be refused'),
    );
    await recover(working);
    onStop(inBackground((signal) => runMaintenance(working, signal)));
    const started = (worker = startWorker(working));
    onStop(() => started.drain());
  }
  onStop(async () => log.info('Draining'));
  return listener?.url;
}

/** Refuses what could never work, before anything is made. */
function checkStart({ options, env }: ServiceStart, settings: Layer) {
  const { role, databaseUrl } = options;
  const refusal = (message: string): VibeError => new VibeError('settings', message);
  const webhookSecret = role === 'worker' ? undefined : env.VIBE_WEBHOOK_SECRET;
  if (role !== 'worker' && !webhookSecret?.trim())
    throw refusal("VIBE_WEBHOOK_SECRET is not set, so anybody could start runs. Set it to the webhook's secret.");
  if (role !== 'all' && databaseUrl === undefined)
    throw refusal(`--role ${role} shares its work through PostgreSQL. Set --database-url, or use --role all.`);
  if (settings.mode !== 'all' || settings.outputDir !== undefined)
    throw refusal('The service keeps Proposals in its database, and always publishes. Unset mode and output-dir.');
  forgeAddresses(env);
  const credentials = findCredentials(env, settings.githubToken);
  if (!credentials && role !== 'web')
    throw refusal('There are no credentials. Set GITHUB_TOKEN, or VIBE_APP_ID and VIBE_APP_PRIVATE_KEY.');
  return { webhookSecret, credentials };
}

function inBackground(task: (signal: AbortSignal) => Promise<void>): Undo {
  const stopping = new AbortController();
  const done = task(stopping.signal);
  return () => {
    stopping.abort();
    return done;
  };
}

async function redeliver(credentials: Credentials | undefined, { log }: Context, signal: AbortSignal): Promise<void> {
  if (!credentials?.redeliver) return;
  const ask = async (): Promise<void> => {
    const count = await credentials.redeliver?.(signal);
    if (count) log.info({ count }, 'Asked again for missed deliveries');
  };
  await repeat(REDELIVERY_MS, signal, ask, (error) =>
    log.warn({ error: messageOf(error) }, 'Missed deliveries could not be asked for'),
  );
}
