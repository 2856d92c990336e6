// What a repository's rules and the token allow is found out before the first model call, and met where it can be.
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { concurrencyKeyOf } from '../../src/core/task.ts';
import { meets } from '../../src/forge/rules.ts';
import { addsFile, type EventRig, type Given, startEventRig } from '../support/event-rig.ts';
import type { Json } from '../support/github-server.ts';

let rig: EventRig;
let github: EventRig['github'];
let issue: Json;
beforeEach(async () => {
  rig = await startEventRig(addsFile);
  ({ github } = rig);
  issue = github.addIssue();
});
afterEach(() => rig.close());

const label = (given?: Given) => rig.handle(github.labelled(issue), given);
const followUp = (given?: Given) => rig.handle(github.commented(issue, '/vibe once more'), given);
const pattern = (type: string, operator: string, text: string) => ({ type, parameters: { operator, pattern: text } });
const named = (operator: string, text: string) => pattern('branch_name_pattern', operator, text);
const PERSON = { login: 'writer', type: 'User', id: 7 };

test.each<[string, string, () => unknown]>([
  [
    'only forbids force pushes',
    'vibe/issue-1',
    () => github.state.rulesets.push({ rules: [{ type: 'non_fast_forward' }] }),
  ],
  [
    'wants signed commits',
    'vibe/issue-1',
    () => github.state.rulesets.push({ rules: [{ type: 'required_signatures' }] }),
  ],
  [
    'lets our token bypass it',
    'vibe/issue-1',
    () => github.state.rulesets.push({ rules: [{ type: 'creation' }, { type: 'pull_request' }], bypass: true }),
  ],
  [
    'wants a prefix',
    'team/a/vibe-issue-1',
    () => github.state.rulesets.push({ rules: [named('starts_with', 'team/a/')] }),
  ],
  [
    'wants a pattern',
    'task/vibe-issue-1',
    () => github.state.rulesets.push({ rules: [named('regex', '^(release|task)/[a-z0-9-]+$')] }),
  ],
  [
    'allows new branches in one folder',
    'fix/vibe-issue-1',
    () => github.state.rulesets.push({ branches: /^(?!fix\/)/, rules: [{ type: 'creation' }] }),
  ],
  ['is absent, but a branch `vibe` exists', 'vibe-issue-1', () => github.repository.setBranch('vibe', github.sha)],
])('where a ruleset %s, an issue and its follow-up give one pull request, on %s', async (_, branch, arrange) => {
  arrange();
  expect(await label()).toMatchObject({ conclusion: 'success', branch });
  // The name is kept when its reason has gone.
  if (branch === 'vibe-issue-1') github.repository.setBranch('vibe', null);
  expect(await followUp()).toMatchObject({ conclusion: 'success', branch, pullRequest: { operation: 'updated' } });
  expect(github.state.pulls).toMatchObject([{ head: { ref: branch }, body: expect.stringContaining('Closes #1') }]);
  expect(github.repository.read(branch, 'run-2.txt')).toBe('2');
  expect(concurrencyKeyOf(`${branch}-side`)).toBe('issue-1');
});

test.each<[string, RegExp, () => Given | void]>([
  [
    'no name of ours fits',
    /must match `\^T-\\d\+\$`.*Set `branch`/,
    () => void github.state.rulesets.push({ rules: [named('regex', '^T-\\d+$')] }),
  ],
  [
    'new branches need checks',
    /no such branch may be created/,
    () => void github.state.rulesets.push({ rules: [{ type: 'required_status_checks' }] }),
  ],
  ['the set branch cannot be made', /while the branch `main` exists/, () => ({ settings: { branch: 'main/x' } })],
  [
    'a personal token cannot sign',
    /signs none for a personal token/,
    () =>
      void Object.assign(github.state, { account: PERSON, rulesets: [{ rules: [{ type: 'required_signatures' }] }] }),
  ],
  [
    'our address is not allowed',
    /address must end with `@corp.test`/,
    () => void github.state.rulesets.push({ rules: [pattern('committer_email_pattern', 'ends_with', '@corp.test')] }),
  ],
  [
    'the token cannot push',
    /cannot push.*contents: write/,
    () => github.fail({ match: ({ query }) => query.get('service') === 'git-receive-pack', status: 403, times: 9 }),
  ],
  [
    'the repository is archived',
    /Unarchive it/,
    () => github.route('GET /repos/:owner/:repo', () => ({ body: { id: 1, archived: true } })),
  ],
  [
    'jobs may not open pull requests',
    /Allow GitHub Actions to create/,
    () =>
      github.route('GET /repos/:owner/:repo/actions/permissions/workflow', () => ({
        body: { can_approve_pull_request_reviews: false },
      })),
  ],
])('where %s, no model is called', async (_, cure, arrange) => {
  const outcome = await label(arrange() ?? {});
  expect(outcome).toMatchObject({ conclusion: 'error', message: expect.stringMatching(cure) });
  expect(rig.model.tasks).toEqual([]);
  expect(github.state.comments).toMatchObject([{ body: expect.stringContaining('no model was called') }]);
});

