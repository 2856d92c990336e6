// The built Action on a runner whose forge and model can be reached only through a proxy.
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { buildAction } from '../../scripts/bundle-action.ts';
import { prepareJob } from '../support/action-rig.ts';
import { PROXY_PASSWORD, startCompanyNetwork } from '../support/company-network.ts';
import { startEventSource, startScriptedModel } from '../support/event-rig.ts';
import { bootstrapped, testImage } from '../support/machine.ts';

let folder: string;
let github: Awaited<ReturnType<typeof startEventSource>>;
let model: Awaited<ReturnType<typeof startScriptedModel>>;
let network: Awaited<ReturnType<typeof startCompanyNetwork>>;
beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), 'vibe-company-'));
  [github, model] = await Promise.all([
    startEventSource(),
    startScriptedModel(({ results }) =>
      results.length > 0
        ? { text: 'Done.' }
        : { tool_calls: [{ name: 'bash', input: { command: 'env > seen.txt; ls /vibe >> seen.txt' } }] },
    ),
    buildAction(join(folder, 'action')),
  ]);
  network = await startCompanyNetwork(folder, {
    'forge.localhost': github.serverUrl,
    'model.localhost': model.baseUrl,
  });
});
afterAll(async () => {
  await Promise.all([github.close(), model.close(), network.close()]);
  await rm(folder, { recursive: true, force: true });
});

async function label(env: Record<string, string>, { node = 'node', scheme = 'https' } = {}) {
  const issue = github.addIssue();
  const inputs = {
    'github-token': github.token,
    'api-key': model.apiKey,
    'base-url': `${scheme}://model.localhost:1024`,
    'allowed-commands': 'auto, env',
    engine: 'podman',
    image: testImage,
  };
  const forge = { GITHUB_SERVER_URL: `${scheme}://forge.localhost:1024`, GITHUB_REPOSITORY: github.fullName };
  const step = await prepareJob(join(folder, 'action'), folder, {
    event: github.labelled(issue),
    inputs,
    env: { ...forge, ...env },
    node,
  });
  network.seen.length = 0;
  return { ...(await step.main()), branch: `vibe/issue-${issue.number}` };
}

test('on Node 24, variables name the proxy and the authority, and the agent gets neither', async () => {
  const { outputs, log, branch } = await label({
    https_proxy: network.proxyUrl,
    no_proxy: 'example.test',
    NODE_EXTRA_CA_CERTS: network.authority,
    GIT_SSL_CAINFO: network.authority,
  });
  expect(outputs).toMatchObject({ conclusion: 'success', 'pull-request-operation': 'created' });
  expect(new Set(network.seen)).toEqual(new Set(['CONNECT forge.localhost:1024', 'CONNECT model.localhost:1024']));
  expect(github.repository.read(branch, 'seen.txt')).toMatch(/^PATH=/m);
  expect(github.repository.read(branch, 'seen.txt')).not.toMatch(/proxy=.|cert|CAINFO/i);
  expect(log.replace(/^::add-mask::.*/gm, '')).not.toContain(PROXY_PASSWORD);
  const transcript = await readFile(join(outputs['output-dir'], 'transcript.jsonl'), 'utf8');
  expect(transcript).not.toContain(network.address);
});

test("on Node 20, git takes its proxy and authority from the user's own configuration, and no other key", async () => {
  const config = `[http "https://forge.localhost:1024"]\nproxy = ${network.proxyUrl}\nsslCAInfo = ~/ca.pem\nextraHeader = X-Mine: 1\n`;
  await writeFile(join(folder, '.gitconfig'), config.replace('~', folder));
  const env = { GIT_CONFIG_GLOBAL: join(folder, '.gitconfig'), NODE_EXTRA_CA_CERTS: network.authority };
  const { outputs } = await label(
    { ...env, HTTPS_PROXY: network.proxyUrl.replace('http://', '') },
    { node: bootstrapped('VIBE_NODE20') },
  );
  expect(outputs).toMatchObject({ conclusion: 'success', 'pull-request-operation': 'created' });
  expect(github.calls.filter(({ headers }) => headers['x-mine'])).toEqual([]);
});

test('plain HTTP goes to the proxy as requests, and opens no tunnel', async () => {
  const { outputs } = await label({ http_proxy: network.proxyUrl }, { scheme: 'http' });
  expect(outputs.conclusion).toBe('success');
  expect(network.seen).toContain('POST http://model.localhost:1024/v1/messages');
  expect(network.seen.filter((line) => line.startsWith('CONNECT'))).toEqual([]);
});

test.each([
  ['Node does not trust the authority', () => ({ https_proxy: network.proxyUrl }), /not trusted.*NODE_EXTRA_CA_CERTS/],
  [
    'git does not',
    () => ({ https_proxy: network.proxyUrl, NODE_EXTRA_CA_CERTS: network.authority }),
    /not trusted.*GIT_SSL_CAINFO/,
  ],
  ['the proxy wants a password', () => ({ https_proxy: network.address }), /password in https_proxy/],
])('where %s, the message names the variable', async (_, env, cure) => {
  const { outputs } = await label(env());
  expect(outputs).toMatchObject({ conclusion: 'error', 'final-message': expect.stringMatching(cure) });
});
