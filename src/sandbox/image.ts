import * as z from 'zod';
import { VibeError } from '../core/errors.ts';
import { runProgram } from '../core/process.ts';
import { type EngineClient, runEngine } from './engine.ts';
import { checkImageName } from './validate.ts';

const PULL_TIMEOUT_MS = 20 * 60_000;
const names = z.record(z.string(), z.unknown()).nullish();
const inspection = z.array(
  z.object({
    Id: z.string(),
    RepoDigests: z.array(z.string()).nullish(),
    RepoTags: z.array(z.string()).nullish(),
    Config: z
      .object({
        User: z.string().nullish(),
        WorkingDir: z.string().nullish(),
        Env: z.array(z.string()).nullish(),
        Labels: z.record(z.string(), z.string()).nullish(),
        Volumes: names,
        ExposedPorts: names,
      })
      .nullish(),
  }),
);

export interface Image {
  /** Containers start from this, so that a tag which moves during the run changes nothing. */
  readonly id: string;
  /** The registry's digest, or the id of an image that came from none. */
  readonly digest: string;
  readonly tags: readonly string[];
  readonly user: string;
  readonly workingDir: string;
  readonly env: Readonly<Record<string, string>>;
  readonly labels: Readonly<Record<string, string>>;
  readonly volumes: readonly string[];
  /** The TCP ports that it exposes. */
  readonly ports: readonly number[];
}

export interface PullOptions {
  readonly signal?: AbortSignal;
  readonly onPull?: () => void;
}

/** Finds the image, pulling it with the engine's own login when it is not here. */
export async function resolveImage(
  engine: EngineClient,
  image: string,
  { signal, onPull }: PullOptions = {},
): Promise<Image> {
  checkImageName(image);
  const present = await localImage(engine, image);
  if (present) return present;
  onPull?.();
  const options = { run: runProgram, signal, timeout: PULL_TIMEOUT_MS };
  const { ok, errorLine } = await runEngine(engine, ['pull', '--quiet', withRegistry(image)], options);
  signal?.throwIfAborted();
  const pulled = ok ? await localImage(engine, image) : undefined;
  if (pulled) return pulled;
  const cure = `Set image to one that \`${engine.program} pull\` can get, or log in to its registry first.`;
  throw new VibeError(
    'environment',
    `The image ${image} is not on this machine and could not be pulled (${errorLine}). ${cure}`,
  );
}

/** Workflows name images as docker does, and podman guesses no registry. */
export function withRegistry(image: string): string {
  if (/^([^/]*[.:][^/]*|localhost)\//.test(image)) return image;
  return `docker.io/${image.includes('/') ? '' : 'library/'}${image}`;
}

export async function ensureImage(engine: EngineClient, image: string, options?: PullOptions): Promise<string> {
  return (await resolveImage(engine, image, options)).digest;
}

/** It never pulls. */
export async function localImage(engine: EngineClient, image: string): Promise<Image | undefined> {
  const { ok, stdout } = await runEngine(engine, ['image', 'inspect', image]);
  const [found] = ok ? inspection.parse(JSON.parse(stdout)) : [];
  if (!found) return undefined;
  const id = found.Id.replace(/^(sha256:)?/, 'sha256:');
  const config = found.Config ?? {};
  const variables = (config.Env ?? []).flatMap((entry) => {
    const at = entry.indexOf('=');
    return at > 0 ? [[entry.slice(0, at), entry.slice(at + 1)] as const] : [];
  });
  return {
    id,
    digest: found.RepoDigests?.[0]?.split('@')[1] ?? id,
    tags: found.RepoTags ?? [],
    user: config.User ?? '',
    workingDir: config.WorkingDir ?? '',
    env: Object.fromEntries(variables),
    labels: config.Labels ?? {},
    volumes: Object.keys(config.Volumes ?? {}),
    ports: Object.keys(config.ExposedPorts ?? {})
      .filter((port) => /^\d+(\/tcp)?$/.test(port))
      .map((port) => Number.parseInt(port, 10)),
  };
}
