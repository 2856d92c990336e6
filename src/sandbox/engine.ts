import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import * as z from 'zod';
import { VibeError } from '../core/errors.ts';
import { type Environment, secretVariables } from '../core/settings/environment.ts';

export type EngineName = 'docker' | 'podman';

/** The engine's command line client. */
export interface EngineClient {
  readonly program: EngineName;
  /** For the client alone, which needs the user's login and socket. None of it reaches a container. */
  readonly env: Environment;
}

export interface Engine extends EngineClient {
  /** What it is, which differs from `program` where `docker` is podman's stand-in. */
  readonly name: EngineName;
  readonly version: string;
  readonly rootless: boolean;
  readonly cpus: number;
  /** The limits that this machine does not let it enforce. */
  readonly lacks: readonly ('memory' | 'pids' | 'cpu')[];
}

export interface EngineAnswer {
  readonly ok: boolean;
  readonly stdout: string;
  /** The last line of its errorLine. */
  readonly errorLine: string;
}

export function engineClient(program: EngineName, env: Environment): EngineClient {
  const secret = secretVariables({});
  return {
    program,
    env: Object.fromEntries(
      Object.entries(env).filter(([name]) => !secret.includes(name) && !name.startsWith('INPUT_')),
    ),
  };
}

export function ask(
  { program, env }: EngineClient,
  args: readonly string[],
  options: { signal?: AbortSignal; timeout?: number } = {},
): Promise<EngineAnswer> {
  return new Promise((resolve) => {
    execFile(
      program,
      args,
      { env, timeout: 60_000, maxBuffer: 64 * 1024 * 1024, ...options },
      (error, stdout, stderr) => {
        const silence = error?.code === 'ENOENT' ? 'it is not installed' : 'it did not answer';
        resolve({ ok: error === null, stdout, errorLine: lastLine(stderr) || silence });
      },
    ).stdin?.end();
  });
}

export function lastLine(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim() !== '' && !/^(See|Run) '.*--help'/.test(line));
  return (lines.at(-1) ?? '').trim().replace(/\.$/, '').slice(0, 500);
}

export async function findEngine(choice: EngineName | 'auto', env: Environment): Promise<Engine> {
  const errorLines: string[] = [];
  for (const program of choice === 'auto' ? (['docker', 'podman'] as const) : [choice]) {
    const found = await examine(engineClient(program, env));
    if (typeof found !== 'string') return found;
    errorLines.push(`${program}: ${found}`);
  }
  const wanted = choice === 'auto' ? 'docker or podman' : choice;
  throw new VibeError(
    'environment',
    `No container engine answered (${errorLines.join('; ')}). Install and start ${wanted}, then run \`vibe-runner doctor\`.`,
  );
}

const dockerInfo = z.object({
  ServerVersion: z.string().min(1),
  SecurityOptions: z.array(z.string()).nullish(),
  NCPU: z.number(),
  MemoryLimit: z.boolean(),
  PidsLimit: z.boolean(),
  CpuCfsQuota: z.boolean(),
});

const podmanInfo = z.object({
  version: z.object({ Version: z.string() }),
  host: z.object({
    cpus: z.number(),
    cgroupVersion: z.string(),
    cgroupControllers: z.array(z.string()).nullish(),
    security: z.object({ rootless: z.boolean() }),
  }),
});

async function examine(client: EngineClient): Promise<Engine | string> {
  // `podman info` queries the package manager, which takes longer than starting a container. Local root needs none of it.
  if (
    client.program === 'podman' &&
    process.platform === 'linux' &&
    process.getuid?.() === 0 &&
    !client.env.CONTAINER_HOST
  ) {
    const { ok, stdout, errorLine } = await ask(client, ['--version']);
    const version = stdout.trim().split(' ').at(-1) ?? '';
    return ok
      ? { ...client, name: 'podman', version, rootless: false, cpus: availableParallelism(), lacks: [] }
      : errorLine;
  }
  const { ok, stdout, errorLine } = await ask(client, ['info', '--format', '{{json .}}'], { timeout: 20_000 });
  const info: unknown = ok && stdout.trimStart().startsWith('{') ? JSON.parse(stdout) : undefined;
  const [docker, podman] = [dockerInfo.safeParse(info).data, podmanInfo.safeParse(info).data];
  const limits = ['memory', 'pids', 'cpu'] as const;
  if (docker) {
    const enforced = { memory: docker.MemoryLimit, pids: docker.PidsLimit, cpu: docker.CpuCfsQuota };
    const rootless = docker.SecurityOptions?.includes('name=rootless') ?? false;
    return {
      ...client,
      name: 'docker',
      version: docker.ServerVersion,
      rootless,
      cpus: docker.NCPU,
      lacks: limits.filter((limit) => !enforced[limit]),
    };
  }
  if (!podman) return ok && errorLine === 'it did not answer' ? 'its daemon is not running' : errorLine;
  const { cpus, security, cgroupVersion, cgroupControllers } = podman.host;
  const lacks = security.rootless
    ? limits.filter((limit) => cgroupVersion === 'v1' || !cgroupControllers?.includes(limit))
    : [];
  return { ...client, name: 'podman', version: podman.version.Version, rootless: security.rootless, cpus, lacks };
}
