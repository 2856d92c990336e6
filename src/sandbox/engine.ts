import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import * as z from 'zod';
import { codeOf, VibeError } from '../core/errors.ts';
import { type ProgramOptions, runProgramFast } from '../core/process.ts';
import { type Environment, secretVariables } from '../core/settings/environment.ts';
import { jobAdvice } from './job-advice.ts';

const NO_ANSWER = 'it did not answer';

export type EngineName = 'docker' | 'podman';

/** The engine's command line client. */
export interface EngineClient {
  readonly program: EngineName;
  /** For the client alone, which needs the user's login and socket. None of it reaches a container. */
  readonly env: Environment;
}

export interface Engine extends EngineClient {
  /** What it is, which differs from `program` where `docker` is an alias of podman. */
  readonly name: EngineName;
  readonly version: string;
  readonly rootless: boolean;
  readonly cpus: number;
  /** Whether SELinux confines its containers. */
  readonly selinux: boolean;
  /** The limits that this machine does not let it enforce. */
  readonly lacks: readonly ('memory' | 'pids' | 'cpu')[];
}

export interface EngineResult {
  readonly ok: boolean;
  readonly stdout: string;
  /** The last line of its standard error. */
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

/** Runs the engine's client. It never rejects: a missing program and an abort are failed results too. */
export async function runEngine(
  { program, env }: EngineClient,
  args: readonly string[],
  { run = runProgramFast, ...options }: ProgramOptions & { run?: typeof runProgramFast } = {},
): Promise<EngineResult> {
  try {
    const { status, stdout, stderr } = await run(program, args, { env, timeout: 60_000, ...options });
    return { ok: status === 0, stdout: stdout.toString(), errorLine: lastLine(stderr) || NO_ANSWER };
  } catch (error) {
    return { ok: false, stdout: '', errorLine: codeOf(error) === 'ENOENT' ? 'it is not installed' : NO_ANSWER };
  }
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
  const cure = jobAdvice(env) ?? `Install and start ${wanted}, then run \`vibe-runner doctor\`.`;
  throw new VibeError('environment', `No container engine answered (${errorLines.join('; ')}). ${cure}`);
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
    security: z.object({ rootless: z.boolean(), selinuxEnabled: z.boolean().optional() }),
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
    const { ok, stdout, errorLine } = await runEngine(client, ['--version']);
    const version = stdout.trim().split(' ').at(-1) ?? '';
    const selinux = (await readFile('/sys/fs/selinux/enforce', 'utf8').catch(() => '')).trim() === '1';
    return ok
      ? { ...client, name: 'podman', version, selinux, rootless: false, cpus: availableParallelism(), lacks: [] }
      : errorLine;
  }
  const { ok, stdout, errorLine } = await runEngine(client, ['info', '--format', '{{json .}}'], { timeout: 20_000 });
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
      selinux: docker.SecurityOptions?.includes('name=selinux') ?? false,
      lacks: limits.filter((limit) => !enforced[limit]),
    };
  }
  if (!podman) return ok && errorLine === NO_ANSWER ? 'its daemon is not running' : errorLine;
  const { cpus, security, cgroupVersion, cgroupControllers } = podman.host;
  const lacks = security.rootless
    ? limits.filter((limit) => cgroupVersion === 'v1' || !cgroupControllers?.includes(limit))
    : [];
  const { rootless, selinuxEnabled: selinux = false } = security;
  return { ...client, name: 'podman', version: podman.version.Version, rootless, selinux, cpus, lacks };
}
