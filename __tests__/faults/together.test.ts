// Two tasks in one checkout.
import { expect, test } from '@jest/globals';
import { until } from '../sandbox/traces.ts';
import { createRepository, git, temporaryFolder } from '../support/repository.ts';
import { BRANCH, bash, runScenario, write } from '../support/run-rig.ts';
import { expectCheckoutUntouched, inProposal } from './aftermath.ts';

/** Starts both at once. Neither gets past its first reply until the other has come that far, or ended. */
async function both(settings: Record<string, unknown>[]) {
  const [repo, scratchRoot] = [createRepository(), temporaryFolder()];
  const arrived = new Set<number>();
  const runs = await Promise.all(
    settings.map((own, index) => {
      const meet = async () => {
        arrived.add(index);
        await until('both arrive', () => arrived.size === 2);
        return write(`${index}.txt`, 'mine');
      };
      const steps = [meet, bash('ls')];
      return runScenario({ repo, scratchRoot, settings: own, steps }).finally(() => arrived.add(index));
    }),
  );
  expect(runs[0]?.scratchLeft()).toEqual([]);
  expectCheckoutUntouched(repo);
  return runs;
}

test('on different branches, each sees and commits only its own work', async () => {
  const runs = await both([{ branch: 'vibe/a' }, { branch: 'vibe/b' }]);
  expect(runs.map((run) => [run.outcome.conclusion, run.changed(), run.results[1]?.content])).toEqual(
    [0, 1].map((index) => ['success', `A\t${index}.txt`, `${index}.txt\nREADME.md\nExit code: 0`]),
  );
});

const HOST = { runner: 'host' };

test('a task on the branch of a running one is refused at no cost, and does not disturb it', async () => {
  const repo = createRepository();
  let second: Awaited<ReturnType<typeof runScenario>> | undefined;
  const intrude = async () => {
    second = await runScenario({ repo, settings: HOST });
    return write('first.txt', 'mine');
  };
  const first = await runScenario({ repo, settings: HOST, steps: [intrude] });
  expect(second?.outcome).toMatchObject({
    conclusion: 'error',
    message: expect.stringContaining('checked out already'),
  });
  expect([second?.requests, first.outcome.conclusion, first.show('first.txt')]).toEqual([[], 'success', 'mine']);
  expectCheckoutUntouched(repo);
});

// Git can give the branch to both when they ask in the same instant. The loser then fails at a later step.
test('of two that start at once on the same branch, one gets it, and no work is lost', async () => {
  const runs = await both([HOST, HOST]);
  expect(new Set(runs.map(({ outcome }) => outcome.conclusion))).toEqual(new Set(['success', 'error']));
  for (const [index, { outcome, report, repo, requests }] of runs.entries()) {
    if (outcome.conclusion === 'success') expect(git(repo, 'rev-parse', BRANCH)).toBe(report?.headCommit);
    else expect([outcome.message, requests]).toEqual([expect.stringContaining('checked out already'), []]);
    if (requests.length > 0) expect(inProposal(repo, outcome.outputDir, `${index}.txt`)).toBe('mine');
  }
});
