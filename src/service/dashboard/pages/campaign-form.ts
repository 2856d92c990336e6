import { html } from 'hono/html';
import { CAMPAIGN_LIMITS } from '../../campaigns/input.ts';
import { page } from './layout.ts';
import { type Html, plainText } from './parts.ts';

/** `given` is what was typed, so that a refusal loses nothing. */
export function campaignFormPage(given: Readonly<Record<string, string | undefined>>, problem?: string): Html {
  const field = (name: string, label: string, hint: string, control: (attributes: Html) => Html): Html =>
    html`<div class="field">
      <label for="${name}">${label}</label>
      ${control(html`id="${name}" name="${name}" aria-describedby="${name}-hint"`)}
      <p class="muted" id="${name}-hint">${hint}</p>
    </div>`;
  const body = html`<nav class="crumbs" aria-label="Breadcrumb"><a href="/campaigns">Campaigns</a></nav>
  <div class="heading"><h1>New campaign</h1></div>
  <form class="card form" method="post" action="/campaigns/new">
    ${problem && html`<p class="notice bad" role="alert">${plainText(problem, 8000)}</p>`}
    ${field(
      'name',
      'Name',
      'The work goes to the branch vibe/NAME in each repository.',
      (attributes) =>
        html`<input ${attributes} value="${given.name}" required maxlength="${CAMPAIGN_LIMITS.name}" placeholder="node-22" autocapitalize="none" spellcheck="false">`,
    )}
    ${field(
      'prompt',
      'Prompt',
      'The task for every repository. Its first line is the title of each pull request.',
      (attributes) => html`<textarea ${attributes} rows="6" required>${given.prompt}</textarea>`,
    )}
    ${field(
      'repositories',
      'Repositories',
      'One OWNER/NAME a line.',
      (attributes) =>
        html`<textarea ${attributes} rows="6" required autocapitalize="none" spellcheck="false">${given.repositories}</textarea>`,
    )}
    ${field(
      'trial',
      'Try first',
      'So many from the top of the list run first. The rest wait for your go-ahead. Empty starts all.',
      (attributes) =>
        html`<input ${attributes} value="${given.trial}" type="number" min="0" max="${CAMPAIGN_LIMITS.repositories}">`,
    )}
    ${field(
      'budgetUsd',
      'Budget in dollars',
      'For all runs together. Empty allows max-cost-usd for each repository.',
      (attributes) => html`<input ${attributes} value="${given.budgetUsd}" type="number" min="0" step="any">`,
    )}
    <button class="primary">Start campaign</button>
  </form>`;
  return page({ title: 'New campaign', section: 'Campaigns', body });
}
