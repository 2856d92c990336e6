// An operator's daily jobs, in a real browser against the whole service. VIBE_SCREENSHOTS names a folder for pictures.
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import type { Browser, Page } from 'playwright-core';
import { SECRETS } from '../../support/service-rig.ts';
import { serviceTests, writesNotes } from '../rig.ts';
import { FAINT_TEXT, launch, signedIn } from './rig.ts';

const setUp = serviceTests();
let browser: Browser;
beforeAll(async () => {
  browser = await launch();
});
afterAll(() => browser.close());

const PHONE = { width: 375, height: 700 };

async function open(url: string) {
  const page = await signedIn(browser, url, { reducedMotion: 'reduce', viewport: PHONE }, SECRETS.VIBE_ADMIN_TOKEN);
  page.setDefaultTimeout(90_000);
  const press = (name: string, role: 'button' | 'link' = 'button') =>
    Promise.all([page.waitForEvent('load'), page.getByRole(role, { name, exact: true }).first().click()]);
  return { page, press, text: (selector = 'main') => page.locator(selector).innerText() };
}

/** In both themes, the page is legible and no wider than the screen. */
async function expectToFit(page: Page, name: string): Promise<void> {
  for (const [colorScheme, viewport] of [
    ['light', { width: 1280, height: 720 }],
    ['dark', PHONE],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const folder = process.env.VIBE_SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), fullPage: true });
    const width = await page.evaluate('document.documentElement.scrollWidth');
    expect([name, width, await page.evaluate(FAINT_TEXT)]).toEqual([name, viewport.width, []]);
  }
}

test('a campaign is started and approved, its runs are found, and its cost and outcomes are shown', async () => {
  const { org, serve } = await setUp();
  const [shop] = [await org.add('shop'), await org.add('docs')];
  const service = await serve({}, { verify: 'true', price: { input: 100, output: 100 } });
  const { page, press, text } = await open(service.url);
  const prompt = 'Move to <b data-planted>Node 22</b>';
  await page.goto('/campaigns');
  await press('New campaign', 'link');
  const fields = { Name: 'node-22', Prompt: prompt, Repositories: 'acme/shop\nacme/gone', 'Try first': '1' };
  for (const [label, value] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(value);
  await press('Start campaign');
  expect(await page.getByRole('alert').innerText()).toMatch(/^Nothing was started. acme\/gone/);
  await expectToFit(page, 'campaign-form');
  await page.getByLabel('Repositories').fill('acme/shop\nacme/docs');
  await press('Start campaign');
  await page.getByText('The trial has ended').waitFor();
  expect(await text('#runs')).toMatch(/acme\/shop.*Verification passed.*#1.*\$\d.*acme\/docs.*go-ahead/s);
  await expectToFit(page, 'campaign');
  await page.goto('/spending');
  expect(await text('#budgets')).toMatch(/node-22.* of \$10.00/s);
  await press('node-22', 'link');
  await press('Go ahead');
  await page.getByText('Finished', { exact: true }).waitFor();
  expect([await text('#prompt .prose'), await page.locator('[data-planted]').count()]).toEqual([prompt, 0]);
  await press('Campaigns', 'link');
  await expectToFit(page, 'campaigns');

  const merged = { action: 'closed', pull_request: { number: 1, merged: true } };
  expect((await service.deliver(shop.own({ name: 'pull_request', payload: merged }))).status).toBe(202);
  await press('Spending', 'link');
  const cost = (await service.admin('/api/spending')).total.costUsd.toFixed(2);
  expect((await text('.facts')).split('\n').filter((_, index) => index % 2)).toEqual([
    `$${cost}`,
    '2',
    '1',
    '0',
    `$${cost}`,
  ]);
  expect((await page.locator('.chart rect').boundingBox())?.height).toBeGreaterThan(50);
  await expectToFit(page, 'spending');
  await press('acme/docs', 'link');
  expect([page.url(), await text('#by-repository')]).toEqual([
    expect.stringContaining('repository=acme%2Fdocs'),
    expect.not.stringContaining('acme/shop'),
  ]);

  await press('Runs', 'link');
  await expectToFit(page, 'runs');
  await page.getByLabel('Search').fill('SHOP node');
  await press('Filter');
  expect(page.url()).toContain('q=SHOP+node');
  expect(await page.locator('tbody tr').allInnerTexts()).toEqual([expect.stringMatching(/acme\/shop.*merged/s)]);
  await page.goto('/?q=nowhere&status=error');
  expect(await text('.empty')).toContain('No run matches “nowhere” and has the status Error.');
});

test('the run page explains a failed setup and failed tests, and says when the database is down', async () => {
  const { org, spawn, model, postgres } = await setUp();
  const setup = 'setup = "seq 2000; echo ERROR: libfoo is missing; exit 3"';
  const tests =
    "require('node:test')('has no notes', () => require('node:assert')(!require('node:fs').existsSync('notes.txt')));";
  const broken = await org.add('broken', { '.vibe/config.toml': setup });
  const red = await org.add('red', { '.vibe/config.toml': 'verify = "node --test"', 'notes.test.js': tests });
  model.play((asked, run) => (asked.texts.length > 1 ? { text: 'It is as asked.' } : writesNotes(asked, run)));
  // Inside jest, Node's own errors are no instances of Error, and Hono would pass them by.
  const service = await spawn('--runner', 'host');
  const { page, press, text } = await open(service.url);
  const [first, second] = await Promise.all(
    [broken, red].map(async (each) => service.ended((await service.deliver(each.request())).run)),
  );

  await page.goto(`/runs/${first?.id}`);
  const notice = page.locator('#overview .notice');
  expect(await notice.innerText()).toMatch(
    /no model was called\. Correct the setting setup.*ERROR: libfoo is missing$/s,
  );
  const { y = 0, height = Infinity } = (await notice.boundingBox()) ?? {};
  expect(y + height).toBeLessThan(PHONE.height);
  expect(await text('#environment')).toMatch(/setup.*seq 2000/is);
  expect(await text('#evidence')).not.toMatch(/image|network: none/i);
  expect(await page.getByRole('link', { name: /^label on #1/ }).getAttribute('href')).toBe(
    `${org.serverUrl}/acme/broken/issues/1`,
  );
  await expectToFit(page, 'failed-setup');
  await press('Whole log', 'link');
  expect((await text('body')).trim().split('\n')).toHaveLength(2001);

  await page.goto(`/runs/${second?.id}`);
  expect(await text('#verification')).toContain('has no notes');
  expect(await page.getByRole('link', { name: 'Pull request #2' }).getAttribute('href')).toContain('/acme/red/pull/2');
  await expectToFit(page, 'failed-tests');

  await postgres.restart(async () => {
    expect([(await page.reload())?.status(), await text('h1')]).toEqual([503, 'The database is not answering']);
    await expectToFit(page, 'database-down');
  });
  await press('Try again', 'link');
  expect(await text('h1')).toBe('Add a file');
});
