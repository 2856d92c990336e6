import { type Context, Hono } from 'hono';
import { CAMPAIGN_ACTIONS, type Campaigns, whyUnchanged } from '../../campaigns/campaigns.ts';
import { newBudget, newCampaign } from '../../campaigns/input.ts';
import { limitBody } from '../../request-body.ts';
import { LARGEST_CAMPAIGN, NO_SUCH_CAMPAIGN, REFUSAL_STATUS } from '../messages.ts';
import { pageOf, pageQuery, parse, parseQuery } from '../queries.ts';

const missing = (c: Context): Response => c.json({ error: NO_SUCH_CAMPAIGN }, 404);
/** What is not JSON is then refused like any other body of the wrong shape. */
const bodyOf = (c: Context): Promise<unknown> => c.req.json<unknown>().catch(() => undefined);

export function campaignApi(campaigns: Campaigns): Hono {
  const app = new Hono();
  app.use(limitBody(LARGEST_CAMPAIGN.bytes, (c) => c.json({ error: LARGEST_CAMPAIGN.error }, 413)));

  app.post('/', async (c) => {
    const { query: wanted, problem } = parse(newCampaign, await bodyOf(c));
    if (!wanted) return c.json({ error: problem }, 400);
    const made = await campaigns.create(wanted);
    return 'id' in made ? c.json(made, 201) : c.json({ error: made.error }, REFUSAL_STATUS[made.refused]);
  });

  app.get('/', async (c) => {
    const { query, problem } = parseQuery(pageQuery, c.req.query());
    if (!query) return c.json({ error: problem }, 400);
    const { items, next } = await pageOf(campaigns, query);
    return c.json({ campaigns: items, next });
  });

  app.get('/:id', async (c) => {
    const campaign = await campaigns.get(c.req.param('id'));
    return campaign ? c.json(campaign) : missing(c);
  });

  async function change(c: Context, wanted: Parameters<Campaigns['change']>[1]): Promise<Response> {
    const campaign = await campaigns.change(c.req.param('id') ?? '', wanted);
    if (!campaign) return missing(c);
    const error = whyUnchanged(campaign, wanted);
    return error ? c.json({ error }, 409) : c.json(campaign, 202);
  }
  for (const action of CAMPAIGN_ACTIONS) app.post(`/:id/${action}`, (c) => change(c, action));
  app.post('/:id/budget', async (c) => {
    const { query: budget, problem } = parse(newBudget, await bodyOf(c));
    return budget ? change(c, budget) : c.json({ error: problem }, 400);
  });
  return app;
}
