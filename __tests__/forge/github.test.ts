import { afterAll, beforeEach, describe, expect, test } from '@jest/globals';
import { createMasker } from '../../src/core/secrets.ts';
import { forgeAddresses } from '../../src/forge/github/addresses.ts';
import type { ForgeOptions } from '../../src/forge/github/client.ts';
import { createForge } from '../../src/forge/github/forge.ts';
import { startGitHub } from '../support/github-server.ts';

const github = await startGitHub();
afterAll(() => github.close());
beforeEach(() => {
  github.faults.length = github.state.comments.length = 0;
});

function client(options: Partial<ForgeOptions> = {}) {
  const waits: number[] = [];
  const sleep = async (milliseconds: number) => void waits.push(milliseconds);
  const forge = createForge({
    ...github,
    repository: github.fullName,
    masker: createMasker(),
    sleep,
    backoffMs: 0,
    ...options,
  });
  const request = { key: 'label', thread: { kind: 'issue', number: 1 }, title: '', body: '', at: 0 } as const;
  const comment = () => forge.postReply(request, 'x');
  return { forge, waits, comment };
}

describe('a rate limit is waited out', () => {
  test.each([
    [403, { 'retry-after': '7' }, 'Slow down', 7000],
    [429, { 'retry-after': '2' }, 'Slow down', 2000],
    [403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' }, 'API rate limit exceeded', 0],
    [403, {}, 'You have exceeded a secondary rate limit', 60_000],
  ])('%d with %j', async (status, headers, message, wait) => {
    const { waits, comment } = client();
    github.fail({ match: /comments/, status, headers, body: { message } });
    await comment();
    expect([waits, github.state.comments.length]).toEqual([[wait], 1]);
  });

  test('unless it is long, or no rate limit at all', async () => {
    const { waits, comment } = client();
    github.fail({ match: /comments/, status: 429, headers: { 'retry-after': '3600' } });
    github.fail({ match: /comments/, status: 403 });
    await expect(comment()).rejects.toThrow(/429.*ends in about 60 min/);
    await expect(comment()).rejects.toThrow(/403.*issues: write/);
    expect(waits).toEqual([]);
  });

  test('or the work is cancelled', async () => {
    const { forge } = client({ sleep: undefined });
    github.fail({ match: /branches/, status: 429, headers: { 'retry-after': '200' } });
    await expect(forge.until(AbortSignal.timeout(100)).isProtected('main')).rejects.toThrow(/abort/i);
  });
});

test('a failed read is repeated, and a failed write is not', async () => {
  const { forge, comment } = client();
  github.fail({ match: /branches/, drop: true, times: 2 });
  expect(await forge.isProtected('main')).toBe(false);
  github.fail({ match: /comments/, when: 'after' });
  await expect(comment()).rejects.toMatchObject({ failure: 'uncertain' });
  expect(github.state.comments).toHaveLength(1);
});

test('a token is minted for each request, and becomes a known secret', async () => {
  const masker = createMasker();
  const minted = ['first-token', 'second-token'];
  for (const token of minted) github.tokens.set(token, 'write');
  const { comment } = client({ masker, token: async () => minted.shift() ?? '' });
  await comment();
  github.tokens.delete('first-token');
  await comment();
  expect(masker.maskSecrets('first-token second-token')).toBe('*** ***');
});

test.each([
  [{}, 'https://api.github.com', 'https://github.com'],
  [{ GITHUB_SERVER_URL: 'https://ghe.test/' }, 'https://ghe.test/api/v3', 'https://ghe.test'],
  [{ GITHUB_SERVER_URL: 'https://acme.ghe.com' }, 'https://api.acme.ghe.com', 'https://acme.ghe.com'],
  [{ GITHUB_API_URL: 'https://api.acme.ghe.com' }, 'https://api.acme.ghe.com', 'https://acme.ghe.com'],
  [{ GITHUB_API_URL: 'https://api.corp.test/api/v3' }, 'https://api.corp.test/api/v3', 'https://api.corp.test'],
  [{ GITHUB_API_URL: 'https://gitea.test/api/v1' }, 'https://gitea.test/api/v1', 'https://gitea.test'],
])('the addresses for %j', (env, apiUrl, serverUrl) => {
  expect(forgeAddresses(env)).toEqual({ apiUrl, serverUrl });
});

test.each(['widgets', 'acme/..', 'acme/widgets/pulls', '../x'])('%s is no repository', (repository) => {
  expect(() => client({ repository })).toThrow('OWNER/NAME');
});
