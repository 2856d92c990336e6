import { VibeError } from '../core/errors.ts';
import { type Environment, variable } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';
import { addressIn, type Cloud, checkAwsKeyPair, googleProject, regionOf } from './cloud-endpoint.ts';

export type ServedProvider = Exclude<Settings['provider'], 'script'>;

/** Where requests go, and with which credential. */
export interface Endpoint {
  readonly provider: ServedProvider;
  readonly baseUrl: string;
  /** A compatible server may have none, and a cloud has other ways. `source` is the setting or variable that held it. */
  readonly key?: { readonly value: string; readonly source: string };
  /** For an Anthropic key that can act in several workspaces. */
  readonly workspace?: string;
  readonly region?: string;
  readonly project?: string;
}

const USUAL = {
  anthropic: { keys: ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN'], urlVariable: 'ANTHROPIC_BASE_URL' },
  bedrock: { keys: ['AWS_BEARER_TOKEN_BEDROCK'], urlVariable: 'ANTHROPIC_BEDROCK_BASE_URL' },
  vertex: {
    keys: ['CLOUDSDK_AUTH_ACCESS_TOKEN', 'GOOGLE_OAUTH_ACCESS_TOKEN'],
    urlVariable: 'ANTHROPIC_VERTEX_BASE_URL',
  },
  openai: { keys: ['OPENAI_API_KEY'], urlVariable: 'OPENAI_BASE_URL' },
  'openai-compatible': { keys: ['OPENAI_API_KEY'], urlVariable: 'OPENAI_BASE_URL' },
} as const;

const ANTHROPIC_URL = 'https://api.anthropic.com';
const OPENAI_URL = 'https://api.openai.com/v1';

export function endpointOf(provider: ServedProvider, settings: Settings, env: Environment): Endpoint {
  const given = givenAddress(provider, settings, env);
  switch (provider) {
    case 'anthropic':
      return { provider, baseUrl: given ?? ANTHROPIC_URL, key: keyOf(provider, settings, env), ...workspaceOf(env) };
    case 'openai':
      return { provider, baseUrl: given ?? OPENAI_URL, key: keyOf(provider, settings, env) };
    case 'openai-compatible':
      return compatibleEndpoint(given, settings, env);
    default:
      return cloudEndpoint(provider, given, settings, env);
  }
}

function compatibleEndpoint(baseUrl: string | undefined, settings: Settings, env: Environment): Endpoint {
  const provider = 'openai-compatible';
  if (!baseUrl) {
    throw new VibeError(
      'settings',
      `The provider ${provider} needs the server's address. Set base-url, such as http://localhost:11434/v1.`,
    );
  }
  // A compatible server gets OpenAI's key only if it is OpenAI, or the address that the same environment pairs with it.
  const paired = [OPENAI_URL, variable(env, 'OPENAI_BASE_URL')?.replace(/\/+$/, '')].includes(baseUrl);
  return { provider, baseUrl, key: keyOf(provider, settings, env, paired ? USUAL[provider].keys : []) };
}

function cloudEndpoint(provider: Cloud, given: string | undefined, settings: Settings, env: Environment): Endpoint {
  const region = regionOf(provider, env, given !== undefined);
  const key = keyOf(provider, settings, env);
  if (provider === 'bedrock' && !key) checkAwsKeyPair(env);
  const project = provider === 'vertex' ? googleProject(env, key !== undefined) : undefined;
  return { provider, baseUrl: given ?? addressIn(provider, region), key, region, project };
}

function keyOf(
  provider: ServedProvider,
  { apiKey, apiKeyEnv }: Settings,
  env: Environment,
  usual: readonly string[] = USUAL[provider].keys,
): Endpoint['key'] {
  const variables = apiKeyEnv ? [apiKeyEnv] : usual;
  const key = [{ source: 'api-key', value: apiKey }, ...variables.map((source) => ({ source, value: env[source] }))]
    .map(({ source, value }) => ({ source, value: value?.trim() ?? '' }))
    .find(({ value }) => value);
  if (!key) {
    if (provider !== 'anthropic' && provider !== 'openai' && !apiKeyEnv) return undefined;
    throw new VibeError('settings', `There is no API key for ${provider}. Set ${variables[0]}, or pass api-key.`);
  }
  // fetch would refuse such a header, and quote it in its error.
  if (/[^\x20-\x7e]/.test(key.value)) {
    throw new VibeError('settings', `The key in ${key.source} holds a line break or a stray character. Copy it again.`);
  }
  return key;
}

function workspaceOf(env: Environment): Pick<Endpoint, 'workspace'> {
  const workspace = variable(env, 'ANTHROPIC_WORKSPACE_ID');
  if (workspace === undefined || /^[\w-]+$/.test(workspace)) return { workspace };
  throw new VibeError('settings', "ANTHROPIC_WORKSPACE_ID must be a workspace's id, which starts with wrkspc_.");
}

function givenAddress(provider: ServedProvider, settings: Settings, env: Environment): string | undefined {
  const { urlVariable } = USUAL[provider];
  const address = settings.baseUrl ?? variable(env, urlVariable);
  if (address === undefined) return undefined;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const source = settings.baseUrl ? 'base-url' : urlVariable;
    throw new VibeError(
      'settings',
      `${source} must be an http or https address with no credentials in it. Correct it.`,
    );
  }
  // Anthropic's SDK adds the version itself, and the others do not.
  return address.replace(provider === 'anthropic' ? /(\/v1)?\/*$/ : /\/+$/, '');
}

/** Whether the Messages API is spoken there. */
export function speaksMessages({ provider }: Endpoint): boolean {
  return provider === 'anthropic' || provider === 'bedrock' || provider === 'vertex';
}
