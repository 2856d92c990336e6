import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { messageOf, VibeError } from '../core/errors.ts';
import type { Context } from './context.ts';
import { adminRoutes } from './dashboard/routes.ts';
import { runRecords } from './store/run-records.ts';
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
  const { db, log, metrics, wake } = context;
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
  app.get('/healthz', (c) =>
    db.query('SELECT 1').then(
      () => c.json({ status: 'ok' }),
      () => c.json({ status: 'The database does not answer.' }, 503),
    ),
  );
  if (adminToken)
    app.route('/', adminRoutes({ runs: runRecords(db, wake), adminToken, metrics: () => metrics.render() }));
  app.onError((error, c) => {
    log.error({ path: c.req.path, error: messageOf(error) }, 'A request failed');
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
