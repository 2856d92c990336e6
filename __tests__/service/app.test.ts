import { createVerify, generateKeyPairSync } from 'node:crypto';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { type Credentials, findCredentials } from '../../src/forge/github/app.ts';
import { type Call, type GitHubServer, paged, startGitHub } from '../support/github-server.ts';

const { publicKey, privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
const pem = privateKey.export({ type: 'pkcs1', format: 'pem' }).toString();
const hoursAgo = (hours: number) => new Date(Date.now() - hours * 3_600_000).toISOString();

let github: GitHubServer;
let credentials: Credentials;
beforeEach(async () => {
  github = await startGitHub();
  const env = { ...github.env, VIBE_APP_ID: '42', VIBE_APP_PRIVATE_KEY: pem.replaceAll('\n', '\\n') };
  credentials = findCredentials(env, undefined) as Credentials;
});
afterEach(() => github.close());

function isSignedByApp({ headers }: Call): boolean {
  const [head, claims, signature = ''] = String(headers.authorization)
    .replace(/^bearer /i, '')
    .split('.');
  return createVerify('RSA-SHA256').update(`${head}.${claims}`).verify(publicKey, signature, 'base64url');
}

test('tokens open one repository, are minted when first needed, and again when stale', async () => {
  const asked: unknown[] = [];
  let expiresAt = hoursAgo(-1);
  github.route('GET /repos/acme/widgets/installation', () => ({ body: { id: 7 } }));
  github.route('POST /app/installations/7/access_tokens', (call) => {
    if (!isSignedByApp(call)) return { status: 401 };
    return { status: 201, body: { token: `minted-${asked.push(call.body)}`, expires_at: expiresAt } };
  });
  // Installation 6 is gone, as after the App was installed anew.
  const tokens = credentials.tokensFor({ repository: 'acme/widgets', installation: 6 });
  expect(github.calls).toEqual([]);
  expect(await Promise.all([tokens.get(), tokens.get()])).toEqual(['minted-1', 'minted-1']);
  expiresAt = hoursAgo(0);
  tokens.forget();
  expect([await tokens.get(), await tokens.get()]).toEqual(['minted-2', 'minted-3']);
  expect(asked).toEqual(Array.from({ length: 3 }, () => ({ repositories: ['widgets'] })));
  await expect(credentials.tokensFor({ repository: 'acme/other' }).get()).rejects.toThrow('App is installed on it');
});

test('asks again for each delivery that never got through, oldest first, past one that is refused', async () => {
  const sent = (id: number, guid: string, status_code: number, hours = 1) => ({
    id,
    guid,
    status_code,
    delivered_at: hoursAgo(hours),
  });
  const fine = Array.from({ length: 120 }, (_, index) => sent(1000 + index, `fine-${index}`, 204));
  const older = [
    sent(5, 'mended', 502),
    sent(4, 'twice', 0),
    sent(3, 'huge', 413),
    sent(2, 'once', 503),
    sent(9, 'expiring', 0, 71),
    sent(1, 'old', 0, 80),
  ];
  const asked: unknown[] = [];
  github.route('GET /app/hook/deliveries', (call) =>
    paged(call, [sent(7, 'mended', 202), sent(6, 'twice', 0), ...fine, ...older]),
  );
  github.route('POST /app/hook/deliveries/:id/attempts', (call) => {
    asked.push(call.params.id);
    if (call.params.id === '9') return { status: 422, body: {} };
    return { status: isSignedByApp(call) ? 202 : 401, body: {} };
  });
  expect(await credentials.redeliver?.(new AbortController().signal)).toBe(2);
  expect(asked).toEqual(['9', '2', '4']);
});

test('half an App, or a key that is none, is refused', () => {
  expect(() => findCredentials({ VIBE_APP_ID: '42', GITHUB_TOKEN: 'token' }, undefined)).toThrow('needs both');
  expect(() => findCredentials({ VIBE_APP_ID: '42', VIBE_APP_PRIVATE_KEY: 'key.pem' }, undefined)).toThrow(
    'not a private key',
  );
});
