import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { engineEnv } from './machine.ts';

export interface ActRun {
  /** The repository. `uses: ./folder` finds an action in it, and `actions/checkout` copies it with no download. */
  cwd: string;
  /** The workflow file's path, absolute or from `cwd`. */
  workflow: string;
  /** For example `issues`. */
  event: string;
  payload: unknown;
  /** Variables for every step, such as GITHUB_API_URL, GITHUB_SERVER_URL and GITHUB_REPOSITORY. */
  env?: Record<string, string>;
  /** `GITHUB_TOKEN` here is also `github.token`. */
  secrets?: Record<string, string>;
  /** More of act's own flags, such as `--actor` or `--local-repository`. */
  args?: readonly string[];
}

/** Runs a workflow's `ubuntu-latest` jobs on this machine, where they can reach both engines. Downloads nothing. */
export async function runAct(run: ActRun): Promise<{ status: number; output: string }> {
  const scratch = await mkdtemp(join(tmpdir(), 'vibe-act-'));
  const eventFile = join(scratch, 'event.json');
  await writeFile(eventFile, JSON.stringify(run.payload));
  const args = [
    [run.event, '--workflows', run.workflow, '--eventpath', eventFile],
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-'],
    ['--action-offline-mode', '--no-cache-server'],
    // By default these servers listen on the outward address.
    ['--artifact-server-addr', '127.0.0.1', '--cache-server-addr', '127.0.0.1'],
    ['--action-cache-path', join(scratch, 'cache')],
    pairs('--env', run.env),
    // Without a token act would ask the gh program for the developer's own.
    pairs('--secret', { GITHUB_TOKEN: 'none', ...run.secrets }),
    run.args ?? [],
  ].flat();
  try {
    const { exitCode, all } = await execa('act', args, {
      cwd: run.cwd,
      env: { ...engineEnv(), ACT_DISABLE_VERSION_CHECK: '1', XDG_CACHE_HOME: scratch, NO_COLOR: '1' },
      extendEnv: false,
      stdin: 'ignore',
      all: true,
      reject: false,
    });
    if (exitCode === undefined) throw new Error(`act did not finish. Run the tests with: npm run jest -- PATH\n${all}`);
    return { status: exitCode, output: all };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function pairs(flag: string, values: Record<string, string> = {}): string[] {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);
}
