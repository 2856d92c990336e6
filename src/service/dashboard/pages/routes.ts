import { type Context, Hono } from 'hono';
import { ACTIONS } from '../../run-states.ts';
import { NO_SUCH_RUN } from '../messages.ts';
import { eventsQuery, listQuery, pageOf, parseQuery, spendingQuery } from '../queries.ts';
import type { Records } from '../records.ts';
import { badAddress, problemPage } from './layout.ts';
import { listPage } from './list.ts';
import { runPath } from './parts.ts';
import { runPage } from './run.ts';
import { DEFAULT_DAYS, spendingPage } from './spending.ts';
import { readEventBatch } from './timeline.ts';

const MOST_BUDGETS = 20;

const missing = (c: Context) => c.html(problemPage('No such run', NO_SUCH_RUN), 404);

export function pageRoutes({ runs, campaigns, spending, words }: Records): Hono {
  const app = new Hono();

  app.get('/', async (c) => {
    const { query, problem } = parseQuery(listQuery, c.req.query());
    return query ? c.html(listPage(await pageOf(runs, query), query, words)) : badAddress(c, problem);
  });

  app.get('/spending', async (c) => {
    const { query, problem } = parseQuery(spendingQuery(DEFAULT_DAYS), c.req.query());
    if (!query) return badAddress(c, problem);
    const open = query.repository ? [] : await campaigns.list({ limit: MOST_BUDGETS, open: true });
    return c.html(spendingPage(await spending(query), query, open));
  });

  // With `after`, this is also what the script polls, so a live page and a reloaded one cannot differ.
  app.get('/runs/:id', async (c) => {
    const { query, problem } = parseQuery(eventsQuery, c.req.query());
    if (!query) return badAddress(c, problem);
    // The run comes first: if it is over, the events that are read after it are all there will be.
    const run = await runs.get(c.req.param('id'));
    if (!run) return missing(c);
    const named = (name: string) => ACTIONS.find((action) => action === c.req.query(name));
    const batch = await readEventBatch(runs, run.id, query.after);
    return c.html(runPage(run, batch, { asked: named('asked'), refused: named('refused') }));
  });

  app.get('/runs/:id/diff', async (c) => {
    const run = await runs.get(c.req.param('id'));
    return run ? c.text(run.diff ?? '') : missing(c);
  });

  app.get('/runs/:id/setup-log', async (c) => {
    const log = await runs.setupLog(c.req.param('id'));
    return log === undefined ? missing(c) : c.text(log);
  });

  app.get('/runs/:id/file', async (c) => {
    const name = c.req.query('name') ?? '';
    const parts = await runs.file(c.req.param('id'), name);
    if (!parts) return missing(c);
    const fileName = (name.split('/').at(-1) ?? '').replace(/[^\w.-]/g, '_');
    return c.body(ReadableStream.from(parts), 200, {
      'Content-Type': 'application/octet-stream',
      'Content-Disposition': `attachment; filename="${fileName}"`,
    });
  });

  for (const action of ACTIONS) {
    app.post(`/runs/:id/${action}`, async (c) => {
      const acted = await runs.act(c.req.param('id'), action);
      if (!acted) return missing(c);
      return c.redirect(`${runPath(acted.id)}?${acted.result === 'refused' ? 'refused' : 'asked'}=${action}`, 303);
    });
  }

  app.get('/runs/*', missing);
  return app;
}
