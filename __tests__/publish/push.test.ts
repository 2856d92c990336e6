import { describe, expect, test } from '@jest/globals';
import { CART, usePublishingRig } from '../support/publishing-rig.ts';

const start = usePublishingRig();
const BRANCH = 'vibe/issue-1';
const SIDE = 'vibe/issue-1-side';

describe('a branch that must not be pushed to', () => {
  test('the default branch gets a side branch, also when another is the base', async () => {
    const { github, forge, pulls, propose, publish } = await start();
    forge.setBranch('release', github.sha);
    const proposal = await propose();
    const target = { branch: 'main', baseBranch: 'release', thread: { kind: 'pull', number: 9 } } as const;
    const outcome = await publish(proposal, { target });
    expect(forge.branches()).toEqual({ main: github.sha, release: github.sha, 'vibe/main-side': proposal.head });
    expect(pulls).toMatchObject([{ base: { ref: 'main' }, body: expect.stringContaining('is the default branch') }]);
    expect(outcome).toMatchObject({ branch: 'vibe/main-side', replies: [expect.stringContaining('side branch')] });
  });

  test.each(['base', 'protected'])('a %s branch stays where it is', async (kind) => {
    const { github, forge, propose, publish } = await start();
    forge.setBranch('release', github.sha);
    if (kind === 'protected') github.state.protectedBranches.add('release');
    const target = { branch: 'release', baseBranch: kind === 'base' ? 'release' : 'main' };
    expect((await publish(await propose(), { target })).branch).toBe('vibe/release-side');
    expect(forge.tip('release')).toBe(github.sha);
  });
});

describe("a person's commits", () => {
  test('are built on, even when they arrive at the moment of the push', async () => {
    const { github, forge, pulls, propose, publish, commitsOn } = await start();
    const proposal = await propose({ files: { 'cart.js': CART.replace('one', 'ours') } });
    let theirs = '';
    github.onCall(({ line }) => {
      if (line.endsWith('git-receive-pack'))
        theirs ||= forge.push(BRANCH, { 'cart.js': CART.replace('seven', 'theirs') });
    });
    expect((await publish(proposal)).branch).toBe(BRANCH);
    expect(commitsOn(BRANCH)).toEqual([expect.any(String), theirs]);
    expect(forge.read(BRANCH, 'cart.js')).toMatch(/^ours.*theirs$/s);
    expect(pulls[0].body).toContain('not verified together');

    // Even after the person has rewritten our line, the work is known to be there.
    const later = forge.push(BRANCH, { 'cart.js': 'all theirs\n' });
    expect((await publish(proposal)).pullRequest?.operation).toBe('none');
    expect(forge.branches()).toEqual({ main: github.sha, [BRANCH]: later });
  });

  test('that conflict send the work to a side branch, once', async () => {
    const { github, forge, pulls, propose, publish } = await start();
    const proposal = await propose();
    const theirs = forge.push(BRANCH, { 'cart.js': 'theirs\n' });
    expect((await publish(proposal)).message).toContain(
      `conflict with this work, so the work is on the side branch \`${SIDE}\``,
    );
    await publish(proposal);
    expect(forge.branches()).toEqual({ main: github.sha, [BRANCH]: theirs, [SIDE]: proposal.head });
    expect(pulls).toHaveLength(1);
  });

  test('cannot carry the work into a protected file by a rename', async () => {
    const { forge, propose, publish } = await start();
    const proposal = await propose({ files: { 'cart.js': CART.replace('one', 'ours') } });
    const theirs = forge.push(BRANCH, { 'cart.js': null, '.github/cart.js': CART });
    expect((await publish(proposal)).branch).toBe(SIDE);
    expect(forge.tip(BRANCH)).toBe(theirs);
  });
});

