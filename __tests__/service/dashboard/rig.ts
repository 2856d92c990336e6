import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { serve } from '@hono/node-server';
import type { Hono } from 'hono';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import type { Records } from '../../../src/service/dashboard/records.ts';
import { adminRoutes } from '../../../src/service/dashboard/routes.ts';
import type { Runs } from '../../../src/service/runs.ts';
import { bootstrapped } from '../../support/machine.ts';

export const TOKEN = 'a-long-admin-token-for-tests';
export const bearer = { Authorization: `Bearer ${TOKEN}` };

export function dashboard(runs: Runs, adminToken = TOKEN): Hono {
  const metrics = async () => ({ contentType: 'text/plain; version=0.0.4', body: 'vibe_runs_total 3\n' });
  // Campaigns and spending are tested on the real store.
  const records = { runs, words: { label: 'vibe', triggerPhrase: '/vibe' } } as Records;
  return adminRoutes({ records, adminToken, metrics, isDatabaseUp: async () => true, onError: console.error });
}

export async function listen(app: Hono) {
  const server = serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }) as Server;
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  const stop = async (): Promise<void> => {
    server.close();
    server.closeAllConnections();
    await once(server, 'close');
  };
  return { url: `http://127.0.0.1:${port}`, port, stop };
}

export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: bootstrapped('VIBE_CHROMIUM') });
}

export async function submitToken(page: Page, token = TOKEN): Promise<void> {
  await page.getByLabel('Admin token').fill(token);
  await Promise.all([page.waitForEvent('load'), page.getByLabel('Admin token').press('Enter')]);
}

/** A new browser profile that holds a session. */
export async function signedIn(
  browser: Browser,
  url: string,
  options: BrowserContextOptions = {},
  token = TOKEN,
): Promise<Page> {
  const context = await browser.newContext({ baseURL: url, ...options });
  await context.request.post('/sign-in', { form: { token }, headers: { Origin: url }, maxRedirects: 0 });
  return context.newPage();
}

/** The text whose contrast with what lies behind it is under WCAG's 4.5 to 1. */
export const FAINT_TEXT = `(() => {
  const light = (colour) => colour.match(/[\\d.]+/g).slice(0, 3).map((part) => part / 255)
    .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4))
    .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
  const behind = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === 'rgba(0, 0, 0, 0)' ? behind(element.parentElement) : colour;
  };
  return [...document.body.querySelectorAll('*')]
    .filter((element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
    .filter((element) => Math.abs(Math.log(light(getComputedStyle(element).color) / light(behind(element)))) < Math.log(4.5))
    .map((element) => element.textContent);
})()`;