test('the first of two jobs judges the rules and not its own token, and a read-only run needs neither', async () => {
  github.tokens.set('reader', 'read');
  const run = (given: Given) => rig.handle(github.labelled(issue), { mode: 'run', ...given }, 'reader');
  expect((await run({})).conclusion).toBe('success');
  github.state.rulesets.push({ rules: [{ type: 'creation' }] });
  expect([(await run({})).conclusion, rig.model.tasks.length]).toEqual(['error', 1]);
  rig.model.play(() => ({ text: 'An answer.' }));
  expect((await run({ settings: { readOnly: true } })).conclusion).toBe('no-changes');
});

test("a person's branch that takes only pull requests gets a side branch, even where the token may bypass that", async () => {
  const head = github.repository.push('release', { 'a.txt': 'a' });
  github.repository.setBranch('vibe', head);
  github.state.rulesets.push({ branches: /^release$/, rules: [{ type: 'pull_request' }], bypass: true });
  const outcome = await rig.handle(github.commented(github.addPull({ head: 'release' }), '/vibe add a file'));
  expect([outcome.branch, github.repository.tip('release')]).toEqual(['vibe-release-side', head]);
});

test('a closed pull request whose branch may not be forced starts afresh on a side branch', async () => {
  github.state.rulesets.push({ rules: [{ type: 'non_fast_forward' }] });
  github.closePull((await label()).pullRequest?.number ?? 0);
  expect(await followUp()).toMatchObject({ conclusion: 'success', branch: 'vibe/issue-1-side' });
});

test("the agent is told the rule on subjects, and its commits have the token's own address", async () => {
  github.state.rulesets.push({ rules: [pattern('commit_message_pattern', 'regex', '^(feat|fix): ')] });
  github.state.account = PERSON;
  await label();
  expect(rig.model.tasks[0]).toContain("a commit's subject must match `^(feat|fix): `");
  expect(github.repository.git(['log', '-1', '--format=%an %ae %ce', 'vibe/issue-1'])).toBe(
    'Vibe Runner 7+writer@users.noreply.127.0.0.1 7+writer@users.noreply.127.0.0.1',
  );
});

test("an App's token is warned of where the timeouts outlast it, also with no comment to tell whose it is", async () => {
  github.state.account = { login: 'my-app[bot]', type: 'Bot', id: 9 };
  github.tokens.set('ghs_installation', 'write');
  const warnings = async (timeoutMinutes: number) => {
    const settings = { prompt: `Work for ${timeoutMinutes} minutes`, timeoutMinutes };
    const { branch = '' } = await rig.handle(github.dispatched(), { settings }, 'ghs_installation');
    expect(github.repository.git(['log', '-1', '--format=%ae', branch])).toMatch(/^9\+my-app\[bot\]@/);
    return rig.emitted.filter((event) => event.type === 'notice' && event.text.includes('expires after one hour'));
  };
  expect(await warnings(10)).toEqual([]);
  expect(await warnings(50)).toMatchObject([{ level: 'warning', text: expect.stringContaining('70 minutes') }]);
});

test.each([
  ['(?i)\\AFEATURE/.+\\z', 'feature/x', false, true],
  ['^feature/', 'vibe/x', false, false],
  ['^vibe', 'vibe/x', true, false],
  ['(?P<in>valid)', 'x', false, true],
  ['^(a+)+$', `${'a'.repeat(60)}!`, false, true],
])('the expression %s on %s, negated: %s, is met: %s', (text, value, negate, expected) => {
  expect(meets(value, { operator: 'regex', text, negate })).toBe(expected);
});
