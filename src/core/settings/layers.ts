import { VibeError } from '../errors.ts';
import { foldName, nearest, publicName } from './names.ts';
import { type Definition, SETTING_KEYS, type SettingKey, SETTINGS, type Settings } from './schema.ts';

/** The settings that one source names. */
export type Layer = Partial<Settings>;

export interface Source {
  /** Where a key stands, for messages: "The input max-turns", or "config.toml, line 3: max-turns". */
  cite(name: string): string;
  /** Inputs, flags and the operator's file are trusted. A repository's own file is not. */
  readonly trusted: boolean;
  /** Keys that the caller reads itself. They only serve as suggestions here. */
  readonly otherKeys?: readonly string[];
}

/** Values that an error message must not repeat. */
const SECRET: readonly SettingKey[] = [
  'apiKey',
  'apiKeyEnv',
  'githubToken',
  'setupSecrets',
  'env',
  'plugins',
  'baseUrl',
];

/** To podman these prefixes name a file, a folder or a daemon on this machine, in place of a registry. */
const LOCAL_TRANSPORT = /^(containers-storage|dir|docker-archive|docker-daemon|oci|oci-archive|ostree|sif|tarball):/i;

export function parseLayer(raw: Readonly<Record<string, unknown>>, source: Source): Layer {
  const layer: Partial<Record<SettingKey, unknown>> = {};
  for (const [name, value] of Object.entries(raw)) {
    const key = keyFor(name, source);
    if (value === undefined || (typeof value === 'string' && value.trim() === '')) continue;
    if (key in layer) throw refusal(`${source.cite(name)} is set twice, under two spellings. Keep one.`);
    layer[key] = parseValue(key, value, source.cite(name), source.trusted);
  }
  return layer as Layer;
}

/** Later layers win. */
export function resolveSettings(...layers: readonly Layer[]): Settings {
  const entries = SETTING_KEYS.map((key) => [
    key,
    layers.findLast((layer) => layer[key] !== undefined)?.[key] ?? SETTINGS[key].fallback,
  ]);
  return Object.fromEntries(entries) as Settings;
}

function keyFor(name: string, source: Source): SettingKey {
  const key = SETTING_KEYS.find((candidate) => foldName(candidate) === foldName(name));
  if (key) return key;
  const suggestion = nearest(name, [...SETTING_KEYS.map(publicName), ...(source.otherKeys ?? [])]);
  throw refusal(`${source.cite(name)} is not a setting. Did you mean ${suggestion}?`);
}

function parseValue(key: SettingKey, value: unknown, cited: string, trusted: boolean): unknown {
  const definition: Definition = SETTINGS[key];
  const cure = "Set it as a workflow input, a flag, or in the operator's config file.";
  if (definition.operatorOnly && !trusted)
    throw refusal(`${cited} cannot be set by the repository's own file. ${cure}`);
  const parsed = definition.schema.safeParse(value);
  if (!parsed.success) {
    const given = SECRET.includes(key) ? '' : `, but is ${JSON.stringify(value)?.slice(0, 80)}`;
    throw refusal(`${cited} ${parsed.error.issues[0]?.message}${given}.`);
  }
  if (key === 'allowedCommands' && !trusted && Array.isArray(parsed.data) && parsed.data.includes('any')) {
    throw refusal(`${cited} cannot be "any" in the repository's own file. ${cure}`);
  }
  if (key === 'image' && !trusted && typeof parsed.data === 'string' && LOCAL_TRANSPORT.test(parsed.data)) {
    throw refusal(`${cited} would be read from this machine's files. Name an image in a registry.`);
  }
  return parsed.data;
}

function refusal(message: string): VibeError {
  return new VibeError('settings', message);
}
