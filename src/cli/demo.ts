import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { exitCodeOf } from '../core/outcome.ts';
import { proposalFiles } from '../core/proposal.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Layer } from '../core/settings/layers.ts';
import { branchFor, titleOf } from '../core/task.ts';
import { createGit } from '../workspace/git.ts';
import type { CliContext } from './context.ts';
import { SAMPLE_FILES, SAMPLE_REPLIES, SAMPLE_TASK } from './demo/sample.ts';
import { showOutcome } from './outcome.ts';
import { runCommand } from './run.ts';
import type { GivenSettings } from './settings.ts';
import { plain } from './terminal.ts';

const SCRIPTED =
  'In this demo a script plays the model, so it needs no account. The worktree, policy, container, tests and guard are real. Add --live to use a real model.';

export async function demoCommand(
  { live }: { live?: boolean },
  given: GivenSettings,
  context: CliContext,
): Promise<number> {
  const { stdout, env } = context;
  const folder = await mkdtemp(join(tmpdir(), 'vibe-demo-'));
  const [repo, script] = [join(folder, 'stats'), join(folder, 'replies.json')];
  await createSample(repo, env);
  await writeFile(script, JSON.stringify(SAMPLE_REPLIES, null, 2));
  stdout.write(
    `${live ? 'In this demo a real model does the work, at your cost.' : SCRIPTED}\n\nTask: ${titleOf(SAMPLE_TASK)}\n\n`,
  );

  const defaults: Layer = {
    setup: 'none',
    cacheDir: 'none',
    branch: branchFor(titleOf(SAMPLE_TASK)),
    outputDir: join(folder, 'proposal'),
    image: env.VIBE_DEMO_IMAGE || undefined,
  };
  const layers = [defaults, ...given.layers, live ? {} : { provider: 'script' as const, model: script }];
  const outcome = await runCommand({ text: SAMPLE_TASK, repo }, { ...given, layers }, context);
  if (outcome.outputDir === undefined) {
    await rm(folder, { recursive: true, force: true });
    return showOutcome(outcome, false, context);
  }
  const rule = '─'.repeat(72);
  const text = plain(await readFile(proposalFiles(outcome.outputDir).markdown, 'utf8')).trim();
  stdout.write(
    `\nThe pull request would say:\n${rule}\n${text}\n${rule}\n\nBranch:     ${outcome.branch}\nRepository: ${repo}\nProposal:   ${outcome.outputDir}\n`,
  );
  if (exitCodeOf(outcome) !== 0) context.stderr.write(`${outcome.conclusion}: ${plain(outcome.message)}\n`);
  return exitCodeOf(outcome);
}

async function createSample(repo: string, env: Environment): Promise<void> {
  await mkdir(repo);
  await Promise.all(Object.entries(SAMPLE_FILES).map(([name, content]) => writeFile(join(repo, name), content)));
  const git = createGit({ gitDir: join(repo, '.git'), workTree: repo, env });
  await git.run(['init', '--quiet', '--initial-branch=main']);
  await git.run(['add', '.']);
  await git.run(['commit', '--quiet', '--message=Add median']);
}
