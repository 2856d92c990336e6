import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterAll } from '@jest/globals';
import { serveGit } from '../support/github-server/smart-http.ts';

export const TOKEN = 'the-token-of-this-run';
export const BASIC = Buffer.from(`x-access-token:${TOKEN}`).toString('base64');

const closers: (() => void)[] = [];
afterAll(() => closers.forEach((close) => close()));

/** Several repositories on one loopback forge, by `owner/name`. Only those of the owner `public` need no token. */
export async function serveRepositories(checkouts: Record<string, string>) {
  const requests: { name: string; authorized: boolean }[] = [];
  const redirects = new Map<string, string>();
  const server = createServer((request, response) => {
    const { method = 'GET', headers, url = '' } = request;
    const { pathname: path, searchParams: query } = new URL(url, 'http://127.0.0.1');
    const name = /^\/(.+?)\.git\//.exec(path)?.[1] ?? '';
    const authorized = headers.authorization === `Basic ${BASIC}`;
    const [checkout, elsewhere] = [checkouts[name], redirects.get(name)];
    requests.push({ name, authorized });
    if (elsewhere) return void response.writeHead(302, { location: `${elsewhere}${url}` }).end();
    if (!checkout || !(authorized || name.startsWith('public/'))) return void response.writeHead(404).end();
    void buffer(request)
      .then((raw) =>
        serveGit(join(checkout, '.git'), { method, path, line: '', query, headers, body: {}, raw, params: {} }),
      )
      .then((reply) => response.writeHead(reply.status ?? 200, reply.headers).end(reply.body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  closers.push(() => server.close());
  const host = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const remote = (name: string) => ({ url: `${host}/${name}.git`, token: async () => TOKEN });
  return { host, requests, redirects, remote };
}
