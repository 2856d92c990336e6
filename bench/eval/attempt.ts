// One task through the CLI, as a user would run it, and then through its hidden check.
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { proposalFiles, readReport } from '../../src/core/proposal.ts';
import type { Conclusion } from '../../src/core/report.ts';
import { runCheck } from './check.ts';
import type { EvalTask } from './tasks.ts';

export interface Score {
  readonly task: string;
  /** The hidden check passed on the run's commit. What the run says of itself does not count. */
  readonly solved: boolean;
  readonly conclusion: Conclusion;
  readonly reason: string | null;
  readonly model: string | null;
  readonly turns: number;
  readonly toolCalls: number;
  readonly denials: number;
  readonly tokens: number;
  readonly costUsd: number | null;
  readonly seconds: number;
}

export interface Rig {
  readonly cli: string;
  readonly engine: string;
  readonly outputDir: string;
  /** For `vibe-runner run`: the provider, the model, budgets. */
  readonly flags: readonly string[];
}

const BAD_SETTINGS = 2;

export async function attempt(task: EvalTask, { cli, engine, outputDir, flags }: Rig): Promise<Score> {
  const folder = join(outputDir, task.name);
  const [repo, proposal] = [join(folder, 'repo'), join(folder, 'proposal')];
  await mkdir(folder);
  await cp(join(task.folder, 'repo'), repo, { recursive: true });
  await git(repo, 'init', '--quiet', '--initial-branch=main');
  await git(repo, 'add', '--all');
  await git(repo, '-c', 'user.name=eval', '-c', 'user.email=eval@example.com', 'commit', '--quiet', '-m', 'Start');

  const where = ['--repo', repo, '--output-dir', proposal, '--engine', engine, '--image', task.image];
  // No task has a dependency to fetch.
  const args = [cli, 'run', task.text, '--json', ...where, '--setup-network', 'none', '--cache-dir', 'none', ...flags];
  const run = await execa(process.execPath, args, { reject: false });
  await writeFile(join(folder, 'run.log'), run.stderr);
  const report = run.exitCode === BAD_SETTINGS ? undefined : await readReport(proposal).catch(() => undefined);
  if (!report) throw new Error(`The run of ${task.name} could not start:\n${run.stderr}`);

  const { headCommit, spend } = report;
  const verdict = headCommit ? await runCheck(task, [await git(repo, 'archive', headCommit)], engine) : undefined;
  if (verdict) await writeFile(join(folder, 'check.log'), verdict.output);
  const events = (await readFile(proposalFiles(proposal).transcript, 'utf8')).split('\n').filter(Boolean);
  return {
    task: task.name,
    solved: verdict?.passed ?? false,
    conclusion: report.conclusion,
    reason: report.reason,
    model: spend && `${spend.provider} ${spend.model}`,
    turns: spend?.turns ?? 0,
    toolCalls: events.filter((line) => JSON.parse(line).type === 'tool-call').length,
    denials: report.sandbox?.denials.length ?? 0,
    tokens: spend ? spend.inputTokens + spend.outputTokens + spend.cacheReadTokens + spend.cacheWriteTokens : 0,
    costUsd: spend ? spend.costUsd : 0,
    seconds: report.seconds,
  };
}

/** With no configuration of the user's, whose filters a model's `.gitattributes` could otherwise call. */
async function git(cwd: string, ...args: string[]): Promise<Uint8Array> {
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: devNull };
  return (await execa('git', args, { cwd, env, extendEnv: false, encoding: 'buffer', stripFinalNewline: false }))
    .stdout;
}
