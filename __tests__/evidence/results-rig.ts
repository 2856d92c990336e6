import { join } from 'node:path';
import { expect } from '@jest/globals';
import { ownFiles } from '../../src/core/host.ts';
import { createMasker } from '../../src/core/secrets.ts';
import { runTests, type TestOptions } from '../../src/evidence/results/run-tests.ts';
import type { TestResult } from '../../src/evidence/test-run.ts';
import { sandboxRig } from '../sandbox/rig.ts';
import { writeFiles } from '../support/repository.ts';

export const SECRET = 'hunter2-hunter2-hunter2';
const PATIENCE_MS = 600_000;

type Files = Record<string, string | Buffer>;
interface Place {
  /** Without it, commands run on the host. */
  image?: string;
  env?: Record<string, string>;
  path?: string[];
  /** The name of the repository's folder. */
  name?: string;
  /** Adds files before the sandbox opens, which gives them to its user. */
  fill?: (folders: { root: string; home: string }) => Promise<unknown>;
}

const lineOf = ({ file, package: folder, name, status, failure, retried }: TestResult) =>
  `${file ?? folder ?? '?'} | ${name} | ${failure ?? status}${retried ? ' when retried' : ''}`;

/** A sandbox on these files. `lines` has one sorted line for each result. */
export async function project(files: Files, { image, env = {}, path = [], name, fill }: Place = {}) {
  const rig = sandboxRig(image ? 'podman' : 'host', {
    name,
    spec: { purpose: 'verify', env, path, ...(image && { image }) },
  });
  const folders = { root: rig.root, home: join(rig.scratch, 'home') };
  writeFiles(rig.root, files);
  await fill?.(folders);
  const { sandbox, run: plain } = await rig.open();
  const host = {
    env: {},
    masker: createMasker([SECRET]),
    signal: new AbortController().signal,
    emit() {},
    files: ownFiles(rig.root),
  };
  async function run(command: string, options: Partial<TestOptions> = {}) {
    const { check, run: found } = await runTests(host, sandbox, folders, command, {
      deadline: Date.now() + PATIENCE_MS,
      ...options,
    });
    const ids = found.tests.map(({ id }) => id).sort();
    expect(new Set(ids).size).toBe(ids.length);
    const messageOf = (test: string) => found.tests.find((each) => each.name === test)?.message;
    return { ...check, ...found, problem: found.problem, ids, lines: found.tests.map(lineOf).sort(), messageOf };
  }
  return {
    ...folders,
    run,
    write: (more: Files) => writeFiles(rig.root, more),
    /** Runs the command with the hooks and without, and expects one exit status. */
    async compare(command: string) {
      const [without, hooked] = [await plain(command, { timeoutMs: PATIENCE_MS }), await run(command)];
      expect(hooked).toMatchObject({ exitCode: without.exitCode });
      return { ...hooked, plainOutput: without.output };
    },
  };
}
