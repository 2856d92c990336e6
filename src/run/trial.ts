import { join } from 'node:path';
import type { Check } from '../core/report.ts';
import { beginRun, type RunOptions } from './context.ts';
import { finishRun } from './finish.ts';
import { runSetup } from '../environment/setup.ts';
import { openSite } from './start-up.ts';
import { runChecks } from '../evidence/checks.ts';
import { VibeError } from '../core/errors.ts';

type TrialOptions = Pick<RunOptions, 'repository' | 'settings' | 'env' | 'masker' | 'signal' | 'emit'> & {
  readonly commit: string;
};

/** Runs setup and verify on a commit as a real run would, with no model, and leaves nothing behind. */
export async function tryRepository({
  commit,
  ...options
}: TrialOptions): Promise<{ detected: string[]; checks: Check[] }> {
  const branch = `vibe/doctor-${crypto.randomUUID().slice(0, 8)}`;
  const begun = await beginRun({
    ...options,
    task: { title: 'Trial', text: '', branch, baseBranch: '', startCommit: commit },
  });
  if ('conclusion' in begun) throw new VibeError('environment', begun.message);
  const run = { ...begun, outputDir: join(begun.scratch.dir, 'proposal') };
  try {
    const { site } = await openSite(run, () => Promise.resolve());
    await runSetup(site);
    return { detected: site.plan.detected, checks: await runChecks(site, commit) };
  } finally {
    await finishRun(run, { conclusion: 'no-changes' });
  }
}
