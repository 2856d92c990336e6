import { type Context, Hono } from 'hono';
import type { Runs } from '../../runs.ts';
import { act, ACTIONS, NO_SUCH_RUN, REFUSED } from '../actions.ts';
import { eventsQuery, listQuery, pageOfRuns, parseQuery } from '../queries.ts';
import { problemPage } from './layout.ts';
import { listPage } from './list.ts';
import { runPath } from './parts.ts';
import { runPage } from './run.ts';
import { readEventBatch } from './timeline.ts';

const missing = (c: Context) => c.html(problemPage('No such run', NO_SUCH_RUN), 404);
const badAddress = (c: Context, problem: string) => c.html(problemPage('This address is not right', problem), 400);

export function pageRoutes(runs: Runs): Hono {
  const app = new Hono();

  app.get('/', async (c) => {
    const { query, problem } = parseQuery(listQuery, c.req.query());
    return query ? c.html(listPage(await pageOfRuns(runs, query), query)) : badAddress(c, problem);
  });

  // With `after`, this is also what the script polls, so a live page and a reloaded one cannot differ.
  app.get('/runs/:id', async (c) => {
    const { query, problem } = parseQuery(eventsQuery, c.req.query());
    if (!query) return badAddress(c, problem);
    // The run comes first: if it is over, the events that are read after it are all there will be.
    const run = await runs.get(c.req.param('id'));
    if (!run) return missing(c);
    const asked = ACTIONS.find((action) => action === c.req.query('asked'));
    return c.html(runPage(run, await readEventBatch(runs, run.id, query.after), asked));
  });

  app.get('/runs/:id/diff', async (c) => {
    const run = await runs.get(c.req.param('id'));
    return run ? c.text(run.diff ?? '') : missing(c);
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
      const asked = c.req.param('id');
      const id = await act(runs, action, asked);
      if (id !== undefined) return c.redirect(`${runPath(id)}?asked=${action}`, 303);
      if (!(await runs.get(asked))) return missing(c);
      const back = { href: runPath(asked), label: 'Back to the run' };
      return c.html(problemPage('Nothing was changed', REFUSED[action], back), 409);
    });
  }

  app.get('/runs/*', missing);
  return app;
}
