import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { messageOf, VibeError } from '../core/errors.ts';
import { campaignRecords } from './campaigns/records.ts';
import type { Context } from './context.ts';
import { adminRoutes } from './dashboard/routes.ts';
import { settingsUnder } from './operator-limits.ts';
import { spendingRecords } from './store/days.ts';
import { runRecords } from './store/run-records.ts';
import { viewOf } from './store/run-summaries.ts';
import { receive } from './webhooks/route.ts';

/** How long requests under way get when the service stops. GitHub gives up after this long anyway. */
const CLOSING_MS = 10_000;

export interface Secrets {
  /** Without it there is no `/webhook`, as on a worker. */
  readonly webhookSecret?: string;
  /** Without it there is no dashboard, API or metrics. */
  readonly adminToken?: string;
}

export function createApp(context: Context, { webhookSecret, adminToken }: Secrets): Hono {
  const { db, log, metrics, options, operator, wake } = context;
  const isDatabaseUp = (): Promise<boolean> =>
    db.query('SELECT 1').then(
      () => true,
      () => false,
    );
  const onError = (path: string, error: unknown): void =>
    log.error({ path, error: messageOf(error) }, 'A request failed');
  const app = new Hono();
  if (webhookSecret) {
    app.post('/webhook', async ({ req }) => {
      const observe = metrics.deliverySeconds.startTimer();
      const response = await receive(req.raw, webhookSecret, context);
      observe();
      metrics.deliveries.inc({ status: response.status });
      return response;
    });
  }
  app.get('/healthz', async (c) =>
    (await isDatabaseUp()) ? c.json({ status: 'ok' }) : c.json({ status: 'The database does not answer.' }, 503),
  );
  if (adminToken) {
    const records = {
      runs: runRecords(db, viewOf(context), wake),
      campaigns: campaignRecords(context),
      spending: spendingRecords(db, options.dailyCostUsd),
      words: settingsUnder(operator),
    };
    app.route('/', adminRoutes({ records, adminToken, metrics: () => metrics.render(), isDatabaseUp, onError }));
  }
  app.onError((error, c) => {
    onError(c.req.path, error);
    return c.json({ message: "The request failed. The service's log says why." }, 500);
  });
  return app;
}

export interface Listener {
  readonly url: string;
  readonly port: number;
  close(): Promise<void>;
}

export async function listen(app: Hono, host: string, wanted: number): Promise<Listener> {
  // By default the adapter replaces the global Request and Response, which the model SDKs use too.
  const handle = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  const server = createServer({ requestTimeout: 60_000 }, (request, response) => void handle(request, response));
  try {
    await once(server.listen(wanted, host), 'listening');
  } catch (error) {
    const cure = 'Choose another --port or --host.';
    throw new VibeError('environment', `Port ${wanted} of ${host} cannot be used (${messageOf(error)}). ${cure}`);
  }
  const { address, family, port } = server.address() as AddressInfo;
  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`,
    port,
    async close() {
      const timeouts = setTimeout(() => server.closeAllConnections(), CLOSING_MS);
      const idle = setInterval(() => server.closeIdleConnections(), 100);
      await new Promise((resolve) => server.close(resolve));
      clearTimeout(timeouts);
      clearInterval(idle);
    },
  };
}
