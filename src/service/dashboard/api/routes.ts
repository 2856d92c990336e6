import { Hono } from 'hono';
import { parseQuery, spendingQuery } from '../queries.ts';
import type { Records } from '../records.ts';
import { campaignApi } from './campaigns.ts';
import { runApi } from './runs.ts';

export function apiRoutes({ runs, campaigns, spending }: Records): Hono {
  const app = new Hono();
  app.route('/runs', runApi(runs));
  app.route('/campaigns', campaignApi(campaigns));
  app.get('/spending', async (c) => {
    const { query, problem } = parseQuery(spendingQuery(1), c.req.query());
    return query ? c.json(await spending(query)) : c.json({ error: problem }, 400);
  });
  const error = 'There is no such endpoint. Begin at GET /api/runs, /api/campaigns or /api/spending.';
  app.all('*', (c) => c.json({ error }, 404));
  return app;
}
