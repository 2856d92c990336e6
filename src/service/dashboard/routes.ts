import { Hono, type MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import type { Runs } from '../runs.ts';
import { createAccess } from './access.ts';
import { apiRoutes } from './api.ts';
import { assetRoutes } from './assets/routes.ts';
import { pageRoutes } from './pages/routes.ts';
import { refusalPage, signInRoutes } from './sign-in.ts';

export interface AdminOptions {
  readonly runs: Runs;
  readonly adminToken: string;
  readonly metrics: () => Promise<{ contentType: string; body: string }>;
}

// Middleware names its paths, because a `*` would also cover the routes of the app that mounts this one.
const FOR_PROGRAMS = ['/metrics', '/api/*'];
const FOR_PEOPLE = ['/', '/runs/*'];
const OPEN = ['/sign-in', '/sign-out', '/assets/*'];

/** The metrics, the API and the dashboard. Mount it at `/`. */
export function adminRoutes({ runs, adminToken, metrics }: AdminOptions): Hono {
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
  app.route('/api', apiRoutes(runs));
  app.route('/', pageRoutes(runs));
  app.route('/', signInRoutes(access));
  app.route('/', assetRoutes());
  return app;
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
