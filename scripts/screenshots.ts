// Publishes sample Proposals to a real Gitea and photographs the pages in Chromium.
// Usage: bash scripts/with-tools.sh test node scripts/screenshots.ts [FOLDER]
// It renews the README's picture. With FOLDER, it also saves the incomplete and the blocked example there.
import { join } from 'node:path';
import { execa } from 'execa';
import { chromium } from 'playwright-core';
import { startGitea } from '../__tests__/support/gitea.ts';
import { giteaProject } from '../__tests__/support/gitea-project.ts';
import { projectRoot } from '../__tests__/support/machine.ts';
import { publishTo } from '../__tests__/support/proposals.ts';
import { amend, blockedReport, check, incompleteReport, sampleReport } from '../__tests__/support/reports.ts';

const [folder] = process.argv.slice(2);
const denials = [
  {
    tool: 'bash',
    input: 'curl https://example.com/cents.js',
    rule: 'allowlist',
    reason: '`curl` is not an allowed program.',
  },
];
const file = 'test/cart.test.js';
const counts = { runners: ['node:test'], failed: 0, skipped: 0, missing: 0, failures: [], onlyTestsFail: false };
const proven = amend(sampleReport(), 'verification', {
  checks: [check({ tests: { ...counts, passed: 214 } })],
  proof: { testsChanged: true, total: 1, tests: [{ name: 'total > sums three items at 0.10', file, by: 'assertion' }] },
});
const examples = [
  { report: amend(proven, 'sandbox', { denials }), path: join(projectRoot, 'docs/images/pull-request.png') },
  ...(folder
    ? [
        { report: incompleteReport(), path: join(folder, 'incomplete.png') },
        { report: blockedReport(), path: join(folder, 'blocked.png') },
      ]
    : []),
];

const executablePath = process.env.CHROMIUM ?? (await execa('which', ['chromium'])).stdout;
const browser = await chromium.launch({ executablePath });
const gitea = await startGitea();
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  for (const [index, { report, path }] of examples.entries()) {
    const { server, sha, api, propose, remove } = await giteaProject(gitea, `shop-${index}`);
    const { dir } = await propose({ base: sha, report });
    const reply = (body: string) => api('POST', '/issues/1/comments', { body });
    const { pullRequest } = await publishTo(server, dir, { reply }).finally(remove);
    await page.goto(pullRequest?.url ?? `${server.serverUrl}/${server.fullName}/issues/1`);
    await page.locator('.timeline-item.comment > .content', { hasText: 'Config guard' }).screenshot({ path });
    console.log(path);
  }
} finally {
  await browser.close();
  await gitea.stop();
}
