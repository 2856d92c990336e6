import { expect, test } from '@jest/globals';
import { proxyFor } from '../../src/core/network/proxy.ts';
import { createMasker } from '../../src/core/secrets.ts';
import { secretsOf } from '../../src/core/settings/environment.ts';

const PROXY = 'http://proxy.test:3128/';
const routeOf = (url: string, env: Record<string, string>) => proxyFor(new URL(url), env)?.href ?? 'direct';

test.each([
  ['https://a.test', { HTTPS_PROXY: PROXY }, PROXY],
  ['https://a.test', { https_proxy: ' proxy.test:3128 ', HTTPS_PROXY: 'other.test' }, PROXY],
  ['https://a.test', { https_proxy: '', ALL_PROXY: PROXY }, PROXY],
  ['https://a.test', { http_proxy: PROXY }, 'direct'],
  ['http://a.test', { https_proxy: PROXY }, 'direct'],
  ['https://a.test', { all_proxy: 'socks5://proxy.test' }, 'direct'],
  ['http://localhost:8080', { http_proxy: PROXY }, 'direct'],
  ['http://[::1]', { http_proxy: PROXY }, 'direct'],
  ['http://127.0.0.1.a.test', { http_proxy: PROXY }, PROXY],
])('%s with %j goes %s', (url, env, route) => {
  expect(routeOf(url, env)).toBe(route);
});

test.each([
  ['*', ['a.test'], []],
  ['corp.test', ['corp.test', 'git.CORP.test', 'git.corp.test:8443'], ['evilcorp.test', 'corp.test.evil']],
  ['x.test, .Corp.test *.other.test,', ['git.corp.test', 'corp.test', 'a.other.test'], ['a.test']],
  ['corp.test:8443,a.test:443', ['corp.test:8443', 'a.test'], ['corp.test']],
  ['10.0.0.0/8,192.0.2.7,0.2.9,1.2.3.4/99', ['10.9.8.7', '192.0.2.7'], ['11.0.0.1', '192.0.2.9', '1.2.3.4']],
  ['fd00::/8,2001:db8::1,[2001:db8::2]:8443', ['[fd12::1]', '[2001:db8::1]', '[2001:db8::2]:8443'], ['[2001:db8::2]']],
])('no_proxy=%s', (list, direct, proxied) => {
  const routes = [...direct, ...proxied].map((host) =>
    routeOf(`https://${host}`, { https_proxy: PROXY, NO_PROXY: list }),
  );
  expect(routes).toEqual([...direct.map(() => 'direct'), ...proxied.map(() => PROXY)]);
});

test("a proxy's password is one of the run's secrets", () => {
  const masked = (env: Record<string, string>, text: string) => createMasker(secretsOf({}, env)).maskSecrets(text);
  expect(masked({ HTTPS_PROXY: 'me:p%40ss-7c1e9b@proxy.test' }, 'p@ss-7c1e9b at proxy.test')).toBe('*** at proxy.test');
  // A plain password, one that makes the address invalid, a token with no password, and the spelling that loses.
  for (const login of ['me:summer', 'me:7c1e/9b#x', 'x7c1e9b44d0']) {
    const env = { https_proxy: 'http://other.test', HTTPS_PROXY: `http://${login}@proxy.test:3128` };
    expect(masked(env, `proxy=${env.HTTPS_PROXY} in summer`)).toBe('proxy=http://***:3128 in summer');
  }
  expect(masked({ https_proxy: 'http://me:summer@proxy.test' }, `Basic ${btoa('me:summer')}`)).toBe('Basic ***');
  expect(secretsOf({}, { https_proxy: 'http://proxy.test:3128' })).toEqual([]);
});
