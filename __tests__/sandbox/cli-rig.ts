import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach } from '@jest/globals';
import { execa } from 'execa';
import { engineEnv, projectRoot, testImage } from '../support/machine.ts';
import { type ModelServerOptions, startModelServer } from '../support/model-server.ts';

const cleanUps: (() => unknown)[] = [];
afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

export const tool = (name: string, input: unknown) => ({ tool_calls: [{ name, input }] });
export const shell = (command: string) => tool('bash', { command });

interface Options {
  repo: string;
  /** The process's TMPDIR. The Proposal goes beneath it too. */
  temporary: string;
  replies: ModelServerOptions['replies'];
  flags?: Record<string, string>;
  env?: Record<string, string>;
  launch?: (
    program: string,
    args: string[],
    options: { env: Record<string, string>; reject: false },
  ) => ReturnType<typeof own>;
}

const own = (program: string, args: string[], options: { env: Record<string, string>; reject: boolean }) =>
  execa(program, args, { ...options, extendEnv: false });

/** `vibe-runner run` as a process of its own, talking to a loopback model. */
export async function startCli({ repo, temporary, replies, flags, env, launch = own }: Options) {
  const server = await startModelServer({ replies });
  const proposal = join(temporary, 'proposal');
  const settings = {
    repo,
    engine: 'podman',
    image: testImage,
    setup: 'none',
    verify: 'none',
    branch: 'vibe/task',
    'allowed-commands': 'any',
    'base-url': server.baseUrl,
    'output-dir': proposal,
    // `asNonRoot` drops XDG_CACHE_HOME.
    'cache-dir': 'none',
    ...flags,
  };
  const args = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
  const child = launch('node', [join(projectRoot, 'src/cli/main.ts'), 'run', 'Do the task', ...args], {
    env: { ...engineEnv(), TMPDIR: temporary, ANTHROPIC_API_KEY: server.apiKey, ...env },
    reject: false,
  });
  cleanUps.push(server.close, () => (child.kill('SIGTERM'), child));
  return {
    child,
    server,
    proposal,
    report: () => JSON.parse(readFileSync(join(proposal, 'report.json'), 'utf8')),
    /** The names of the runs' private folders, which also label their containers. */
    runs: () => readdirSync(temporary).filter((name) => name.startsWith('vibe-run-')),
  };
}
