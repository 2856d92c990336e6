import type { Context } from 'hono';
import { html } from 'hono/html';
import { ASSETS } from '../assets/routes.ts';
import type { Html } from './parts.ts';

const SECTIONS = { Runs: '/', Campaigns: '/campaigns', Spending: '/spending' } as const;

interface Page {
  readonly title: string;
  readonly body: Html;
  readonly section?: keyof typeof SECTIONS;
  readonly anonymous?: boolean;
}

export function page({ title, body, section, anonymous }: Page): Html {
  const links = Object.entries(SECTIONS).map(
    ([name, path]) => html`<a href="${path}" aria-current="${String(name === section)}">${name}</a>`,
  );
  return html`<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta name="robots" content="noindex">
  <title>${title} · Vibe Runner</title>
  <link rel="icon" href="${ASSETS.icon.url}">
  <link rel="stylesheet" href="${ASSETS.style.url}">
  <script type="module" src="${ASSETS.script.url}"></script>
</head>
<body>
  <a class="skip" href="#main">Skip to the content</a>
  <header class="bar"><div>
    <a class="brand" href="/"><img src="${ASSETS.icon.url}" alt="" width="24" height="24">Vibe Runner</a>
    ${!anonymous && html`<nav aria-label="Sections">${links}</nav>`}
    ${!anonymous && html`<form method="post" action="/sign-out"><button class="quiet">Sign out</button></form>`}
  </div></header>
  <main id="main">${body}</main>
  <p id="connection" role="status"></p>
  <p id="announcement" class="unseen" role="status"></p>
</body>
</html>`;
}

export function badAddress(c: Context, problem: string): Response | Promise<Response> {
  return c.html(problemPage('This address is not right', problem), 400);
}

export function problemPage(title: string, explanation: string, back = { href: '/', label: 'All runs' }): Html {
  const body = html`<div class="card empty">
    <h1>${title}</h1>
    <p>${explanation}</p>
    <a class="button" href="${back.href}">${back.label}</a>
  </div>`;
  return page({ title, body });
}
