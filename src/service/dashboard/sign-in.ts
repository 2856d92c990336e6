import { type Context, Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { html } from 'hono/html';
import { type Access, CROSS_SITE, type Refusal, senderOf } from './access.ts';
import { page, problemPage } from './pages/layout.ts';
import type { Html } from './pages/parts.ts';

const FORM_BYTES = 16 * 1024;
/** Only our own pages, so that the form cannot be made to lead elsewhere. */
const DESTINATION = /^\/(?:runs\/[\w-]+|campaigns(?:\/[\w-]+)?|spending)?(?:\?[\w%&=+.*-]*)?$/;
const FILTERS = ['q', 'repository', 'status', 'from', 'to'];

export function signInRoutes(access: Access): Hono {
  const app = new Hono();
  app.get('/sign-in', (c) => c.redirect('/'));
  app.post('/sign-in', bodyLimit({ maxSize: FORM_BYTES, onError: (c) => wrongToken(c, '/', 413) }), async (c) => {
    if (senderOf(c) === 'foreign') return refusalPage(c, CROSS_SITE);
    const form = new URLSearchParams(await c.req.text());
    const next = destination(form.get('next') ?? '');
    if (!access.isToken(form.get('token') ?? '')) return wrongToken(c, next, 401);
    await access.startSession(c);
    return c.redirect(next, 303);
  });
  app.post('/sign-out', (c) => {
    if (senderOf(c) === 'foreign') return refusalPage(c, CROSS_SITE);
    access.endSession(c);
    return c.redirect('/', 303);
  });
  return app;
}

/** What a browser gets in place of a page that it may not see. */
export function refusalPage(c: Context, { status, reason }: Refusal): Response | Promise<Response> {
  if (status === 403) return c.html(problemPage('Refused', reason), status);
  // Only the filters are carried over, so a token that somebody put into the address goes no further.
  const { pathname, searchParams } = new URL(c.req.url);
  const filters = new URLSearchParams([...searchParams].filter(([name]) => FILTERS.includes(name)));
  const next = filters.size > 0 ? `${pathname}?${filters.toString()}` : pathname;
  return c.html(signInPage(destination(next), false), status);
}

function wrongToken(c: Context, next: string, status: 401 | 413): Response | Promise<Response> {
  return c.html(signInPage(next, true), status);
}

function destination(path: string): string {
  return DESTINATION.test(path) ? path : '/';
}

function signInPage(next: string, wrong: boolean): Html {
  const body = html`<form class="card sign-in" method="post" action="/sign-in">
    <h1>Sign in</h1>
    <p class="muted" id="token-hint">Use the value of <code>VIBE_ADMIN_TOKEN</code> that the service was started with.</p>
    ${wrong && html`<p class="notice bad" role="alert">That is not the admin token.</p>`}
    <input type="hidden" name="next" value="${next}">
    <label for="token">Admin token</label>
    <input id="token" name="token" type="password" autocomplete="current-password" required autofocus
      aria-describedby="token-hint" aria-invalid="${String(wrong)}">
    <button class="primary">Sign in</button>
  </form>`;
  return page({ title: 'Sign in', body, anonymous: true });
}
