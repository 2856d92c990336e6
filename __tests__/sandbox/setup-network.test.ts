import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { jobAdvice } from '../../src/sandbox/job-advice.ts';
import { proxiesForContainer } from '../../src/sandbox/setup-network.ts';
import { startCompanyNetwork } from '../support/company-network.ts';
import { temporaryFolder } from '../support/repository.ts';
import { bash, runScenario } from '../support/run-rig.ts';

test("setup gets the host's proxy and authorities. The agent and the checks get neither, nor a file with the password", async () => {
  const folder = temporaryFolder();
  const network = await startCompanyNetwork(folder, { 'registry.test': '' });
  await network.close();
  const { authority } = network;
  const withKey = join(folder, 'both.pem');
  writeFileSync(withKey, readFileSync(authority, 'utf8') + readFileSync(join(folder, 'ca.key'), 'utf8'));
  const line = readFileSync(authority, 'utf8').split('\n')[1];
  const name = `vibe-test-${crypto.randomUUID().slice(0, 8)}`;
  await execa('podman', ['network', 'create', '--internal', name]);
  const look = 'echo "[$https_proxy$NO_PROXY$SSL_CERT_FILE]"';
  try {
    const { outcome, results } = await runScenario({
      env: { HTTPS_PROXY: 'me:7c1e9b3f5a20@proxy.test:3128', no_proxy: 'corp.test', NODE_EXTRA_CA_CERTS: withKey },
      settings: {
        'setup-network': name,
        setup: [
          'test "$https_proxy $NO_PROXY" = "http://me:$(printf 7c1e9b)3f5a20@proxy.test:3128 corp.test"',
          `grep -qF '${line}' "$PIP_CERT"`,
          'test "$(grep -c BEGIN "$SSL_CERT_FILE")" -gt 50',
          'test "$(grep -c PRIVATE "$SSL_CERT_FILE")" = 0',
          'echo "$https_proxy" > ~/.npmrc',
        ].join('\n'),
        verify: `test "$(${look})" = '[]'`,
      },
      steps: [bash(`${look}; ls ~/.npmrc /vibe/certificates.pem; touch new`)],
    });
    expect(outcome).toMatchObject({ conclusion: 'success' });
    expect(results[0]?.content).toMatch(/^\[\]\n(.*No such file.*\n){2}/);
  } finally {
    await execa('podman', ['network', 'rm', name]);
  }
});

test("a proxy in the operator's variables replaces the host's, and one on loopback is left out with a warning", () => {
  const said: unknown[] = [];
  const given = (https_proxy: string, own = {}) =>
    proxiesForContainer({ https_proxy }, own, (event) => said.push(event));
  expect([given('proxy.test', { HTTP_PROXY: '' }), said]).toEqual([{}, []]);
  expect(given('127.0.0.1:3128')).toEqual({});
  expect(said).toMatchObject([{ text: expect.stringContaining('loopback') }]);
});

test('a job in a container gets advice of its own', () => {
  expect(jobAdvice({ GITHUB_WORKSPACE: '/__w/widgets/widgets' })).toContain('Remove `container:`');
  expect(jobAdvice({ GITHUB_WORKSPACE: '/home/runner/work/widgets/widgets' })).toBeUndefined();
});
