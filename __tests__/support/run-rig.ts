import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { RunEvent } from '../../src/core/events.ts';
import type { ModelProvider, ModelRequest } from '../../src/core/model.ts';
import { createMasker } from '../../src/core/secrets.ts';
import { parseLayer } from '../../src/core/settings/layers.ts';
import type { Task } from '../../src/core/task.ts';
import { prepareLocalTask } from '../../src/intake/local-task.ts';
import type { RunOptions } from '../../src/run/context.ts';
import { runTask } from '../../src/run/run.ts';
import { engineEnv, testImage } from './machine.ts';
import { createRepository, git, temporaryFolder } from './repository.ts';
import { ownFiles } from '../../src/core/host.ts';

export interface Reply {
  text?: string;
  calls?: { name: string; input: unknown }[];
}

/** A reply, or a function that gives one: it can act on the host while the agent's sandbox is open. */
export type Step = Reply | ((request: ModelRequest) => Reply | Promise<Reply>);

export const call = (name: string, input: unknown): Reply => ({ calls: [{ name, input }] });
export const bash = (command: string, more = {}) => call('bash', { command, ...more });
export const write = (path: string, content: string) => call('write_file', { path, content });
export const say = (text: string): Reply => ({ text });

/**
 * Plays `steps` to the main agent, and then says "Done.". A conversation whose first message holds a key of `others`
 * gets those steps instead, from the start each time.
 */
export function scriptedModel(steps: Step[], others: Record<string, Step[]> = {}) {
  const requests: ModelRequest[] = [];
  const model: ModelProvider = {
    name: 'scripted',
    model: 'scripted',
    contextWindow: 10_000_000,
    costOf: () => 0,
    async complete(request) {
      requests.push({ ...request, messages: [...request.messages] });
      const [first] = request.messages;
      const script =
        Object.entries(others).find(([key]) => first?.role === 'user' && first.text.includes(key))?.[1] ?? steps;
      const step = script[request.messages.filter(({ role }) => role === 'assistant').length] ?? say('Done.');
      const { text = '', calls = [] } = typeof step === 'function' ? await step(request) : step;
      request.signal.throwIfAborted();
      const toolCalls = calls.map((each) => ({ ...each, id: crypto.randomUUID() }));
      const usage = { inputTokens: 10, outputTokens: 10, cacheReadTokens: 0, cacheWriteTokens: 0 };
      return { text, toolCalls, usage, stop: calls.length > 0 ? 'tool-use' : 'end' };
    },
  };
  return { model, requests };
}

export const BRANCH = 'vibe/task';

export interface Scenario extends Partial<Omit<RunOptions, 'settings' | 'task' | 'repository' | 'files'>> {
  /** An existing checkout, or else the files of a new one. */
  repo?: string;
  files?: Record<string, string | Buffer>;
  steps?: Step[];
  others?: Record<string, Step[]>;
  /** By their public names. */
  settings?: Record<string, unknown>;
  task?: Partial<Task>;
}

/** The real pipeline on a real repository, in podman unless the settings say otherwise. Only the model is scripted. */
export async function runScenario({
  repo,
  files,
  steps = [],
  others,
  settings,
  task,
  env: extra,
  ...options
}: Scenario) {
  const dir = repo ?? createRepository(files);
  const home = temporaryFolder();
  const scratchRoot = options.scratchRoot ?? join(home, 'scratch');
  const env = { ...engineEnv(), TMPDIR: home, ...extra };
  const defaults = { engine: 'podman', image: testImage, setup: 'none', verify: 'none', branch: BRANCH };
  const layers = [defaults, settings ?? {}].map((raw) => parseLayer(raw, { trusted: true, cite: (name) => name }));
  const host = {
    env,
    masker: createMasker(),
    signal: new AbortController().signal,
    emit() {},
    files: ownFiles(process.cwd()),
  };
  const local = await prepareLocalTask({ text: 'Do the task', dir, layers }, host);
  const { model, requests } = scriptedModel(steps, others);
  const events: RunEvent[] = [];
  const outcome = await runTask({
    ...local,
    ...host,
    model,
    scratchRoot,
    outputDir: join(home, 'proposal'),
    keepBranch: true,
    ...options,
    task: { ...local.task, ...task },
    emit(event) {
      events.push(event);
      options.emit?.(event);
    },
  });
  return {
    outcome,
    report: outcome.report,
    repo: dir,
    events,
    requests,
    /** Every tool result, in order. */
    results: events.flatMap((event) => (event.type === 'tool-result' ? [event] : [])),
    /** The runs' private folders that still exist. */
    scratchLeft: () => readdirSync(scratchRoot),
    /** A file on the task's branch. */
    show: (path: string) => git(dir, 'show', `${local.task.branch}:${path}`),
    changed: () => git(dir, 'diff', '--name-status', '--no-renames', 'main', local.task.branch, '--'),
  };
}
