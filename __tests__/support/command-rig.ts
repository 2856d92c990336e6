import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { execa } from 'execa';
import type { CliContext } from '../../src/cli/context.ts';
import { engineEnv } from './machine.ts';

/** A folder, and a context for calling one of the CLI's commands in it. */
export async function startCommandRig() {
  const cwd = await mkdtemp(join(tmpdir(), 'vibe-command-'));
  const git = (...args: string[]) =>
    execa('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.test', ...args], { cwd });

  async function write(files: Record<string, string>) {
    for (const [path, content] of Object.entries(files)) {
      await mkdir(dirname(join(cwd, path)), { recursive: true });
      await writeFile(join(cwd, path), content);
    }
  }

  async function commit(files: Record<string, string>) {
    await write(files);
    await git('init', '--quiet');
    await git('add', '--all');
    await git('commit', '--quiet', '--allow-empty', '--message', 'Change');
  }

  async function call(command: (context: CliContext) => Promise<number>, env: Record<string, string> = {}) {
    let output = '';
    const stdout = new PassThrough().on('data', (chunk) => (output += chunk));
    const stderr = new PassThrough().resume();
    const status = await command({
      cwd,
      env: { ...engineEnv(), ...env },
      stdout,
      stderr,
      signal: new AbortController().signal,
    });
    await new Promise(setImmediate);
    return { status, output };
  }

  return { cwd, git, write, commit, call, close: () => rm(cwd, { recursive: true, force: true }) };
}
