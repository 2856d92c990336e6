import { readFile } from 'node:fs/promises';
import { messageOf, VibeError } from '../core/errors.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Layer } from '../core/settings/layers.ts';
import type { ForgeEvent } from '../github/triggers/event.ts';

/** What the runner tells a step. */
export interface Job {
  readonly env: Environment;
  readonly given: Layer;
  readonly event: ForgeEvent;
}

export async function readJob(env: Environment, given: Layer): Promise<Job> {
  const name = required(env, 'GITHUB_EVENT_NAME');
  const path = required(env, 'GITHUB_EVENT_PATH');
  try {
    const payload: unknown = JSON.parse(await readFile(path, 'utf8'));
    return { env, given, event: { name, payload, runId: env.GITHUB_RUN_ID } };
  } catch (error) {
    const cure = 'Point GITHUB_EVENT_PATH at the JSON of an event.';
    throw new VibeError('environment', `The event in ${path} could not be read (${messageOf(error)}). ${cure}`);
  }
}

export function required(env: Environment, name: string): string {
  const value = env[name];
  if (value) return value;
  throw new VibeError(
    'environment',
    `${name} is not set. Run this as a workflow step, or use the vibe-runner command.`,
  );
}

export function tokenOf({ env, given }: Pick<Job, 'env' | 'given'>): string {
  const token = given.githubToken ?? env.GITHUB_TOKEN;
  if (token) return token;
  throw new VibeError(
    'settings',
    'There is no token for GitHub. Set the input github-token, or leave it at its default.',
  );
}
