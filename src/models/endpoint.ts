import { VibeError } from '../core/errors.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';

export type ServedProvider = Exclude<Settings['provider'], 'script'>;

/** Where requests go, and with which credential. */
export interface Endpoint {
  readonly provider: ServedProvider;
  readonly baseUrl: string;
  /** Absent only for a compatible server. `source` is the setting or variable that held it. */
  readonly key?: { readonly value: string; readonly source: string };
}

const USUAL = {
  anthropic: {
    keys: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'],
    urlVariable: 'ANTHROPIC_BASE_URL',
    url: 'https://api.anthropic.com',
  },
  openai: { keys: ['OPENAI_API_KEY'], urlVariable: 'OPENAI_BASE_URL', url: 'https://api.openai.com/v1' },
  'openai-compatible': { keys: ['OPENAI_API_KEY'], urlVariable: 'OPENAI_BASE_URL', url: undefined },
} as const;

export function endpointOf(provider: ServedProvider, settings: Settings, env: Environment): Endpoint {
  const baseUrl = baseUrlOf(provider, settings, env);
  // A compatible server gets OpenAI's key only if it is OpenAI, or the address that the same environment pairs with it.
  const paired = [USUAL.openai.url, env.OPENAI_BASE_URL?.trim().replace(/\/+$/, '')].includes(baseUrl);
  const usual = provider === 'openai-compatible' && !paired ? [] : USUAL[provider].keys;
  return { provider, baseUrl, key: keyOf(provider, settings, env, usual) };
}

function keyOf(
  provider: ServedProvider,
  { apiKey, apiKeyEnv }: Settings,
  env: Environment,
  usual: readonly string[],
): Endpoint['key'] {
  const variables = apiKeyEnv ? [apiKeyEnv] : usual;
  const key = [{ source: 'api-key', value: apiKey }, ...variables.map((source) => ({ source, value: env[source] }))]
    .map(({ source, value }) => ({ source, value: value?.trim() ?? '' }))
    .find(({ value }) => value);
  if (!key) {
    if (provider === 'openai-compatible' && !apiKeyEnv) return undefined;
    throw new VibeError('settings', `There is no API key for ${provider}. Set ${variables[0]}, or pass api-key.`);
  }
  // fetch would refuse such a header, and quote it in its error.
  if (/[^\x20-\x7e]/.test(key.value)) {
    throw new VibeError('settings', `The key in ${key.source} holds a line break or a stray character. Copy it again.`);
  }
  return key;
}

function baseUrlOf(provider: ServedProvider, settings: Settings, env: Environment): string {
  const usual = USUAL[provider];
  const address = settings.baseUrl ?? (env[usual.urlVariable]?.trim() || usual.url);
  if (!address) {
    throw new VibeError(
      'settings',
      `The provider ${provider} needs the server's address. Set base-url, such as http://localhost:11434/v1.`,
    );
  }
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const source = settings.baseUrl ? 'base-url' : usual.urlVariable;
    throw new VibeError(
      'settings',
      `${source} must be an http or https address with no credentials in it. Correct it.`,
    );
  }
  // Anthropic's SDK adds the version itself, and OpenAI's does not.
  return address.replace(provider === 'anthropic' ? /(\/v1)?\/*$/ : /\/+$/, '');
}
