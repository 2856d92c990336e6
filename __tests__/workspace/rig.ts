import { execFileSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { runCli } from '../../src/cli/program.ts';
import type { SandboxFolders } from '../../src/core/runner.ts';
import type { Task } from '../../src/core/task.ts';
import type { Worktree } from '../../src/core/workspace.ts';
import { type GitWorkspaceOptions, gitWorkspaces } from '../../src/workspace/provider.ts';
import { openRepository, resolveCommit } from '../../src/workspace/repository.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

export const BRANCH = 'vibe/task';
export const env = { PATH: process.env.PATH };
export const PROTECTED = ['.github/**', '.vibe/**', '**/CODEOWNERS', '.gitmodules'];

/** What a command in the sandbox would do to the files. Git in it has a person's identity and no other settings. */
export function sh(cwd: string, script: string) {
  const who = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'Tester'],
    [`GIT_${role}_EMAIL`, 'tester@example.invalid'],
  ]);
  const settings = { HOME: '/nonexistent', GIT_CONFIG_NOSYSTEM: '1', GIT_ALLOW_PROTOCOL: 'file' };
  const variables = { ...env, ...Object.fromEntries(who), ...settings };
  return execFileSync('bash', ['--norc', '-ec', script], {
    cwd,
    env: variables,
    encoding: 'utf8',
    stdio: 'pipe',
  }).trimEnd();
}

/** A checkout on `main` whose one commit holds `files` and whatever `script` makes. */
export function repositoryWith(files: Record<string, string | Buffer> = { 'a.txt': 'a\n' }, script = ':') {
  const dir = temporaryFolder();
  writeFiles(dir, files);
  sh(dir, `git init -q -b main --template=\nmkdir .git/hooks .git/info\n${script}\ngit add -A\ngit commit -qm Start`);
  return dir;
}

interface Options extends Pick<GitWorkspaceOptions, 'remote' | 'tokenReadsSubmodules'> {
  task?: Partial<Task>;
  /** A script that plays setup. */
  setup?: string;
  secrets?: string[];
  keepBranch?: boolean;
  variables?: Record<string, string>;
}

/** A workspace as the agent finds it. */
export async function openTask(
  repo: string,
  { task, setup, secrets = [], keepBranch = true, variables, ...fetching }: Options = {},
) {
  const repository = await openRepository(repo, { ...env, ...variables });
  const scratch = temporaryFolder('vibe-run-');
  const start = task?.startCommit ?? (await resolveCommit(repository, 'HEAD')) ?? '';
  const branch = task?.branch ?? BRANCH;
  const { baseCommit = start, trustedCommit = baseCommit, setupCommit = trustedCommit } = task ?? {};
  const workspace = await gitWorkspaces({ repository, scratch, keepBranch, ...fetching }).open({
    task: {
      title: 'Task',
      text: 'Task',
      branch,
      baseBranch: 'main',
      startCommit: start,
      baseCommit,
      trustedCommit,
      setupCommit,
      ...task,
    },
    protectedFiles: PROTECTED,
    signal: new AbortController().signal,
  });
  if (setup) sh((await workspace.folders()).root, setup);
  const purged = await workspace.finishSetup({ ran: setup !== undefined, ignore: [], secrets });
  const folders = await workspace.folders();

  /** Runs `script` as the agent, then ends the run as the pipeline does. */
  async function finish(script = ':') {
    sh(folders.root, script);
    const guard = await workspace.guard();
    const commit = await workspace.commit('Work');
    const description = await workspace.describe(commit);
    if (commit) await workspace.deliver(commit, { held: guard.status !== 'clean' });
    await workspace.close();
    const changed = description.changes.files.map(({ status, path }) => `${status} ${path}`);
    return { ...description, ...description.changes, guard, commit, changed };
  }
  return { workspace, repository, scratch, start, purged, finish, ...folders };
}

/** A subtask: `script` in a worktree of its own, and the commit that comes of it. */
export async function subtask(fork: Promise<Worktree>, script: string) {
  const worktree = await fork;
  sh((await worktree.folders()).root, script);
  const commit = await worktree.checkpoint('Subtask');
  await worktree.close();
  return commit;
}

/** A harmless program that leaves a mark when anything starts it. As a filter it passes its input on. */
export function canary() {
  const program = join(temporaryFolder(), 'canary');
  writeFileSync(program, `#!/bin/sh\n: > ${program}.ran\n[ "$1" != filter ] || cat\n`, { mode: 0o755 });
  return { program, ran: () => existsSync(`${program}.ran`) };
}

export async function cli(cwd: string, ...args: string[]) {
  let output = '';
  const stream = new PassThrough().on('data', (chunk) => (output += chunk));
  const status = await runCli(args, { cwd, env, stdout: stream, stderr: stream, signal: new AbortController().signal });
  await new Promise(setImmediate);
  return { status, output };
}

/** Runs `script` with git as a sandbox has it. */
export function inSandbox({ root, git }: SandboxFolders, script: string) {
  writeFileSync(join(git?.dir ?? '', 'objects/info/alternates'), `${git?.objects.join('\n')}\n`);
  return sh(root, `export GIT_DIR=${git?.dir}\n${script}`);
}
