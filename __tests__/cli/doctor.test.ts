import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { doctorCommand } from '../../src/cli/doctor.ts';
import type { Layer } from '../../src/core/settings/layers.ts';
import { startCommandRig } from '../support/command-rig.ts';
import { type GitHubServer, startGitHub } from '../support/github-server.ts';
import { testImage } from '../support/machine.ts';

let rig: Awaited<ReturnType<typeof startCommandRig>>;
let github: GitHubServer;
beforeEach(async () => void ([rig, github] = await Promise.all([startCommandRig(), startGitHub()])));
afterEach(() => Promise.all([rig.close(), github.close()]));

const KEY = { ANTHROPIC_API_KEY: 'a-key-for-tests' };
const doctor = (layer: Layer, env: Record<string, string>, run = false) =>
  rig.call((context) => doctorCommand({ run }, { layers: [layer], warnings: [] }, context), env);
const problemsIn = (output: string) => output.split('\n').filter((line) => line.startsWith('✗'));

function allowPulls(allowed: boolean) {
  github.route('GET /repos/:owner/:repo/labels', () => ({ body: [{ name: 'Vibe' }] }));
  github.route('GET /repos/:owner/:repo/actions/permissions/workflow', () => ({
    body: { can_approve_pull_request_reviews: allowed },
  }));
}

test('a sound repository passes, setup and verify included, and nothing is written to the forge', async () => {
  await rig.commit({ '.vibe/config.toml': `image = "${testImage}"\nsetup = "echo 1 > made"\nverify = "test -f made"` });
  await rig.git('remote', 'add', 'origin', `${github.serverUrl}/${github.fullName}.git`);
  allowPulls(true);
  const env = { ...github.env, ...KEY, GITHUB_REPOSITORY: '' };
  const { status, output } = await doctor({ engine: 'podman', setupNetwork: 'none' }, env, true);
  expect([problemsIn(output), status]).toEqual([[], 0]);
  for (const line of [
    /✓ Engine +podman/,
    /✓ Image/,
    /Verify +test -f made +\(the setting verify\)/,
    /✓ Label/,
    /✓ Pull requests/,
    /✓ .*test -f made passes/,
    /! Token .*your CI/,
  ])
    expect(output).toMatch(line);
  expect(github.calls.filter(({ method }) => method !== 'GET')).toEqual([]);
});

test('one problem hides no other, and each has its cure', async () => {
  await rig.commit({ '.vibe/config.toml': 'max-turn = 3' });
  allowPulls(false);
  const { status, output } = await doctor(
    { engine: 'docker' },
    { ...github.env, DOCKER_HOST: 'unix:///nonexistent/vibe.sock' },
    true,
  );
  expect(status).toBe(1);
  expect(problemsIn(output)).toEqual(
    ['Did you mean max-turns', 'docker', 'ANTHROPIC_API_KEY', 'Settings > Actions > General'].map((cure) =>
      expect.stringContaining(cure),
    ),
  );
});

test('a failing check, an uncommitted config and a wrong token are all named', async () => {
  await rig.commit({ '.vibe/config.toml': 'verify = "echo broken; false"' });
  await rig.write({ '.vibe/config.toml': '' });
  const { status, output } = await doctor(
    { runner: 'host' },
    { ...github.env, ...KEY, GITHUB_TOKEN: 'an-expired-token' },
    true,
  );
  expect(status).toBe(1);
  expect(output).toMatch(/! Settings .*Commit them[^]*✗ Token .*expired[^]*fails before any change.*\n +broken/);
});

test("on the host there is no image, a service is missing, and setup's output cannot pass for a finding", async () => {
  await rig.commit({ 'package.json': '{}', 'compose.yml': 'services: { db: { image: "postgres:17" } }' });
  const inferred = (await doctor({ runner: 'host', setup: 'echo "✗ Forged"; false' }, KEY, true)).output;
  expect(inferred).toMatch(/! Toolchain .*without the service db \(compose\.yml:1\)/);
  expect(inferred).not.toMatch(/^ +(Image|Service) /m);
  expect(problemsIn(inferred)).toEqual([expect.stringContaining('Setup failed')]);
  expect(inferred).toContain('\n    ✗ Forged');
  const named = await doctor({ runner: 'host', systemPackages: ['jq'] }, KEY);
  expect(problemsIn(named.output)).toEqual([expect.stringMatching(/package jq.*system-packages/)]);
});

test('rulesets, a branch in the way, a token that cannot push and an unsafe workflow are all named', async () => {
  await rig.commit({ '.github/workflows/a.yml': 'steps:\n  - uses: vibe-runner/vibe-runner@v0\n' });
  const look = async (env = {}) => (await doctor({ runner: 'host' }, { ...github.env, ...KEY, ...env })).output;
  github.repository.setBranch('vibe', github.sha);
  github.state.rulesets = [{ rules: [{ type: 'required_signatures' }] }];
  const first = await look({
    https_proxy: 'http://me:hunter2-pass@proxy.test:3128',
    NODE_EXTRA_CA_CERTS: '/nonexistent',
  });
  for (const line of [
    /✗ Workflow .*gets your keys/,
    /✓ Branches .*would be vibe-issue-1/,
    /! Branches .*signed commits/,
    /✓ Network +https_proxy is http:\/\/proxy\.test:3128\./,
    /! Network +NODE_EXTRA_CA_CERTS names \/nonexistent/,
  ])
    expect(first).toMatch(line);

  github.state.rulesets = [
    { rules: [{ type: 'branch_name_pattern', parameters: { operator: 'regex', pattern: '^T-\\d+$' } }] },
  ];
  github.repository.setBranch('vibe', null);
  github.tokens.set(github.token, 'read');
  expect(await look()).toMatch(/✗ Token .*cannot push[^]*✗ Branches .*must match `\^T-\\d\+\$`/);
});

test('the token is not sent for an origin on another server', async () => {
  await rig.commit({});
  await rig.git('remote', 'add', 'origin', 'git@elsewhere.invalid:acme/widgets.git');
  const { output } = await doctor({ runner: 'host' }, { ...github.env, ...KEY, GITHUB_REPOSITORY: '' });
  expect([output, github.calls]).toEqual([expect.stringContaining('no origin on'), []]);
});

test("on Gitea, a token that cannot read permissions is named, and GitHub's setting is not asked for", async () => {
  await rig.commit({ 'a.txt': 'a' });
  const permissions = { admin: false, push: true };
  github.route('GET /v1/repos/:owner/:repo', () => ({ body: { permissions } }));
  const env = { ...github.env, ...KEY, GITHUB_API_URL: `${github.serverUrl}/api/v1` };
  const { output } = await doctor({ runner: 'host' }, env);
  expect(output).toMatch(/! Permissions .*allow-users/);
  expect(output).not.toContain('Allow GitHub Actions');
  permissions.admin = true;
  expect((await doctor({ runner: 'host' }, env)).output).toContain('✓ Permissions');
});
