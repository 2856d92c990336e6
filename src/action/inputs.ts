import { resolve } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { HostFiles } from '../core/host.ts';
import { type ConfigFile, parseConfigFile } from '../core/settings/config-file.ts';
import type { Environment } from '../core/settings/environment.ts';
import { type Layer, parseLayer } from '../core/settings/layers.ts';
import { foldName } from '../core/settings/names.ts';
import { SETTING_KEYS } from '../core/settings/schema.ts';
import { readTextFile } from '../core/text-file.ts';
import { workspaceOf } from './job.ts';

/** The runner passes on every key under `with`, declared or not, which is how a misspelt one can be refused. */
export function readInputs(env: Environment): Layer {
  const { config: _, ...raw } = rawInputs(env);
  // The declared spelling always has a value, its default.
  if (raw.github_token?.trim()) delete raw['github-token'];
  return parseLayer(raw, { cite: (name) => `The input ${name}`, trusted: true, otherKeys: ['config'] });
}

/** The operator's file, which the input `config` names. */
export async function readConfig(env: Environment, files: HostFiles): Promise<ConfigFile | undefined> {
  const name = rawInputs(env).config?.trim();
  if (!name) return undefined;
  return parseConfigFile(await readTextFile(await files.trustedFile(name, 'config'), 'config'), {
    name,
    trusted: true,
  });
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
  const inputs = Object.entries(env)
    .filter(([name]) => name.startsWith('INPUT_'))
    .map(([name, value = '']) => [name.slice('INPUT_'.length).toLowerCase(), value] as const);
  return Object.fromEntries(inputs.filter(([name]) => isMeantAsInput(name)));
}

/** A job's own variable, such as INPUT_DIR, looks like an input. It has no hyphen, and is no misspelt setting. */
function isMeantAsInput(name: string): boolean {
  const folded = foldName(name);
  const isLike = (known: string): boolean =>
    known === folded || (known[0] === folded[0] && distance(known, folded) <= Math.min(2, folded.length - 3));
  return name.includes('-') || [...SETTING_KEYS, 'config'].map(foldName).some(isLike);
}
