import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { BUNDLE_REF } from '../../src/core/proposal.ts';
import { RUN_LABEL } from '../../src/sandbox/container/flags.ts';
import { containersWithLabel, type Engine } from '../support/machine.ts';
import { git, temporaryFolder } from '../support/repository.ts';
import { runScenario, type Scenario } from '../support/run-rig.ts';

/** A file as the Proposal's bundle has it, read in a clone that has never seen the task's branch. */
export function inProposal(repo: string, proposal: string | undefined, path: string) {
  const clone = temporaryFolder();
  git(clone, 'init', '--quiet', '--bare');
  git(clone, 'fetch', '--quiet', repo, 'main');
  git(clone, 'fetch', '--quiet', join(proposal ?? '', 'changes.bundle'), BUNDLE_REF);
  return git(clone, 'show', `FETCH_HEAD:${path}`);
}

export function containersOf(run: string, engine: Engine = 'podman') {
  expect(run).toMatch(/^vibe-run-/);
  return containersWithLabel(engine, `${RUN_LABEL}=${run}`);
}

export function expectCheckoutUntouched(repo: string) {
  expect(git(repo, 'worktree', 'list').split('\n')).toHaveLength(1);
  expect(git(repo, 'status', '--short', '--branch')).toBe('## main');
}

/** Runs a scenario, which may ask for the run's name, and checks that it left nothing behind. */
export async function runTidily(scenarioFor: (name: () => string) => Scenario, scratchRoot = temporaryFolder()) {
  let name = '';
  const scenario = scenarioFor(() => name);
  const run = await runScenario({
    ...scenario,
    settings: { 'allowed-commands': 'any', ...scenario.settings },
    scratchRoot,
    emit: () => (name ||= readdirSync(scratchRoot).find((entry) => entry.startsWith('vibe-run-')) ?? ''),
  });
  expect([await containersOf(name, scenario.settings?.engine as Engine), run.scratchLeft()]).toEqual([[], []]);
  expectCheckoutUntouched(run.repo);
  return { ...run, saved: (path: string) => inProposal(run.repo, run.outcome.outputDir, path) };
}
