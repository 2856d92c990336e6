import { join } from 'node:path';
import { judgeChecks, type JudgedCheck } from '../core/evidence.ts';
import { runPrepare } from '../environment/prepare.ts';
import { runSetup } from '../environment/setup.ts';
import { Evidence } from '../evidence/evidence.ts';
import { findBaseline } from './baseline.ts';
import { beginRun, type RunOptions } from './context.ts';
import { logEnvironment } from './describe-environment.ts';
import { finishRun } from './finish.ts';
import { ProposalWriter } from './proposal-writer.ts';
import { startUp } from './start-up.ts';

type TrialOptions = Omit<RunOptions, 'task'> & { readonly commit: string };

/** Runs setup and verify on a commit as a real run would, with no model, and leaves nothing behind. */
export async function tryRepository({ commit, ...options }: TrialOptions): Promise<JudgedCheck[]> {
  const branch = `vibe/doctor-${crypto.randomUUID().slice(0, 8)}`;
  const commits = { startCommit: commit, baseCommit: commit, trustedCommit: commit, setupCommit: commit };
  const settings = { ...options.settings, readOnly: false, verifyBaseline: 'warn' } as const;
  const begun = await beginRun({
    ...options,
    settings,
    task: { title: 'Trial', text: '', branch, baseBranch: '', ...commits },
  });
  const { context, report, scratch } = begun;
  const proposal = new ProposalWriter({
    ...context,
    report,
    scratch: scratch.dir,
    wanted: join(scratch.dir, 'proposal'),
  });
  const run = { ...begun, proposal };
  try {
    const [environment] = await startUp(run, async () => {});
    logEnvironment(context, environment);
    await runSetup(context, environment);
    await runPrepare(context, environment);
    const evidence = new Evidence(context, environment);
    const start = await evidence.begin(await findBaseline(context, environment, evidence));
    report.setBaseline(start.baseline, settings.knownFailures === 'fail');
    return judgeChecks(report.resultsWith(start));
  } finally {
    await finishRun(run, { conclusion: 'no-changes' });
  }
}
