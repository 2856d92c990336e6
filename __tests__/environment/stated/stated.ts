import type { Fact, Step } from '../../../src/environment/facts.ts';
import { readStatedEnvironment } from '../../../src/environment/stated/read.ts';

export const CI = '.github/workflows/ci.yml';

export function statedIn(contents: Record<string, string>) {
  return readStatedEnvironment({ paths: Object.keys(contents), executables: [], read: async (path) => contents[path] });
}

/** A workflow with one job, which runs on Linux unless it says otherwise. */
export function workflow(job: object): string {
  return JSON.stringify({ on: ['push'], jobs: { test: { 'runs-on': 'ubuntu-latest', ...job } } }, null, 2);
}

export function statedBy(steps: (string | object)[], job: object = {}, files: Record<string, string> = {}) {
  const written = steps.map((step) => (typeof step === 'string' ? { run: step } : step));
  return statedIn({ [CI]: workflow({ ...job, steps: written }), ...files });
}

export const values = <T>(facts: readonly Fact<T>[]) => facts.map(({ value }) => value);
export const scripts = (facts: readonly Fact<Step>[]) =>
  values(facts).map(({ script, folder }) => (folder ? `${folder}: ${script}` : script));
