import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from '@jest/globals';
import { execaSync } from 'execa';
import { removeFolder } from '../../src/core/folders.ts';

const folders: string[] = [];
afterAll(() => Promise.all(folders.map((folder) => removeFolder(folder))));

/** A folder that is removed after the test file. */
export function temporaryFolder(prefix = 'vibe-test-') {
  const folder = mkdtempSync(join(realpathSync(tmpdir()), prefix));
  folders.push(folder);
  return folder;
}

export function writeFiles(dir: string, files: Record<string, string | Buffer>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content);
  }
}

/** Git as a person would run it, without this machine's configuration. */
export function git(cwd: string, ...args: string[]) {
  const identity = ['-c', 'user.name=Tester', '-c', 'user.email=tester@example.invalid'];
  const env = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };
  return execaSync('git', [...identity, ...args], { cwd, env }).stdout;
}

export function commitFiles(dir: string, files: Record<string, string | Buffer>, message = 'Change') {
  writeFiles(dir, files);
  git(dir, 'add', '--all');
  git(dir, 'commit', '--quiet', '--allow-empty', '--message', message);
  return git(dir, 'rev-parse', 'HEAD');
}

/** A checkout on `main` with one commit. */
export function createRepository(files: Record<string, string | Buffer> = { 'README.md': 'Hello\n' }, name = 'repo') {
  const dir = join(temporaryFolder(), name);
  mkdirSync(dir);
  git(dir, 'init', '--quiet', '--initial-branch=main');
  commitFiles(dir, files, 'Start');
  return dir;
}
