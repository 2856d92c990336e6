import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { Hono } from 'hono';
import { html } from 'hono/html';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { sampleReport } from '../../support/reports.ts';
import { MemoryRuns } from './memory-runs.ts';
import { dashboard, FAINT_TEXT, launch, listen, signedIn, submitToken, TOKEN } from './rig.ts';
import { addHostile, addSamples, call, DIFF, denied, HOSTILE, hostileEvents, reply, result } from './samples.ts';

let browser: Browser;
const stops: (() => Promise<void>)[] = [];

beforeAll(async () => {
  browser = await launch();
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  for (const stop of stops.splice(0)) await stop();
});
afterAll(() => browser.close());

async function serve(app: Hono) {
  const server = await listen(app);
  stops.push(server.stop);
  return server;
}

async function setUp(options: BrowserContextOptions = {}) {
  const runs = new MemoryRuns();
  const { url } = await serve(dashboard(runs));
  const page = await signedIn(browser, url, { reducedMotion: 'reduce', ...options });
  page.setDefaultTimeout(60_000);
  return { runs, url, page };
}

test('signing in leads to the page that was asked for, and signing out closes it', async () => {
  const { runs, url, page } = await setUp();
  const address = `${url}/runs/${runs.add({ status: 'success' })}`;
  const requested: string[] = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.context().clearCookies();
  await page.goto(address);
  await submitToken(page, 'a guess');
  expect(await page.getByRole('alert').innerText()).toBe('That is not the admin token.');
  await submitToken(page);
  expect([page.url(), await page.locator('h1').innerText()]).toEqual([address, 'Round prices to whole cents']);
  expect(await page.evaluate('document.cookie')).toBe('');
  expect(requested.join()).not.toContain(TOKEN);
  await page.getByRole('button', { name: 'Sign out' }).click();
  await page.getByLabel('Admin token').waitFor();
  expect((await page.request.get(address)).status()).toBe(401);
});

test('a link on another site opens the run, and a form on another port cannot cancel it', async () => {
  const { runs, url, page } = await setUp();
  const id = runs.add({ status: 'running' });
  const other = await serve(
    new Hono().get('/', (c) =>
      c.html(
        html`<a href="${url}/runs/${id}">Run</a><form method="post" action="${url}/runs/${id}/cancel"><button>Go</button></form>`,
      ),
    ),
  );
  await page.goto(other.url);
  await page.getByRole('button').click();
  await page.getByRole('heading', { name: 'Refused' }).waitFor();
  expect((await runs.get(id))?.status).toBe('running');

  await page.goto(`http://localhost:${other.port}`);
  const [first] = await Promise.all([page.waitForResponse(`${url}/runs/${id}`), page.getByRole('link').click()]);
  expect(first.status()).toBe(401);
  await page.getByRole('heading', { name: 'Round prices to whole cents' }).waitFor();
});

test('a run is followed live, through an outage, to its report', async () => {
  const { runs, page } = await setUp();
  const id = runs.add({ status: 'running' }, [
    call('1', 'bash', { command: 'npm test' }),
    call('2', 'bash', { command: 'curl x' }),
  ]);
  const rows = page.locator('#timeline li');
  await page.route('**/*after=*', (route) => route.abort());
  await page.goto(`/runs/${id}`);
  await rows.first().locator('summary').click();
  expect(await rows.first().innerText()).toContain('running…');
  await page.getByText('The service is not answering').waitFor();

  runs.emit(id, result('1', 'six tests pass'), denied('2', 'network', 'There is no network.'), reply('Done.'));
  runs.change(id, {
    status: 'success',
    report: sampleReport(),
    diff: DIFF,
    pullRequest: { number: 8, url: 'https://forge.example/8' },
  });
  await page.unrouteAll();
  await page.getByRole('link', { name: 'Pull request #8' }).waitFor();
  expect(await rows.allInnerTexts()).toEqual([
    expect.stringMatching(/npm test\s+done.*six tests pass/s),
    expect.stringMatching(/curl x\s+denied\s+Denied by rule network/),
    expect.stringContaining('Done.'),
  ]);
  expect(await page.locator('h2').allInnerTexts()).toEqual([
    'Verification',
    'Config guard',
    'Sandbox',
    'Summary',
    'Timeline',
    'Diff',
  ]);
  expect(await page.locator('body').innerText()).not.toMatch(/not answering|Cancel run|Live/);
  expect(await page.locator('#announcement').textContent()).toMatch(/^Success/);

  await page.getByLabel('Only denials and failures').check();
  expect(await rows.filter({ visible: true }).allInnerTexts()).toEqual([expect.stringContaining('curl x')]);
});