describe('our branch, after its pull request has ended', () => {
  async function ended(merged: boolean, personPushed: boolean) {
    const rig = await start();
    await rig.publish(await rig.propose());
    if (personPushed) rig.forge.push(BRANCH, { 'theirs.txt': 'theirs\n' });
    rig.github.closePull(2, { merged });
    const next = await rig.propose({
      base: rig.forge.push('main', { 'new.txt': 'new\n' }),
      files: { 'cart.js': 'again\n' },
    });
    return { ...rig, next, old: rig.forge.tip(BRANCH) };
  }

  test.each([
    ['closed', false, false],
    ["squashed together with a person's commit", true, true],
  ])('starts afresh when it was %s', async (_, merged, personPushed) => {
    const { publish, next, commitsOn } = await ended(merged, personPushed);
    expect((await publish(next)).pullRequest).toMatchObject({ number: 3, operation: 'created' });
    expect(commitsOn(BRANCH)).toEqual([next.head]);
  });

  test("is left alone when a person's commit would be lost", async () => {
    const { forge, publish, next, old } = await ended(false, true);
    expect((await publish(next)).branch).toBe(SIDE);
    expect(forge.tip(BRANCH)).toBe(old);
  });

  test.each([false, true])('is left alone when a person pushes just before we do (signed: %s)', async (signCommits) => {
    const { github, forge, publish, next } = await ended(true, false);
    let theirs = '';
    github.onCall(({ query }) => {
      if (query.get('service') === 'git-receive-pack') theirs ||= forge.push(BRANCH, { 'late.txt': 'late\n' });
    });
    expect((await publish(next, { settings: { signCommits } })).branch).toBe(SIDE);
    expect(forge.tip(BRANCH)).toBe(theirs);
  });

  test('starts afresh with signed commits', async () => {
    const { forge, publish, next, commitsOn } = await ended(false, false);
    await publish(next, { settings: { signCommits: true } });
    expect(commitsOn(BRANCH)).toHaveLength(1);
    expect(forge.git(['log', '-1', '--format=%T %cn', BRANCH])).toBe(`${next.tree} GitHub`);
  });
});

describe('sign-commits', () => {
  const settings = { signCommits: true };

  test('carries modes, links, bytes, names and deletions exactly, and signs once', async () => {
    const { forge, propose, publish, commitsOn } = await start();
    const files = {
      'cart.js': null,
      'cart.js/é b.bin': Buffer.from([0, 255, 13, 10]),
      'run.sh': '#!/bin/sh\r\n',
      link: { mode: '120000', content: 'run.sh' },
    };
    const proposal = await propose({ files });
    expect((await publish(proposal, { settings })).message).toBe('Opened pull request 2.');
    expect(forge.git(['log', '-1', '--format=%T %cn', BRANCH])).toBe(`${proposal.tree} GitHub`);
    const signed = commitsOn(BRANCH);
    expect((await publish(proposal, { settings })).pullRequest?.operation).toBe('none');
    expect(commitsOn(BRANCH)).toEqual(signed);
  });

  test('spends no request on each of many small files', async () => {
    const { github, forge, propose, publish } = await start();
    const files = Object.fromEntries(Array.from({ length: 41 }, (_, index) => [`f${index}`, `\ufeff${index}\r\n`]));
    const proposal = await propose({ files: { ...files, binary: Buffer.from([255]) } });
    await publish(proposal, { settings });
    expect(forge.git(['rev-parse', `${BRANCH}^{tree}`])).toBe(proposal.tree);
    expect(github.calls.filter(({ line }) => line.endsWith('/blobs'))).toHaveLength(1);
  });

  test('moves no branch when the forge builds another tree', async () => {
    const { github, forge, propose, publish } = await start();
    github.route('POST /repos/acme/widgets/git/blobs', () => ({
      status: 201,
      body: { sha: forge.writeBlob('other') },
    }));
    const outcome = await publish(await propose(), { settings });
    expect(outcome).toMatchObject({
      conclusion: 'error',
      message: expect.stringContaining('The forge built the tree'),
    });
    expect(forge.tip(BRANCH)).toBeUndefined();
  });
});
