import { access, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { execa } from 'execa';
import { readReport } from '../../../src/core/proposal.ts';
import { engineEnv, projectRoot } from '../machine.ts';
import { type Files, type PackageServer, TOKEN_SHAPE, writeFiles } from './server.ts';

export interface Scenario {
  image: string;
  files: Files;
  /** Given to setup alone, as `setup-secrets`. */
  secrets?: Record<string, string>;
  /** More flags for the CLI. */
  flags?: string[];
}

export const bash = (command: string) => ({ name: 'bash', input: { command, timeout_secs: 600 } });

/** Runs the real CLI on a new repository, with `setup` and `verify` left at `auto`, and a model that makes `calls`. */
export async function runScenario(server: PackageServer, scenario: Scenario, calls: readonly object[]) {
  const { image, files, secrets = {}, flags = [] } = scenario;
  const folder = await mkdtemp(join(tmpdir(), 'vibe-scenario-'));
  const [repository, output, script] = [join(folder, 'repository'), join(folder, 'output'), join(folder, 'model.json')];
  const git = execa({ cwd: repository, env: { GIT_CONFIG_GLOBAL: '/dev/null' } });
  try {
    await writeFiles(repository, files);
    await git`git init --initial-branch main`;
    await git`git add --all`;
    await git`git -c user.name=Test -c user.email=test@example.test commit --message Start`;
    // A failed verify goes back to the model, which has nothing to add.
    await writeFile(
      script,
      JSON.stringify([...calls.map((call) => ({ tool_calls: [call] })), ...Array(5).fill('Done.')]),
    );

    const args = [
      ['run', 'Make the tests pass', '--repo', repository, '--output-dir', output, '--provider', 'script'],
      ['--model', script, '--engine', 'podman', '--image', image, '--setup-network', server.network],
      Object.keys(secrets).length > 0 ? ['--setup-secrets', Object.keys(secrets).join(',')] : [],
      flags,
    ].flat();
    const { all: log, exitCode } = await execa('node', [join(projectRoot, 'src/cli/main.ts'), ...args], {
      env: { ...engineEnv(), ...secrets },
      extendEnv: false,
      all: true,
      reject: false,
    });
    await access(join(output, 'report.json')).catch(() => Promise.reject(new Error(`The run left no report:\n${log}`)));
    const report = await readReport(output);
    const transcript = await readFile(join(output, 'transcript.jsonl'), 'utf8').catch(() => '');
    const committed: Record<string, string> = {};
    for (const { path } of report.changes.files) {
      committed[path] = (await git`git show ${`${report.task.branch}:${path}`}`).stdout;
    }
    return { exitCode, log, report, transcript, committed };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export interface Fix {
  toolchain: RegExp;
  /** The file that holds the bug, which is ` + 1`. With it the answer is 43 where the tests want 42. */
  path: string;
  /** How an agent would run the tests. */
  test: string;
  /** What `verify: auto` should come to. */
  verify: string | RegExp;
}

/**
 * Proves the whole promise for one toolchain: setup installs from the server, the tests fail on the base for the right
 * reason, the agent runs them offline, verify passes, and neither the token nor any build output is left behind.
 */
export async function expectOfflineFix(server: PackageServer, scenario: Scenario, fix: Fix): Promise<void> {
  // The search has to find the decoy, or its silence on the real token would mean nothing.
  const files = { ...scenario.files, 'decoy.txt': `pkgtoken${'0'.repeat(16)}` };
  const { report, committed, log, transcript } = await runScenario(server, { ...scenario, files }, [
    { name: 'edit_file', input: { path: fix.path, old_string: ' + 1', new_string: '' } },
    bash(`${fix.test} && ls /sys/class/net > passed-offline.txt`),
    bash(`grep -rlE '${TOKEN_SHAPE}' /vibe/home /workspace --exclude=tokens.txt > tokens.txt`),
  ]);
  if (report.conclusion !== 'success') {
    throw new Error(`${report.conclusion}: ${report.reason}\n${JSON.stringify(report.verification)}\n${log}`);
  }
  if (!committed['passed-offline.txt'])
    throw new Error(`The agent could not run the tests:\n${transcript.slice(-6000)}`);

  expect(report.sandbox).toMatchObject({
    network: 'none',
    denials: [],
    toolchains: [expect.stringMatching(fix.toolchain)],
  });
  expect(report.verification.baseline).toMatchObject([{ passed: false, tail: expect.stringMatching(/\b43\b/) }]);
  const command = typeof fix.verify === 'string' ? fix.verify : expect.stringMatching(fix.verify);
  expect(report.verification.checks).toMatchObject([{ command, passed: true }]);
  expect(committed).toEqual({
    [fix.path]: expect.not.stringContaining(' + 1'),
    'passed-offline.txt': 'lo',
    'tokens.txt': '/workspace/decoy.txt',
  });
  // The product deletes files in which setup left a secret. A recipe should give it none to delete.
  expect(log).not.toContain('setup-secrets to disk');
  expect(log + transcript).not.toContain(server.token);
}
