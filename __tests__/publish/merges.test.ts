import { mkdirSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { findBlock, withBlock } from '../../src/publish/description.ts';
import { IDENTITY } from '../../src/workspace/git.ts';
import type { Call } from '../support/github-server.ts';
import type { Files } from '../support/github-server/repository.ts';
import { CART, usePublishingRig } from '../support/publishing-rig.ts';

const start = usePublishingRig();
const [BRANCH, CI] = ['vibe/issue-1', '.github/workflows/ci.yml'];
const EARLIER = crypto.randomUUID();
const BODY = withBlock('', 'Earlier.', { run: EARLIER, opener: EARLIER });
const cart = (first: string) => CART.replace('one', first);

/** Our pull request conflicts in `cart.js`, and its base has also changed a workflow. */
async function diverged(more: Files = {}) {
  const rig = await start({ files: { 'cart.js': CART, [CI]: 'old\n' } });
  const head = rig.forge.push(BRANCH, { 'cart.js': cart('ours'), 'mine.txt': 'mine\n', ...more });
  const base = rig.forge.push('main', { 'cart.js': cart('theirs'), [CI]: 'new\n' });
  rig.github.addPull({ head: BRANCH, body: BODY });
  /** A Proposal that is the right merge but for `files`. Its report says nothing of a merge. */
  const merge = (files: Files = {}, merged = [base], message = 'Merge') =>
    rig.propose({
      base: head,
      build: (repository) =>
        repository.commit({
          parents: [head, ...merged],
          files: { 'cart.js': cart('both'), [CI]: 'new\n', ...files },
          author: IDENTITY,
          message,
        }),
    });
  return { ...rig, head, base, merge };
}

test('the publisher makes the merge itself, and refuses what a Proposal hides in it', async () => {
  const { github, forge, head, base, merge, publish } = await diverged();
  const stranger = forge.commit({ parents: [base], files: { 'theirs.txt': 'unreviewed\n' } });
  forge.setBranch('fork', stranger);
  const forgeries: [Files, string[], string][] = [
    [{ [CI]: 'evil\n' }, [base], 'protected-files'],
    [{ [CI]: 'old\n' }, [base], 'protected-files'],
    [{ vendor: { mode: '160000', content: base } }, [base], 'submodule'],
    [{ 'cart.js': cart('<<<<<<< HEAD\nours') }, [base], 'leaves conflicts in `cart.js`'],
    [{ 'key.txt': github.token }, [base], 'own secrets'],
    [{}, [stranger], 'which is not on'],
    [{}, [base, stranger], 'merges'],
    [{ [CI]: 'old\n' }, [github.sha], 'which the branch has already'],
  ];
  for (const [files, merged, words] of forgeries) {
    const { message } = await publish(await merge(files, merged));
    expect([message, forge.tip(BRANCH)]).toEqual([expect.stringContaining(words), head]);
  }

  // Undoing a person's work shows in no diff against the base. A message that is made safe keeps both parents.
  const { conclusion, replies } = await publish(await merge({ 'mine.txt': null }, [base], 'Merge, and fixes #7'));
  expect([conclusion, replies[0]]).toEqual(['success', expect.stringContaining('with no conflict:** `mine.txt`')]);
  expect(forge.git(['log', '-1', '--format=%P %s', BRANCH])).toMatch(new RegExp(`^${head} ${base} (?!.*fixes #7)`));
});

test("a conflict in a protected file is refused, even when it is resolved to the base's side", async () => {
  const { merge, publish } = await diverged({ [CI]: 'ours\n' });
  expect((await publish(await merge())).message).toContain('only a person');
});

test("a merge that keeps the pull request's files as they are is still pushed", async () => {
  const { forge, propose, publish, github } = await start();
  const head = forge.push(BRANCH, { 'cart.js': cart('ours') });
  const base = forge.push('main', { 'cart.js': cart('theirs') });
  github.addPull({ head: BRANCH, body: BODY });
  const proposal = await propose({ base: head, build: (repository) => repository.commit({ parents: [head, base] }) });
  expect([(await publish(proposal)).conclusion, forge.tip(BRANCH)]).toEqual(['success', proposal.head]);
});

test('a new pull request whose base has moved into conflict says so', async () => {
  const { forge, propose, publish } = await start();
  forge.push('main', { 'cart.js': cart('theirs') });
  const message = expect.stringContaining('conflicts with them in `cart.js`');
  expect(await publish(await propose())).toMatchObject({ conclusion: 'success', message });
});

/** As GitHub treats a token without the `workflows` permission. The first `timeouts` pushes fail for no reason. */
function guardWorkflows({ gitDir }: { gitDir: string }, timeouts = 0) {
  mkdirSync(`${gitDir}/hooks`, { recursive: true });
  const script = `#!/bin/sh
read old new ref
echo >>pushes
if [ "$(wc -l <pushes)" -le ${timeouts} ]; then
  echo 'Unable to determine if workflow can be created or updated due to timeout; \`workflows\` scope may be required.'
  exit 1
fi
git diff --quiet main "$new" -- .github/workflows && exit 0
echo 'refusing to allow a GitHub App to create or update workflow \`${CI}\` without \`workflows\` permission'
exit 1
`;
  writeFileSync(`${gitDir}/hooks/pre-receive`, script, { mode: 0o755 });
}

test("GitHub's timeout is tried again", async () => {
  const { forge, propose, publish } = await start();
  guardWorkflows(forge, 2);
  const proposal = await propose();
  expect([(await publish(proposal)).conclusion, forge.tip(BRANCH)]).toEqual(['success', proposal.head]);
});

test('work that conflicts with a base which changed a workflow stays in its Proposal', async () => {
  const { forge, propose, publish } = await start();
  guardWorkflows(forge);
  forge.push('main', { [CI]: 'new\n', 'cart.js': cart('theirs') });
  const message = expect.stringMatching(/start the run again.*Proposal is kept/);
  expect([await publish(await propose()), forge.tip(BRANCH)]).toMatchObject([
    { conclusion: 'error', message },
    undefined,
  ]);
});

async function newWorkflow(signCommits: boolean) {
  const rig = await start();
  const base = rig.forge.push('main', { [CI]: 'new\n' });
  guardWorkflows(rig.forge);
  const isStale = ({ line, body }: Call) => line.endsWith('/git/refs') && !rig.forge.isAncestor(base, body.sha);
  const refuse = () => signCommits && rig.github.fail({ match: isStale, status: 403, times: Infinity });
  return { ...rig, proposal: await rig.propose(), before: null, parents: base, refuse };
}

async function conflict() {
  const rig = await diverged();
  return {
    ...rig,
    proposal: await rig.merge(),
    before: rig.head,
    parents: `${rig.head} ${rig.base}`,
    refuse: () => {},
  };
}

describe.each([
  ['a merge', conflict, false],
  ['a signed merge', conflict, true],
  ['work whose base changed a workflow', newWorkflow, false],
  ['signed work whose base changed a workflow', newWorkflow, true],
])('%s', (_, prepare, signCommits) => {
  test('ends in one pull request or a kept Proposal, whichever call fails, and a retry converges', async () => {
    const { github, forge, pulls, publish, proposal, before, parents, refuse } = await prepare(signCommits);
    const settings = { signCommits };
    const reset = () => {
      pulls.length = github.calls.length = github.faults.length = 0;
      forge.setBranch(BRANCH, before);
      if (before) github.addPull({ head: BRANCH, body: BODY });
    };
    const state = () => ({
      pulls: pulls.length,
      branches: Object.keys(forge.branches()).length,
      parents: forge.git(['log', '-1', '--format=%P', BRANCH]),
      isRecorded: findBlock(pulls[0]?.body ?? '')?.head === forge.tip(BRANCH),
    });
    const whole = { pulls: 1, branches: 2, parents, isRecorded: true };
    reset();
    refuse();
    expect([(await publish(proposal, { settings })).conclusion, state()]).toEqual(['success', whole]);

    // One git command makes several requests. Its first stands for them all, except for the push itself.
    const counts = (call: Call) => !call.line.endsWith('git-upload-pack');
    const calls = github.calls.filter(counts);
    const firstWrite = calls.findIndex(({ method }) => method !== 'GET');
    // Up to the first write, signing changes nothing.
    for (const [index, { line, method }] of [...calls.entries()].slice(signCommits ? firstWrite : 0)) {
      for (const when of method === 'GET' ? (['before'] as const) : (['before', 'after'] as const)) {
        reset();
        refuse();
        const position = () => github.calls.filter(counts).length - 1;
        github.fail({ match: (call) => counts(call) && position() === index, when, drop: index % 2 === 0 });
        github.fail({ match: () => position() >= index, times: Infinity });
        const { conclusion, replies } = await publish(proposal, { settings });
        const at = `${when} ${index} ${line}`;
        if (conclusion === 'success') expect([at, state()]).toEqual([at, whole]);
        else expect([at, replies]).toEqual([at, [expect.stringMatching(/Failed.*Proposal/)]]);
        if (index < firstWrite) continue;
        github.faults.length = 0;
        refuse();
        expect([at, (await publish(proposal, { settings })).conclusion, state()]).toEqual([at, 'success', whole]);
      }
    }
  }, 240_000);
});
