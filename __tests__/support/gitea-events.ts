import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Gitea } from './gitea.ts';
import type { Json } from './github-server.ts';

/** Collects the webhooks that a real Gitea sends for one repository. */
export async function listenTo(gitea: Gitea, fullName: string) {
  const received: { name: string; payload: Json }[] = [];
  const server = createServer((request, response) => {
    void json(request).then((payload) => {
      received.push({ name: String(request.headers['x-github-event']), payload });
      response.end();
    });
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  await gitea.api('POST', `/repos/${fullName}/hooks`, {
    type: 'gitea',
    active: true,
    events: ['issue_label', 'issue_comment', 'pull_request_comment', 'pull_request_review', 'status'],
    config: { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, content_type: 'json' },
  });
  return {
    /** Makes an API call, and gives the first webhook after it whose payload matches. */
    async after(call: Promise<unknown>, matches: (payload: Json) => boolean) {
      await call;
      for (;;) {
        const index = received.findIndex(({ payload }) => matches(payload));
        const [event] = index === -1 ? [] : received.splice(index, 1);
        if (event) return event;
        await sleep(20);
      }
    },
    close: () => server.close().closeAllConnections(),
  };
}
