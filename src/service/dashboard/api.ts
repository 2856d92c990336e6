import { type Context, Hono } from 'hono';
import type { Runs } from '../runs.ts';
import { act, ACTIONS, NO_SUCH_RUN, REFUSED } from './actions.ts';
import { eventsQuery, listQuery, pageOfRuns, parseQuery } from './queries.ts';

const missing = (c: Context): Response => c.json({ error: NO_SUCH_RUN }, 404);

export function apiRoutes(runs: Runs): Hono {
  const app = new Hono();

  app.get('/runs', async (c) => {
    const { query, problem } = parseQuery(listQuery, c.req.query());
    return query ? c.json(await pageOfRuns(runs, query)) : c.json({ error: problem }, 400);
  });

  app.get('/runs/:id', async (c) => {
    const run = await runs.get(c.req.param('id'));
    return run ? c.json(run) : missing(c);
  });

  app.get('/runs/:id/events', async (c) => {
    const { query, problem } = parseQuery(eventsQuery, c.req.query());
    if (!query) return c.json({ error: problem }, 400);
    const run = await runs.get(c.req.param('id'));
    if (!run) return missing(c);
    const events = await runs.events(run.id, query.after);
    return c.json({ status: run.status, events, after: events.at(-1)?.seq ?? query.after });
  });

  for (const action of ACTIONS) {
    app.post(`/runs/:id/${action}`, async (c) => {
      const asked = c.req.param('id');
      const id = await act(runs, action, asked);
      if (id !== undefined) return c.json({ id }, 202);
      return (await runs.get(asked)) ? c.json({ error: REFUSED[action] }, 409) : missing(c);
    });
    app.all(`/runs/:id/${action}`, (c) => c.json({ error: `Use POST to ${action} a run.` }, 405, { Allow: 'POST' }));
  }

  app.all('*', (c) => c.json({ error: 'There is no such endpoint. The list of runs is at GET /api/runs.' }, 404));
  return app;
}
