// Two tasks in one checkout.
import { expect, test } from '@jest/globals';
import { until } from '../sandbox/traces.ts';
import { createRepository, git, temporaryFolder } from '../support/repository.ts';
import { BRANCH, bash, runScenario, write } from '../support/run-rig.ts';
import { expectCheckoutUntouched } from './aftermath.ts';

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

test('on the same branch, one is refused at no cost and the other is not disturbed', async () => {
  const runs = await both([{ runner: 'host' }, { runner: 'host' }]);
  const [loser, winner] = runs.toSorted((a, b) => a.requests.length - b.requests.length);
  expect(loser?.outcome).toMatchObject({
    conclusion: 'error',
    message: expect.stringContaining('checked out already'),
  });
  expect([loser?.requests, winner?.outcome.conclusion]).toEqual([[], 'success']);
  expect(git(winner?.repo ?? '', 'rev-parse', BRANCH)).toBe(winner?.report?.headCommit);
});
