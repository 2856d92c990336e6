import { type Context, Hono } from 'hono';
import { ACTIONS } from '../../run-states.ts';
import type { Runs } from '../../runs.ts';
import { NO_SUCH_RUN, whyRefused } from '../messages.ts';
import { eventsQuery, listQuery, pageOf, parseQuery } from '../queries.ts';

const missing = (c: Context): Response => c.json({ error: NO_SUCH_RUN }, 404);

export function runApi(runs: Runs): Hono {
  const app = new Hono();

  app.get('/', async (c) => {
    const { query, problem } = parseQuery(listQuery, c.req.query());
    if (!query) return c.json({ error: problem }, 400);
    const { items, next } = await pageOf(runs, query);
    return c.json({ runs: items, next });
  });

  app.get('/:id', async (c) => {
    const run = await runs.get(c.req.param('id'));
    return run ? c.json(run) : missing(c);
  });

  app.get('/:id/events', async (c) => {
    const { query, problem } = parseQuery(eventsQuery, c.req.query());
    if (!query) return c.json({ error: problem }, 400);
    const run = await runs.get(c.req.param('id'));
    if (!run) return missing(c);
    const events = await runs.events(run.id, query.after);
    return c.json({ status: run.status, events, after: events.at(-1)?.seq ?? query.after });
  });

  app.get('/:id/setup-log', async (c) => {
    const log = await runs.setupLog(c.req.param('id'));
    return log === undefined ? c.json({ error: 'No run with this id has a setup log.' }, 404) : c.text(log);
  });

  for (const action of ACTIONS) {
    app.post(`/:id/${action}`, async (c) => {
      const acted = await runs.act(c.req.param('id'), action);
      if (!acted) return missing(c);
      const { result, ...reached } = acted;
      return result === 'refused'
        ? c.json({ error: whyRefused(action, reached.state), ...reached }, 409)
        : c.json(reached, 202);
    });
    app.all(`/:id/${action}`, (c) => c.json({ error: `Use POST to ${action} a run.` }, 405, { Allow: 'POST' }));
  }
  return app;
}
