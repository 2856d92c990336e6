import { createHash } from 'node:crypto';
import { Hono } from 'hono';
import { BASE_STYLE } from './base-style.ts';
import { REPORT_STYLE } from './report-style.ts';
import { RUN_STYLE } from './run-style.ts';
import { SCRIPT } from './script.ts';

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#5b4bdb"/><path d="M7 15h3l4 9 6-16 2.5 7H25" fill="none" stroke="#fff" stroke-width="2.8" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

/** The address holds a digest, so a browser may keep the file for good and still sees an upgrade at once. */
function asset(name: string, type: string, body: string) {
  const version = createHash('sha256').update(body).digest('hex').slice(0, 12);
  return { path: `/assets/${name}`, url: `/assets/${name}?v=${version}`, version, type, body };
}

export const ASSETS = {
  style: asset('dashboard.css', 'text/css; charset=utf-8', BASE_STYLE + RUN_STYLE + REPORT_STYLE),
  script: asset('dashboard.js', 'text/javascript; charset=utf-8', SCRIPT),
  icon: asset('icon.svg', 'image/svg+xml', ICON),
} as const;

/** Open to all: the sign-in form needs them, and they are the same in every installation. */
export function assetRoutes(): Hono {
  const app = new Hono();
  for (const { path, version, type, body } of Object.values(ASSETS)) {
    app.get(path, (c) => {
      // During an upgrade, one machine can be asked for another's version.
      const lifetime = c.req.query('v') === version ? 'public, max-age=31536000, immutable' : 'no-store';
      return c.body(body, 200, { 'Content-Type': type, 'Cache-Control': lifetime });
    });
  }
  return app;
}
