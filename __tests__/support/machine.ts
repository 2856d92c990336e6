import { chownSync, mkdtempSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { execa, execaSync } from 'execa';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url)).replace(/\/$/, '');

export const engines = ['podman', 'docker'] as const;
export type Engine = (typeof engines)[number];

/** Has sh, bash, coreutils, findutils, grep, sed, git, node, npm, python3, procps and util-linux. */
export const testImage = process.env.VIBE_TEST_IMAGE ?? 'localhost/vibe-runner-test:1';

/** Has busybox and nothing else. */
export const minimalImage = process.env.VIBE_TEST_MINIMAL_IMAGE ?? 'localhost/vibe-runner-minimal:1';

/** Has python3 with psycopg2, and curl. Only podman has it. */
export const webImage = 'localhost/vibe-runner-web:1';

/** A value that scripts/with-tools.sh exports. A missing tool fails the test; it never skips it. */
export function bootstrapped(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`${name} is not set. Run the tests with: npm run jest -- PATH`);
  return value;
}

const ENGINE_VARIABLES = [
  'PATH',
  'HOME',
  'DOCKER_HOST',
  'DOCKER_CONTEXT',
  'CONTAINERS_CONF',
  'XDG_RUNTIME_DIR',
  'DBUS_SESSION_BUS_ADDRESS',
];

/** All that a child process needs to reach both engines, and a cache folder that no other call is given. */
export function engineEnv(): Record<string, string> {
  const given = ENGINE_VARIABLES.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []));
  const XDG_CACHE_HOME = join(process.env.VIBE_TEST_CACHES ?? tmpdir(), `vibe-cache-${crypto.randomUUID()}`);
  const compiled = process.env.VIBE_TEST_COMPILE_CACHE;
  return { ...Object.fromEntries(given), XDG_CACHE_HOME, ...(compiled && { NODE_COMPILE_CACHE: compiled }) };
}

/** The names of the containers, running or not, that carry `label` (`key` or `key=value`). */
export async function containersWithLabel(engine: Engine, label: string): Promise<string[]> {
  const { stdout } = await execa(engine, ['ps', '--all', '--filter', `label=${label}`, '--format', '{{.Names}}']);
  return stdout.split('\n').filter(Boolean);
}

interface RunOptions {
  cwd?: string;
  env?: Record<string, string>;
  input?: string;
  reject?: boolean;
}

/**
 * Runs a program as a user who is not root and whose rootless podman has both images. The program can read the
 * checkout wherever that lies, and gets only `engineEnv()` and `env`. The returned process is the program itself.
 */
export function asNonRoot(program: string, args: readonly string[], { env, cwd, ...options }: RunOptions = {}) {
  return execa('bash', [join(projectRoot, 'scripts/bootstrap/as-test-user.sh'), program, ...args], {
    ...options,
    cwd: cwd ?? tmpdir(),
    env: { ...engineEnv(), ...env },
    extendEnv: false,
  });
}

/** Runs a `.ts` or `.js` file with `asNonRoot`. A script in the checkout may import from `src/`. */
export function runNodeAsNonRoot(script: string, args: readonly string[] = [], options: RunOptions = {}) {
  const env = { VIBE_TEST_IMAGE: testImage, VIBE_TEST_MINIMAL_IMAGE: minimalImage, ...options.env };
  return asNonRoot('node', [script, ...args], { ...options, env });
}

/** A new temporary folder that belongs to the user of `asNonRoot`. The caller removes it. */
export function nonRootFolder(prefix: string): string {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  if (process.getuid?.() === 0) {
    const id = (flag: string) => Number(execaSync('id', [flag, 'vibe-test']).stdout);
    chownSync(folder, id('-u'), id('-g'));
  }
  return folder;
}

/** A loopback port that was free a moment ago. */
export async function freePort(): Promise<number> {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const { port } = server.address() as AddressInfo;
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** Waits until `ready` holds, and gives the function that stops the server. Throws with its output if it ends first. */
export async function serving(
  server: ReturnType<typeof asNonRoot>,
  ready: () => Promise<boolean>,
  stopSignal: NodeJS.Signals,
): Promise<() => Promise<void>> {
  let output: string | undefined;
  const ended = server.catch((failure: Awaited<typeof server>) => failure);
  void ended.then(({ stdout, stderr }) => {
    output = `${stdout}\n${stderr}`;
  });
  while (!(await ready().catch(() => false))) {
    if (output !== undefined) throw new Error(`The server ended before it was ready:\n${output}`);
    await sleep(50);
  }
  return async () => {
    server.kill(stopSignal);
    await ended;
  };
}
