import { mkdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterEach } from '@jest/globals';
import type { RunEvent } from '../../src/core/events.ts';
import type { Command, Sandbox, SandboxSpec } from '../../src/core/runner.ts';
import { resolveSettings } from '../../src/core/settings/layers.ts';
import type { Settings } from '../../src/core/settings/schema.ts';
import { RUN_LABEL } from '../../src/sandbox/container/flags.ts';
import { containerRunner } from '../../src/sandbox/container/runner.ts';
import { hostRunner } from '../../src/sandbox/host/runner.ts';
import { containersWithLabel, type Engine, engineEnv, testImage } from '../support/machine.ts';
import { temporaryFolder } from '../support/repository.ts';

const opened: Sandbox[] = [];
afterEach(() => Promise.all(opened.splice(0).map((sandbox) => sandbox.close())));

interface Options {
  settings?: Partial<Settings>;
  spec?: Partial<SandboxSpec>;
  env?: Record<string, string>;
  guarded?: string[];
  /** The name of the worktree's folder. */
  name?: string;
}

/** A runner on empty folders, with no policy in front of it. */
export function sandboxRig(kind: Engine | 'host', { settings, spec, env, guarded = [], name = 'root' }: Options = {}) {
  const scratch = temporaryFolder();
  const [root, home] = [join(scratch, name), join(scratch, 'home')];
  for (const folder of [root, home]) mkdirSync(folder);
  const events: RunEvent[] = [];
  const signal = new AbortController().signal;
  const all = { ...resolveSettings(), engine: kind === 'host' ? ('auto' as const) : kind, ...settings };
  const variables = { ...engineEnv(), ...env };
  const runner = async () =>
    kind === 'host'
      ? hostRunner(all, variables)
      : containerRunner({ settings: all, env: variables, scratch, guarded, emit: (event) => events.push(event) });
  return {
    scratch,
    root,
    events,
    runner,
    containers: () => containersWithLabel(kind as Engine, `${RUN_LABEL}=${basename(scratch)}`),
    async open() {
      const base = { purpose: 'agent', image: testImage, writable: true, network: 'none', env: {}, path: [] } as const;
      const sandbox = await (await runner()).open({ ...base, root, home, signal, ...spec });
      opened.push(sandbox);
      const run = (script: string, more: Partial<Command> = {}) =>
        sandbox.exec({ script, cwd: '/workspace', timeoutMs: 100_000, signal, ...more });
      return { sandbox, run, output: async (script: string) => (await run(script)).output };
    },
  };
}
