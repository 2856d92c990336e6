import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { createAccess } from './access.ts';
import { apiRoutes } from './api/routes.ts';
import { assetRoutes } from './assets/routes.ts';
import { campaignRoutes } from './pages/campaign-routes.ts';
import { problemPage } from './pages/layout.ts';
import { pageRoutes } from './pages/routes.ts';
import type { Records } from './records.ts';
import { refusalPage, signInRoutes } from './sign-in.ts';

export interface AdminOptions {
  readonly records: Records;
  readonly adminToken: string;
  readonly isDatabaseUp: () => Promise<boolean>;
  readonly onError: (path: string, error: unknown) => void;
  readonly metrics: () => Promise<{ contentType: string; body: string }>;
}

// Middleware names its paths, because a `*` would also cover the routes of the app that mounts this one.
const FOR_PROGRAMS = ['/metrics', '/api/*'];
const FOR_PEOPLE = ['/', '/runs/*', '/campaigns/*', '/spending'];
const OPEN = ['/sign-in', '/sign-out', '/assets/*'];

/** The metrics, the API and the dashboard. Mount it at `/`. */
export function adminRoutes({ records, adminToken, metrics, isDatabaseUp, onError }: AdminOptions): Hono {
  const access = createAccess(adminToken);
  const app = new Hono();
  for (const path of [...FOR_PROGRAMS, ...FOR_PEOPLE, ...OPEN]) app.use(path, browserPolicy(), neverStored);
  for (const path of FOR_PROGRAMS) {
    app.use(
      path,
      access.required((c, { status, reason }) => c.json({ error: reason }, status)),
    );
  }
  for (const path of FOR_PEOPLE) app.use(path, access.required(refusalPage));

  app.get('/metrics', async (c) => {
    const { contentType, body } = await metrics();
    return c.body(body, 200, { 'Content-Type': contentType });
  });
  app.route('/api', apiRoutes(records));
  app.route('/campaigns', campaignRoutes(records.campaigns));
  app.route('/', pageRoutes(records));
  app.route('/', signInRoutes(access));
  app.route('/', assetRoutes());
  app.onError(async (error, c) => {
    onError(c.req.path, error);
    return failure(c, await isDatabaseUp());
  });
  return app;
}

function failure(c: Context, isDatabaseUp: boolean): Response | Promise<Response> {
  const [status, title, text] = isDatabaseUp
    ? ([500, 'The request failed', "The service's log says why."] as const)
    : ([
        503,
        'The database is not answering',
        'Runs under way go on, and store their results when it is back.',
      ] as const);
  if (c.req.path.startsWith('/api/')) return c.json({ error: `${title}. ${text}` }, status);
  // An empty address is the page's own.
  return c.html(
    problemPage(title, text, c.req.method === 'GET' ? { href: '', label: 'Try again' } : undefined),
    status,
  );
}

function browserPolicy(): MiddlewareHandler {
  const own = ["'self'"];
  const none = ["'none'"];
  return secureHeaders({
    contentSecurityPolicy: {
      defaultSrc: none,
      scriptSrc: own,
      styleSrc: own,
      imgSrc: own,
      connectSrc: own,
      formAction: own,
      baseUri: none,
      frameAncestors: none,
    },
    xFrameOptions: 'DENY',
    // Under `no-referrer` a browser sends `Origin: null` with our own forms.
    referrerPolicy: 'same-origin',
    // This header applies to the whole host, so whoever terminates TLS must set it.
    strictTransportSecurity: false,
  });
}

const neverStored: MiddlewareHandler = async (c, next) => {
  await next();
  if (!c.res.headers.has('Cache-Control')) c.header('Cache-Control', 'no-store');
};
