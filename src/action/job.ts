import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf, VibeError } from '../core/errors.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Layer } from '../core/settings/layers.ts';
import type { Trigger } from '../forge/events.ts';
import { isFromFork, parseEvent } from '../forge/github/events.ts';

/** What the runner tells a step. */
export interface Job {
  readonly env: Environment;
  readonly given: Layer;
  readonly eventName: string;
  readonly trigger: Trigger;
  /** The event is of a fork's pull request, so the job has no secrets and a token that only reads. */
  readonly onFork?: boolean;
}

export async function readJob(env: Environment, given: Layer): Promise<Job> {
  required(env, 'GITHUB_EVENT_NAME');
  const path = required(env, 'GITHUB_EVENT_PATH');
  try {
    // The toolkit reads the event as it loads, and takes a missing file for an empty event.
    if (!existsSync(path)) throw new Error('there is no such file');
    const { context } = await import('./toolkit-context.ts');
    const runId = context.runId ? String(context.runId) : undefined;
    const { eventName, payload } = context;
    const trigger = parseEvent({ name: eventName, payload, runId });
    return { env, given, eventName, trigger, onFork: isFromFork(payload) };
  } catch (error) {
    const cure = 'Point GITHUB_EVENT_PATH at the JSON of an event.';
    throw new VibeError('environment', `The event in ${path} could not be read (${messageOf(error)}). ${cure}`);
  }
}

export function workspaceOf(env: Environment): string {
  return resolve(env.GITHUB_WORKSPACE || '.');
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