test('a long timeline arrives whole and in order, and the view follows its end', async () => {
  const { runs, page } = await setUp();
  const texts = Array.from({ length: 600 }, (_, index) => `step ${index}`);
  await page.goto(
    `/runs/${runs.add(
      { status: 'running' },
      texts.map((text) => reply(text)),
    )}`,
  );
  await page.locator('#timeline li').nth(599).waitFor();
  expect(await page.evaluate(`[...document.querySelectorAll('#timeline .prose')].map((p) => p.textContent)`)).toEqual(
    texts,
  );
  const below = `(({ scrollHeight, scrollTop, clientHeight }) => scrollHeight - scrollTop - clientHeight)(document.querySelector('.pane'))`;
  expect(await page.evaluate(below)).toBeLessThan(2);
});

test('hostile text stays text, live too, even in a browser that ignores the policy', async () => {
  const { runs, page } = await setUp({ bypassCSP: true, viewport: { width: 320, height: 600 } });
  const text = `${HOSTILE}${'W'.repeat(120)}`;
  const id = addHostile(runs, text);
  const expectHarmless = async () => {
    expect(await page.content()).toContain('&lt;img src=x');
    expect(await page.locator('[data-planted], [onerror], [href^="javascript"]').count()).toBe(0);
    expect(await page.evaluate('[globalThis.harmed, document.documentElement.scrollWidth]')).toEqual([undefined, 320]);
  };
  for (const path of ['/', `/?repository=${encodeURIComponent(HOSTILE)}`, `/runs/${id}/diff`, `/runs/${id}`]) {
    if (path === `/runs/${id}`) runs.change(id, { status: 'running' });
    await page.goto(path);
    await expectHarmless();
  }
  runs.emit(id, result(text, text, { agent: text }), ...hostileEvents(text));
  runs.change(id, { status: 'blocked' });
  await page.getByRole('button', { name: 'Accept and publish' }).waitFor();
  expect(await page.locator('#timeline li').count()).toBe(14);
  await page.evaluate(`document.querySelectorAll('details').forEach((details) => { details.open = true; })`);
  await expectHarmless();
});

test('both themes are legible, and the policy stops inline script but nothing of ours', async () => {
  const { runs, page } = await setUp();
  const { blocked } = addSamples(runs);
  const errorLines: string[] = [];
  page.on('console', (message) => errorLines.push(message.text()));
  page.on('pageerror', (error) => errorLines.push(error.message));
  const backgrounds = new Set();
  for (const path of ['/', `/runs/${blocked}`]) {
    await page.goto(path);
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme });
      backgrounds.add(await page.evaluate('getComputedStyle(document.body).backgroundColor'));
      expect(await page.evaluate(FAINT_TEXT)).toEqual([]);
    }
  }
  expect([backgrounds.size, errorLines]).toEqual([2, []]);
  await page.evaluate(
    `document.body.append(Object.assign(document.createElement('script'), { text: 'globalThis.harmed = true' }))`,
  );
  expect(await page.evaluate('globalThis.harmed')).toBeUndefined();
});

test('the list leaves its empty state by itself, and keeps the focus as it changes', async () => {
  const { runs, page } = await setUp();
  await page.clock.install();
  await page.goto('/');
  await page.getByText('No runs yet').waitFor();
  const id = runs.add();
  await page.clock.fastForward(5000);
  await page.getByRole('link', { name: 'Round prices' }).focus();
  runs.change(id, { status: 'success', costUsd: 1.5 });
  await page.clock.fastForward(5000);
  await page.getByRole('row', { name: /Success.*acme\/shop.*\$1.50/ }).waitFor();
  expect(await page.evaluate('document.activeElement.textContent')).toBe('Round prices to whole cents');
});

test('filters, paging and the three actions work without the script', async () => {
  const { runs, page } = await setUp({ javaScriptEnabled: false });
  const ids = addSamples(runs);
  const press = (name: string, role: 'button' | 'link' = 'button') => page.getByRole(role, { name }).press('Enter');
  const follow = (name: string, role?: 'link') => Promise.all([page.waitForEvent('load'), press(name, role)]);
  await page.goto('/?limit=3&repository=acme/shop');
  await follow('Older', 'link');
  expect(await page.locator('.task a').allInnerTexts()).toEqual(['Round half a cent up']);
  await page.getByLabel('Status').selectOption('blocked');
  await follow('Filter');
  expect(await page.locator('.task a').allInnerTexts()).toEqual(['Speed up git status']);

  await follow('Speed up git status', 'link');
  expect(await page.locator('#guard').innerText()).toMatch(
    /core.fsmonitor\s+Runs a program.*user.name.*pre-commit.*None changed/s,
  );
  await press('Accept and publish');
  expect((await runs.get(ids.blocked))?.status).toBe('blocked');
  await page.getByLabel('I have read').press('Space');
  await follow('Accept and publish');
  expect(await page.locator('#notice').innerText()).toMatch(/^Accepted/);

  await follow('Cancel run');
  expect((await runs.get(ids.blocked))?.status).toBe('cancelled');
  await follow('Retry');
  const [retried] = await runs.list({ limit: 1 });
  expect(page.url()).toContain(retried?.id);
  runs.change(retried?.id ?? '', { status: 'success' });
  await follow('Cancel run');
  expect(await page.locator('#notice').innerText()).toMatch(/had already ended.*Its status is: Success/);
});
