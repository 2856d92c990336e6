// Opens what release 0.1.0 wrote. These tests use the product only as a user does, so they outlive its internal names.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { execa, execaSync } from 'execa';
import type { GitHubServer } from '../support/github-server.ts';
import { engineEnv, projectRoot } from '../support/machine.ts';
import { temporaryFolder } from '../support/repository.ts';

const WRITTEN_UNDER = '/tmp/vibe-stored';

export const BRANCH = 'vibe/add-notes';

export const fixture = (name: string) => join(projectRoot, '__tests__/fixtures/stored/0.1.0', name);

export const reportIn = (proposal: string) => JSON.parse(readFileSync(join(proposal, 'report.json'), 'utf8'));

/** Unpacks an archive into a new folder, and makes the paths in its text files point there. */
export function unpack(name: string): string {
  const folder = temporaryFolder();
  execaSync('tar', ['--extract', '--gzip', '--no-same-owner', '--file', fixture(`${name}.tar.gz`)], { cwd: folder });
  for (const entry of readdirSync(folder, { recursive: true, withFileTypes: true }).filter((each) => each.isFile())) {
    const file = join(entry.parentPath, entry.name);
    const bytes = readFileSync(file);
    if (!bytes.includes(0) && bytes.includes(WRITTEN_UNDER))
      writeFileSync(file, bytes.toString().replaceAll(WRITTEN_UNDER, folder));
  }
  return folder;
}

/** Makes `main` the commit from which the stored runs started. */
export function pushBase({ repository }: Pick<GitHubServer, 'repository'>): void {
  repository.git(['fetch', '--quiet', fixture('base.bundle'), '+main:main']);
}

export function cli(args: string[], env: Record<string, string> = {}) {
  return execa(process.execPath, [join(projectRoot, 'src/cli/main.ts'), ...args], {
    env: { ...engineEnv(), TMPDIR: temporaryFolder(), ...env },
    extendEnv: false,
    reject: false,
  });
}
