import { type Handler, type Json, NOT_FOUND, paged } from './routes.ts';

interface Server {
  readonly serverUrl: string;
  readonly fullName: string;
  readonly route: (pattern: string, handler: Handler) => void;
}

/** Gives the loopback GitHub check runs, their logs and commit statuses. Both lists come in pages. */
export function addChecks({ serverUrl, fullName, route }: Server) {
  const [runs, statuses]: [Json[], Json[]] = [[], []];
  const list =
    (items: Json[], name: string): Handler =>
    (call) => {
      const own = items.filter(({ head_sha }) => head_sha === call.params.ref);
      const page = paged(call, own);
      return { ...page, body: { total_count: own.length, [name]: page.body } };
    };
  route('GET /repos/:owner/:repo/commits/:ref/check-runs', list(runs, 'check_runs'));
  route('GET /repos/:owner/:repo/commits/:ref/status', list(statuses, 'statuses'));
  route('GET /repos/:owner/:repo/actions/jobs/:id/logs', ({ params }) => {
    const log = runs.find(({ id }) => id === Number(params.id))?.log;
    return log === undefined ? NOT_FOUND : { body: log.replace(/^/gm, '2027-01-01T00:00:00.0000000Z ') };
  });
  return {
    /** A job of the workflow run `run`. A `conclusion` of `null` means that it is still running. */
    job(head_sha: string, name: string, conclusion: string | null, { log = '', run = 900 } = {}): Json {
      const id = 7000 + runs.length;
      const html_url = `${serverUrl}/${fullName}/actions/runs/${run}/job/${id}`;
      runs.push({ id, head_sha, name, conclusion, log, html_url, app: { slug: 'github-actions' } });
      return runs.at(-1);
    },
    status: (head_sha: string, context: string, state: string, description = '') =>
      void statuses.push({ head_sha, context, state, description }),
  };
}
