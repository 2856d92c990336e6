import { type Context, Hono } from 'hono';
import { CAMPAIGN_ACTIONS, type Campaigns } from '../../campaigns/campaigns.ts';
import { newBudget, newCampaign, repositoriesIn } from '../../campaigns/input.ts';
import { limitBody } from '../../request-body.ts';
import { LARGEST_CAMPAIGN, NO_SUCH_CAMPAIGN, REFUSAL_STATUS } from '../messages.ts';
import { pageOf, pageQuery, parse, parseQuery } from '../queries.ts';
import { campaignFormPage } from './campaign-form.ts';
import { campaignListPage } from './campaign-list.ts';
import { campaignPage, campaignQuery } from './campaign.ts';
import { badAddress, problemPage } from './layout.ts';
import { campaignPath } from './parts.ts';

const BACK = { href: '/campaigns', label: 'All campaigns' };

const missing = (c: Context) => c.html(problemPage('No such campaign', NO_SUCH_CAMPAIGN, BACK), 404);
const formOf = async (c: Context) => Object.fromEntries(new URLSearchParams(await c.req.text()));

export function campaignRoutes(campaigns: Campaigns): Hono {
  const app = new Hono();
  app.use(
    limitBody(LARGEST_CAMPAIGN.bytes, (c) => c.html(problemPage('Too large', LARGEST_CAMPAIGN.error, BACK), 413)),
  );

  app.get('/', async (c) => {
    const { query, problem } = parseQuery(pageQuery, c.req.query());
    return query ? c.html(campaignListPage(await pageOf(campaigns, query), query)) : badAddress(c, problem);
  });

  app.get('/new', (c) => c.html(campaignFormPage({})));

  app.post('/new', async (c) => {
    const form = await formOf(c);
    const { query: wanted, problem } = parse(newCampaign, {
      name: form.name,
      prompt: form.prompt,
      repositories: repositoriesIn(form.repositories ?? ''),
      trial: form.trial?.trim() || undefined,
      budgetUsd: form.budgetUsd?.trim() || undefined,
    });
    if (!wanted) return c.html(campaignFormPage(form, problem), 400);
    const made = await campaigns.create(wanted);
    if ('id' in made) return c.redirect(campaignPath(made.id), 303);
    return c.html(campaignFormPage(form, made.error), REFUSAL_STATUS[made.refused]);
  });

  app.get('/:id', async (c) => {
    const { query, problem } = parseQuery(campaignQuery, c.req.query());
    if (!query) return badAddress(c, problem);
    const campaign = await campaigns.get(c.req.param('id'));
    return campaign ? c.html(campaignPage(campaign, query)) : missing(c);
  });

  // The page shows the state that was reached, so a second click needs no words of its own.
  async function change(c: Context, wanted: Parameters<Campaigns['change']>[1]): Promise<Response> {
    const campaign = await campaigns.change(c.req.param('id') ?? '', wanted);
    return campaign ? c.redirect(campaignPath(campaign.id), 303) : missing(c);
  }
  for (const action of CAMPAIGN_ACTIONS) app.post(`/:id/${action}`, (c) => change(c, action));
  app.post('/:id/budget', async (c) => {
    const { query: budget, problem } = parse(newBudget, await formOf(c));
    const back = { href: campaignPath(c.req.param('id')), label: 'Back to the campaign' };
    return budget ? change(c, budget) : c.html(problemPage('The budget stays as it was', problem, back), 400);
  });

  app.get('*', missing);
  return app;
}
