// Many repositories of the loopback GitHub behind one address, and an App that is installed on them.
import { createVerify, generateKeyPairSync, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, request as send } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { startEventSource } from './event-rig.ts';
import { BOT, type Json, type Reply } from './github-server.ts';

const INSTALLATION = 9;
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } };

export type Organisation = Awaited<ReturnType<typeof startOrganisation>>;
export type Member = Awaited<ReturnType<Organisation['add']>>;

export async function startOrganisation() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const serverUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const token = `test${randomBytes(16).toString('hex')}`;
  const members = new Map<string, Awaited<ReturnType<typeof startEventSource>>>();
  let keys: ReturnType<typeof newKeys> | undefined;
  const app = {
    installedOn: new Set<string>(),
    tokenSeconds: 3600,
    /** Each opens only the repositories that it was asked for, and only until `expiresAt`. */
    minted: [] as { token: string; repositories: string[]; expiresAt: number }[],
  };

  async function add(name: string, files?: Record<string, string>) {
    const fullName = `acme/${name}`;
    const github = await startEventSource({ fullName, ...(files && { files }) });
    const id = members.set(fullName.toLowerCase(), github).size;
    github.state.serverUrl = serverUrl;
    github.tokens.set(token, 'write');
    github.route('GET /repos/:owner/:repo', () => ({ body: { id, default_branch: 'main' } }));
    app.installedOn.add(name);
    const repository = { id, full_name: fullName, default_branch: 'main' };
    const own = ({ name: event, payload }: { name: string; payload: Json }) => ({
      name: event,
      payload: { ...payload, repository, installation: { id: INSTALLATION } },
    });
    /** A writer labels a new issue, or the given one. */
    const request = (issue: Json = github.addIssue({ title: 'Add a file' }), ago = 0) =>
      own(github.labelled(issue, { ago }));
    return { ...github, own, request };
  }

  async function asApp(line: string, incoming: IncomingMessage): Promise<Reply> {
    const [head, claims = '', signature = ''] = String(incoming.headers.authorization)
      .replace(/^bearer /i, '')
      .split('.');
    const isSigned =
      keys && createVerify('RSA-SHA256').update(`${head}.${claims}`).verify(keys.publicKey, signature, 'base64url');
    if (!isSigned) return { status: 401, body: { message: 'A JSON web token could not be decoded' } };
    if (line === 'GET /app') return { body: { slug: BOT.login.replace('[bot]', '') } };
    if (line === 'GET /app/hook/deliveries') return { body: [] };
    const asked = /^GET \/repos\/acme\/(.+)\/installation$/.exec(line)?.[1];
    if (asked) return app.installedOn.has(asked) ? { body: { id: INSTALLATION } } : NOT_FOUND;
    if (line !== `POST /app/installations/${INSTALLATION}/access_tokens`) return NOT_FOUND;
    const { repositories = [...app.installedOn] } = (await json(incoming)) as { repositories?: string[] };
    if (repositories.some((name) => !app.installedOn.has(name)))
      return { status: 422, body: { message: 'A repository is not accessible to the installation' } };
    const minted = {
      token: `ghs_${randomBytes(18).toString('hex')}`,
      repositories,
      expiresAt: Date.now() + app.tokenSeconds * 1000,
    };
    app.minted.push(minted);
    return { status: 201, body: { token: minted.token, expires_at: new Date(minted.expiresAt).toISOString() } };
  }

  server.on('request', (incoming, response) => {
    const path = new URL(incoming.url ?? '/', serverUrl).pathname.replace(/^\/api\/v3/, '');
    const answer = ({ status = 200, body }: Reply) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    if (/^\/app\b|\/installation$/.test(path)) return void asApp(`${incoming.method} ${path}`, incoming).then(answer);
    const name = /^(?:\/repos)?\/acme\/([^/]+?)(?:\.git)?(?:\/|$)/.exec(path)?.[1] ?? '';
    const member = members.get(`acme/${name}`.toLowerCase());
    if (!member) return void answer(NOT_FOUND);
    for (const { token: each, repositories, expiresAt } of app.minted) {
      if (repositories.includes(name) && app.installedOn.has(name) && Date.now() < expiresAt)
        member.tokens.set(each, 'write');
      else member.tokens.delete(each);
    }
    const { method, headers } = incoming;
    const forwarded = send(member.serverUrl + incoming.url, { method, headers, agent: false }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    incoming.pipe(forwarded.on('error', () => response.destroy()));
  });

  return {
    serverUrl,
    app,
    add,
    env: { GITHUB_API_URL: `${serverUrl}/api/v3`, GITHUB_SERVER_URL: serverUrl, GITHUB_TOKEN: token },
    appEnv: () => ({ GITHUB_TOKEN: '', VIBE_APP_ID: '1', VIBE_APP_PRIVATE_KEY: (keys ??= newKeys()).privateKey }),
    /** Takes the repository out of the installation, and gives GitHub's event for that. */
    uninstall(name: string) {
      app.installedOn.delete(name);
      const removed = { id: [...members.keys()].indexOf(`acme/${name}`) + 1, full_name: `acme/${name}` };
      const payload = { action: 'removed', installation: { id: INSTALLATION }, repositories_removed: [removed] };
      return { name: 'installation_repositories', payload };
    },
    async close(): Promise<void> {
      server.closeAllConnections();
      await Promise.all([
        new Promise((resolve) => server.close(resolve)),
        ...Array.from(members.values(), (each) => each.close()),
      ]);
    },
  };
}

function newKeys() {
  return generateKeyPairSync('rsa', {
    modulusLength: 2048,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs1', format: 'pem' },
  });
}
