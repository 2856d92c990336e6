import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { Hono } from 'hono';
import { MemoryRuns } from './memory-runs.ts';
import { bearer, dashboard, TOKEN } from './rig.ts';

const OURS = { Origin: 'http://localhost' };

function setUp() {
  const runs = new MemoryRuns();
  const id = runs.add({ title: 'A private title', status: 'running', diff: '+A private line' });
  const app = dashboard(runs);
  const post = (path: string, headers = {}) => app.request(path, { method: 'POST', headers });
  const signIn = (fields = {}, headers: object = OURS) =>
    app.request('/sign-in', {
      method: 'POST',
      headers: { ...headers },
      body: new URLSearchParams({ token: TOKEN, ...fields }),
    });
  const session = async () => ({ Cookie: (await signIn()).headers.get('Set-Cookie')?.split(';')[0] ?? '' });
  return { app, id, post, signIn, session, status: async () => (await runs.get(id))?.status };
}

afterEach(() => void jest.restoreAllMocks());

describe('the token', () => {
  test.each([
    ['no header', {}],
    ['a wrong token', { Authorization: `Bearer ${TOKEN}x` }],
    ['the start of the token', { Authorization: `Bearer ${TOKEN.slice(0, -1)}` }],
    ['an empty token', { Authorization: 'Bearer ' }],
    ['another scheme', { Authorization: `Basic ${TOKEN}` }],
    ['the token as a cookie', { Cookie: `vibe_session=${TOKEN}` }],
  ])('with %s, no route but the open ones shows or changes anything', async (_, headers) => {
    const { app, id, status } = setUp();
    const guarded = app.routes.filter(({ method, path }) => method !== 'ALL' && !/^\/(sign-|assets)/.test(path));
    expect(guarded.length).toBeGreaterThan(10);
    for (const { method, path } of guarded) {
      const address = `${path.replace(':id', id)}?token=${TOKEN}`;
      const response = await app.request(address, { method, headers: { ...OURS, ...headers } });
      expect([path, response.status]).toEqual([path, 401]);
      expect(response.headers.get('WWW-Authenticate')).toMatch(/^Bearer/);
      expect(await response.text()).not.toMatch(new RegExp(`private|acme|vibe_runs_total|${TOKEN}`));
    }
    expect(await status()).toBe('running');
  });

  test('opens the metrics, the API and the pages, none of which is stored', async () => {
    const { app, id } = setUp();
    for (const path of ['/metrics', '/api/runs', '/', `/runs/${id}`, `/runs/${id}/diff`]) {
      const { status, headers } = await app.request(path, { headers: bearer });
      expect([path, status, headers.get('Cache-Control')]).toEqual([path, 200, 'no-store']);
      expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
      expect(headers.get('Content-Security-Policy')).toMatch(/^default-src 'none'(; [a-z-]+ '(self|none)')+$/);
    }
    const metrics = await app.request('/metrics', { headers: bearer });
    expect([metrics.headers.get('Content-Type'), await metrics.text()]).toEqual([
      'text/plain; version=0.0.4',
      'vibe_runs_total 3\n',
    ]);
  });

  test('may end in a newline, and may not be empty', async () => {
    expect((await dashboard(new MemoryRuns(), `${TOKEN}\n`).request('/', { headers: bearer })).status).toBe(200);
    expect(() => dashboard(new MemoryRuns(), ' \n')).toThrow('VIBE_ADMIN_TOKEN is empty');
  });

  test('does not guard the routes of the app that mounts the dashboard', async () => {
    const service = new Hono().route('/', setUp().app).get('/healthz', (c) => c.text('ok'));
    expect((await service.request('/healthz')).status).toBe(200);
    expect((await service.request('/api/runs')).status).toBe(401);
  });
});

describe('a session', () => {
  test('is an HttpOnly, same-site cookie without the token, and Secure over HTTPS', async () => {
    const { signIn } = setUp();
    const cookie = (await signIn()).headers.get('Set-Cookie');
    expect(cookie).toMatch(/^vibe_session=[^;]+; Max-Age=604800; Path=\/; HttpOnly; SameSite=Strict$/);
    expect(cookie).not.toContain(TOKEN);
    expect((await signIn({}, { Origin: 'https://localhost' })).headers.get('Set-Cookie')).toContain('; Secure');
  });

  test('works on every machine with the same token, and on no other', async () => {
    const headers = await setUp().session();
    expect((await dashboard(new MemoryRuns()).request('/', { headers })).status).toBe(200);
    expect((await dashboard(new MemoryRuns(), 'a-new-token').request('/', { headers })).status).toBe(401);
  });

  test('ends after a week, and cannot be extended by editing it', async () => {
    const { app, session } = setUp();
    const { Cookie } = await session();
    const later = Date.now() + 7 * 24 * 3600_000 + 1;
    jest.spyOn(Date, 'now').mockReturnValue(later);
    for (const cookie of [Cookie, Cookie.replace(/=\d+/, `=${later + 60_000}`)]) {
      expect((await app.request('/', { headers: { Cookie: cookie } })).status).toBe(401);
    }
  });

  test.each([
    ['a wrong token', { token: 'guess' }, OURS, 401],
    ['an enormous form', { padding: 'x'.repeat(20_000) }, OURS, 413],
    ['a form on another site', {}, { Origin: 'https://other.example' }, 403],
  ])('is not given for %s', async (_, fields, headers, status) => {
    const response = await setUp().signIn(fields, headers);
    expect([response.status, response.headers.get('Set-Cookie')]).toEqual([status, null]);
  });

  test.each([
    ['/runs/4f2a-9c1', '/runs/4f2a-9c1'],
    ['/?repository=acme%2Fshop&status=error', '/?repository=acme%2Fshop&status=error'],
    ['//other.example', '/'],
    ['/\\other.example', '/'],
    ['https://other.example/', '/'],
    ['/?a=\r\nSet-Cookie: b=c', '/'],
  ])('that was asked for at %j begins at %j', async (next, location) => {
    expect((await setUp().signIn({ next })).headers.get('Location')).toBe(location);
  });
});

describe('a change of state', () => {
  test.each([
    ['another site', { Origin: 'https://other.example', 'Sec-Fetch-Site': 'cross-site' }],
    ['a sibling subdomain', { 'Sec-Fetch-Site': 'same-site' }],
    ['another port, over plain HTTP', { Origin: 'http://localhost:8000' }],
    ['a sandboxed frame', { Origin: 'null' }],
  ])('is refused from %s, with a session or the token', async (_, headers) => {
    const { id, post, session, status } = setUp();
    for (const credentials of [await session(), bearer]) {
      for (const path of [`/runs/${id}/cancel`, `/api/runs/${id}/cancel`, '/sign-out']) {
        expect((await post(path, { ...credentials, ...headers })).status).toBe(403);
      }
    }
    expect(await status()).toBe('running');
  });

  test('by a session needs a POST that names our origin', async () => {
    const { app, id, post, session, status } = setUp();
    const headers = await session();
    expect((await post(`/runs/${id}/cancel`, headers)).status).toBe(403);
    expect((await app.request(`/runs/${id}/cancel`, { headers })).status).toBe(404);
    expect((await app.request(`/api/runs/${id}/cancel`, { headers })).status).toBe(405);
    expect(await status()).toBe('running');
    expect((await post(`/runs/${id}/cancel`, { ...headers, ...OURS })).status).toBe(303);
    expect(await status()).toBe('cancelled');
  });
});
