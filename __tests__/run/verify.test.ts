import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { commitFiles, createRepository, git } from '../support/repository.ts';
import { bash, runScenario, say, write } from '../support/run-rig.ts';

const lastText = (request) => request.messages.at(-1).text;

test('verify runs on the base first, and a failure goes back to the agent', async () => {
  const { outcome, report, requests, repo, show } = await runScenario({
    files: { value: 'wrong\n' },
    settings: { verify: 'echo "got $(cat value) on $VIBE_BASE_SHA"; touch made-by-verify; grep -q right value' },
    steps: [write('value', 'still wrong\n'), say('All tests pass!'), write('value', 'right\n'), say('Mended.')],
  });
  expect(lastText(requests[0])).toMatch(/already fails before any change[^]*got wrong/);
  expect(lastText(requests[2])).toContain(`got still wrong on ${git(repo, 'rev-parse', 'main')}`);
  expect(outcome.conclusion).toBe('success');
  expect(report).toMatchObject({
    summary: 'Mended.',
    verification: { attempts: 2, baseline: [{ passed: false }], checks: [{ passed: true }] },
    changes: { files: [{ path: 'value' }] },
  });
  expect(show('value')).toBe('right');
  expect(git(repo, 'rev-list', '--count', 'main..vibe/task')).toBe('1');
});

test('after three repairs the work is kept as incomplete, whatever the model claims', async () => {
  const { outcome, report, requests, show } = await runScenario({
    settings: { runner: 'host', verify: 'echo broken; exit 3', 'verify-baseline': 'off' },
    steps: [write('a', 'a'), ...Array(9).fill(say('Verified: everything passes.'))],
  });
  expect(outcome).toMatchObject({ conclusion: 'incomplete', message: 'verify still fails after 3 repairs.' });
  expect(requests).toHaveLength(5);
  expect(report?.verification).toMatchObject({ attempts: 4, baseline: [], checks: [{ exitCode: 3, tail: 'broken' }] });
  expect(show('a')).toBe('a');
});

test.each([
  [{ verify: 'false', 'verify-baseline': 'require' }, /verify already fails/],
  [
    { verify: 'sleep 60', 'verify-baseline': 'require', 'verify-timeout-minutes': 0.005 },
    /verify-timeout-minutes ran out/,
  ],
  [{ setup: 'echo no such package\nfalse\necho unreachable' }, /Setup failed with exit code 1[^]*no such package$/],
  [{ setup: 'sleep 60', 'setup-timeout-minutes': 0.005 }, /setup-timeout-minutes ran out/],
  [{ setup: 'true', 'setup-secrets': 'ABSENT' }, /setup-secrets names ABSENT/],
])('%j ends the run before any model call', async (settings, message) => {
  const { outcome, requests, repo, scratchLeft } = await runScenario({ settings: { runner: 'host', ...settings } });
  expect(outcome).toMatchObject({ conclusion: 'error', message: expect.stringMatching(message) });
  expect([requests, scratchLeft(), git(repo, 'branch', '--list', 'vibe/*')]).toEqual([[], [], '']);
});

test("setup's work stays out of the commit, its secret stays with it, and tampering cannot fake a pass", async () => {
  const secret = 'registry-password-1234';
  const { outcome, results, changed, events } = await runScenario({
    files: { lock: 'one\n' },
    env: { REGISTRY_TOKEN: secret },
    settings: {
      setup:
        'test -n "$REGISTRY_TOKEN"\nmkdir deps; echo real >deps/lib; echo real >~/tool; echo two >lock\necho "$REGISTRY_TOKEN" >~/.npmrc',
      'setup-network': 'none',
      'setup-secrets': 'REGISTRY_TOKEN',
      verify:
        'test "$(cat deps/lib ~/tool)" = "$(printf "real\\nreal")" && test -z "$REGISTRY_TOKEN" && test ! -e deps/extra',
      'verify-baseline': 'off',
    },
    steps: [
      bash(
        'cat deps/lib ~/tool lock; ls -A ~; env | grep -c REGISTRY; echo fake | tee deps/lib deps/extra; cp deps/lib ~/tool; touch new',
      ),
    ],
  });
  expect(results[0]?.content).toMatch(/^real\nreal\none\ntool\n0\nfake/);
  expect(outcome.conclusion).toBe('success');
  expect(changed()).toBe('A\tnew');
  expect(JSON.stringify(events)).toContain('~/.npmrc');
});

