import { resolve } from 'node:path';
import { parseConfigFile } from '../core/settings/config-file.ts';
import type { Environment } from '../core/settings/environment.ts';
import { type Layer, parseLayer } from '../core/settings/layers.ts';
import { foldName } from '../core/settings/names.ts';
import { readTextFile } from '../core/text-file.ts';

export interface Inputs {
  /** The inputs, over the operator's file. */
  readonly given: Layer;
  readonly warnings: readonly string[];
}

export function workspaceOf(env: Environment): string {
  return resolve(env.GITHUB_WORKSPACE || '.');
}

/** The runner passes on every key under `with`, declared or not, which is how a misspelt one can be refused. */
export async function readInputs(env: Environment): Promise<Inputs> {
  const { config, ...raw } = rawInputs(env);
  // The declared spelling always has a value, its default.
  if (raw.github_token?.trim()) delete raw['github-token'];
  const inputs = parseLayer(raw, { cite: (name) => `The input ${name}`, trusted: true, otherKeys: ['config'] });
  const name = config?.trim();
  if (!name) return { given: inputs, warnings: [] };
  const content = await readTextFile(resolve(workspaceOf(env), name), 'config');
  const { settings, warnings } = parseConfigFile(content, { name, trusted: true });
  return { given: { ...settings, ...inputs }, warnings };
}

/** In mode `run`, the folder that the next job gets. It is read leniently, since refused inputs are an ending too. */
export function handOverFolder(env: Environment): string | undefined {
  const input = (wanted: string): string | undefined =>
    Object.entries(rawInputs(env))
      .find(([name, value]) => foldName(name) === foldName(wanted) && value.trim() !== '')?.[1]
      .trim();
  const folder = input('output-dir');
  return folder && input('mode')?.toLowerCase() === 'run' ? resolve(workspaceOf(env), folder) : undefined;
}

function rawInputs(env: Environment): Record<string, string> {
  const inputs = Object.entries(env).filter(([name]) => name.startsWith('INPUT_'));
  return Object.fromEntries(inputs.map(([name, value]) => [name.slice('INPUT_'.length).toLowerCase(), value ?? '']));
}
