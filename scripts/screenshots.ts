// Renews the README's picture: the built Action turns a labelled issue on a real Gitea into a pull request, and
// Chromium photographs it. Only the model is scripted.
// Usage: bash scripts/with-tools.sh test node scripts/screenshots.ts
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { chromium } from 'playwright-core';
import { prepareJob } from '../__tests__/support/action-rig.ts';
import { plays, startScriptedModel, write } from '../__tests__/support/event-rig.ts';
import { type Gitea, startGitea } from '../__tests__/support/gitea.ts';
import { projectRoot, testImage } from '../__tests__/support/machine.ts';

const cart = (total: string) => `exports.total = (prices) => ${total};\n`;
const tests = (...cases: [name: string, prices: number[], total: number][]) =>
  [
    "const assert = require('node:assert');",
    "const { test } = require('node:test');",
    "const { total } = require('../cart.js');",
    ...cases.map(
      ([name, prices, total]) => `test('${name}', () => assert.equal(total([${prices.join()}]), ${total}));`,
    ),
    '',
  ].join('\n');
const OLD_TESTS: Parameters<typeof tests> = [
  ['an empty cart costs nothing', [], 0],
  ['prices add up', [2, 3], 5],
];
const FILES = {
  'package.json': JSON.stringify({ name: 'shop', scripts: { test: 'node --test' } }),
  'cart.js': cart('prices.reduce((sum, price) => sum + price, 0)'),
  'test/cart.test.js': tests(...OLD_TESTS),
};
const FIX = plays(
  () => [
    write('cart.js', cart('prices.reduce((cents, price) => cents + Math.round(price * 100), 0) / 100')),
    write('test/cart.test.js', tests(...OLD_TESTS, ['three items at 0.10 cost 0.30', [0.1, 0.1, 0.1], 0.3])),
  ],
  '`total` added prices as floating-point numbers, so small errors built up. It now adds whole cents.',
);

/** Resolves to the pull request's address. */
async function openPullRequest(gitea: Gitea, baseUrl: string, apiKey: string, folder: string): Promise<string> {
  const { fullName } = await gitea.createRepository({ name: 'shop', files: FILES });
  const issue = await gitea.api('POST', `/repos/${fullName}/issues`, {
    title: 'Round prices to whole cents',
    body: 'Three items at 0.10 cost 0.30000000000000004.',
  });
  const repository = await gitea.api('GET', `/repos/${fullName}`);
  const sender = { login: issue.user.login, type: 'User' };
  const job = await prepareJob(projectRoot, folder, {
    event: { name: 'issues', payload: { action: 'labeled', label: { name: 'vibe' }, issue, repository, sender } },
    inputs: { 'github-token': gitea.token, 'api-key': apiKey, 'base-url': baseUrl, engine: 'podman', image: testImage },
    env: { GITHUB_API_URL: gitea.apiUrl, GITHUB_SERVER_URL: gitea.serverUrl, GITHUB_REPOSITORY: fullName },
  });
  const { log, outputs } = await job.main();
  if (outputs.conclusion !== 'success') throw new Error(log);
  return `${gitea.serverUrl}/${fullName}/pulls/${outputs['pull-request-number']}`;
}

const executablePath = process.env.CHROMIUM ?? (await execa('which', ['chromium'])).stdout;
await using started = new AsyncDisposableStack();
const folder = started.adopt(await mkdtemp(join(tmpdir(), 'vibe-picture-')), (made) => rm(made, { recursive: true }));
const browser = started.adopt(await chromium.launch({ executablePath }), (each) => each.close());
const gitea = started.adopt(await startGitea(), (each) => each.stop());
const model = started.adopt(await startScriptedModel(FIX), (each) => each.close());
const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
await page.goto(await openPullRequest(gitea, model.baseUrl, model.apiKey, folder));
const path = join(projectRoot, 'docs/images/pull-request.png');
await page.locator('.timeline-item.comment > .content', { hasText: 'Config guard' }).screenshot({ path });
console.log(path);
