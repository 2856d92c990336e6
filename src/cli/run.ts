import { resolve } from 'node:path';
import { quote } from 'shell-quote';
import { isAnswer, isQuestion } from '../core/declared.ts';
import { VibeError } from '../core/errors.ts';
import { verificationOf } from '../core/evidence.ts';
import { ownFiles } from '../core/host.ts';
import type { Outcome } from '../core/outcome.ts';
import { createMasker } from '../core/secrets.ts';
import { secretsOf } from '../core/settings/environment.ts';
import { resolveSettings } from '../core/settings/layers.ts';
import { prepareLocalTask, runLocalTask } from '../intake/local-task.ts';
import { originUrl } from '../workspace/remote.ts';
import { userCacheFolder } from './cache-folder.ts';
import type { CliContext } from './context.ts';
import { progressPrinter } from './progress.ts';
import type { GivenSettings } from './settings.ts';

export interface RunArguments {
  readonly text?: string;
  readonly repo?: string;
  readonly publish?: boolean;
}

export async function runCommand(
  { text, repo = '.', publish }: RunArguments,
  { layers }: GivenSettings,
  context: CliContext,
): Promise<Outcome> {
  const { env, cwd, signal } = context;
  const masker = createMasker(secretsOf(resolveSettings(...layers), env));
  const host = { env, masker, signal, emit: progressPrinter(context.stderr), files: ownFiles(cwd) };
  const prepared = await prepareLocalTask({ text, dir: resolve(cwd, repo), layers }, host);
  const { settings, repository } = prepared;
  if (settings.mode !== 'all' && (publish || settings.mode !== 'run')) {
    throw new VibeError(
      'settings',
      `mode: ${settings.mode} does not go with this command. Unset it; \`vibe-runner publish\` publishes a Proposal later.`,
    );
  }
  const run = (task = prepared.task): Promise<Outcome> =>
    runLocalTask({ ...prepared, task }, { ...host, cache: { defaultDir: userCacheFolder(env) } });
  if (!publish) return run();
  const [local, github] = await Promise.all([
    import('../intake/publish-local.ts'),
    import('../forge/github/connect.ts'),
  ]);
  const forge = github.connect(github.repositoryOf(await originUrl(repository), env), settings, masker, env);
  return local.publishLocalRun(forge, await run(await local.publishableTask(forge, prepared, host)), settings, host);
}

/** What a person would do next with a local run's branch. */
export function nextStep({ conclusion, report, branch = '', pullRequest }: Outcome): string {
  if (!report || pullRequest) return '';
  const name = quote([branch]);
  if (isQuestion(report))
    return `\nTo answer, run the task again with your answer added${report.headCommit ? `, and with \`--branch ${name}\`` : ''}.\n`;
  if (isAnswer(report) && conclusion === 'no-changes')
    return report.headCommit ? '\nThe files that changed along the way are in the Proposal, and on no branch.\n' : '';
  // Under `config-guard: report` the run succeeds, and `merge` refuses all the same.
  if (report.guard.status === 'changed' || (conclusion === 'blocked' && report.guard.status === 'unknown')) {
    return `\nSee what changed with \`vibe-runner guard diff ${name}\`. If it is fine, \`vibe-runner guard accept ${name}\`.\n`;
  }
  if (verificationOf(report) === 'failed')
    return `\nThe checks failed on this work. Read it with \`git diff ...${name}\`, and run the task again to continue it. \`vibe-runner merge --force ${name}\` merges it anyway.\n`;
  if (report.guard.toolFiles.some(({ usedByGit }) => usedByGit))
    return `\nIt changes files that git itself runs or reads. Read it with \`git diff ...${name}\`. If it is fine, \`vibe-runner guard accept ${name}\`, and then merge it.\n`;
  return report.headCommit
    ? `\nRead it with \`git diff ...${name}\`, and merge it with \`vibe-runner merge ${name}\`.\n`
    : '';
}