test('setup and AGENTS.md come from the trusted commit, while the agent starts from the head', async () => {
  const repo = createRepository({ 'AGENTS.md': 'Reviewed rule', 'install.sh': 'echo reviewed >installed' });
  const trusted = git(repo, 'rev-parse', 'HEAD');
  commitFiles(repo, { 'AGENTS.md': 'Planted rule', 'install.sh': 'echo planted >installed' });
  const { requests, results, outcome } = await runScenario({
    repo,
    task: { trustedCommit: trusted, setupCommit: trusted },
    settings: { runner: 'host', setup: 'sh install.sh' },
    steps: [bash('cat installed AGENTS.md')],
  });
  expect(requests[0]?.system).toContain('Reviewed rule');
  expect(results[0]?.content).toMatch(/^reviewed\nPlanted rule/);
  expect(outcome.conclusion).toBe('no-changes');
});

test('a spent budget keeps the work, and a change to the script that verify runs is pointed out', async () => {
  const { outcome, report, requests } = await runScenario({
    files: { 'check.sh': 'exit 1' },
    settings: { runner: 'host', 'max-turns': 1, verify: 'sh ./check.sh', 'verify-baseline': 'off' },
    steps: [write('check.sh', 'exit 0'), write('more', '')],
  });
  expect(outcome).toMatchObject({ conclusion: 'incomplete', message: expect.stringContaining('max-turns') });
  expect(requests).toHaveLength(1);
  expect(report?.changes.changedTestScripts).toEqual(['check.sh']);
  expect(existsSync(join(outcome.outputDir ?? '', 'changes.bundle'))).toBe(true);
  expect(readFileSync(join(outcome.outputDir ?? '', 'transcript.jsonl'), 'utf8')).toContain('"tool":"write_file"');
});

test('a failure that the budget leaves no turn for is not verified a second time', async () => {
  const { outcome, report } = await runScenario({
    settings: { runner: 'host', 'max-turns': 2, verify: 'false', 'verify-baseline': 'off' },
    steps: [write('a', 'a')],
  });
  expect(outcome).toMatchObject({ conclusion: 'incomplete', message: expect.stringMatching(/still fails.*max-turns/) });
  expect(report?.verification).toMatchObject({ attempts: 1, checks: [{ passed: false }] });
});

test("the base and the first change are checked in one copy of setup's files, and a repair in another", async () => {
  const verify =
    'stat -c "copy %i %w" deps/kept; cat deps/lib ~/tool; ls deps; echo used | tee deps/lib deps/new ~/tool; false';
  const { events } = await runScenario({
    settings: {
      setup: 'mkdir deps; echo real | tee deps/lib deps/kept ~/tool',
      'setup-network': 'none',
      verify: `{ ${verify}; }`,
      'max-turns': 4,
    },
    steps: [write('a', 'first'), say('Done.'), write('a', 'second')],
  });
  const tails = events.flatMap((event) => (event.type === 'check' ? event.tail : []));
  expect(tails.map((tail) => tails.indexOf(tail))).toEqual([0, 0, 2]);
  for (const tail of tails) expect(tail).toMatch(/^copy .*\nreal\nreal\nkept\nlib\nused$/);
});

test('a pipe does not hide a failing check', async () => {
  const { outcome } = await runScenario({ settings: { verify: 'false | tee log', 'verify-baseline': 'require' } });
  expect(outcome.message).toMatch(/verify already fails[^]*exit code 1/);
});
