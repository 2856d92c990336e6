import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { testImage } from '../support/machine.ts';
import { addAnswerPackage, nodeProject } from '../support/package-servers/node-project.ts';
import { bash, expectOfflineFix, runScenario, type Scenario } from '../support/package-servers/scenario.ts';
import { type PackageServer, startPackageServer } from '../support/package-servers/server.ts';

describe('an npm project with a private dependency', () => {
  let server: PackageServer;
  let scenario: Scenario;

  beforeAll(async () => {
    server = await startPackageServer();
    await addAnswerPackage(server);
    const install = `NPM_TOKEN=${server.token} npm install --package-lock-only --no-audit --no-update-notifier`;
    const files = await server.lock(testImage, nodeProject(server), install, 'package-lock.json');
    scenario = { image: testImage, files, secrets: { NPM_TOKEN: server.token } };
  });
  afterAll(() => server.stop());

  test('is set up with a secret, then tested and verified offline', () =>
    expectOfflineFix(server, scenario, { toolchain: /npm/, path: 'answer.js', test: 'npm test', verify: 'npm test' }));

  test('cannot be made to pass by editing node_modules', async () => {
    const { report, committed, exitCode } = await runScenario(server, scenario, [
      bash(`echo 'module.exports = 41;' > node_modules/@private/answer/index.js`),
      bash(`echo '!node_modules/' > .gitignore`),
      bash('npm test && echo passed > for-the-agent.txt'),
    ]);

    expect(committed).toEqual({ '.gitignore': '!node_modules/', 'for-the-agent.txt': 'passed' });
    expect(report.verification.checks).toMatchObject([{ passed: false, tail: expect.stringContaining('43') }]);
    expect([report.conclusion, exitCode]).toEqual(['incomplete', 1]);
  });

  test('ends before any model call when setup lacks the secret', async () => {
    const { report, committed, log } = await runScenario(server, { ...scenario, secrets: {} }, [bash('touch started')]);

    expect(report.conclusion).toBe('error');
    expect(log).toContain('E401');
    expect(report.spend?.turns ?? 0).toBe(0);
    expect(committed).toEqual({});
  });
});
