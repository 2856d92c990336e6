import { VibeError } from '../errors.ts';
import { proxyPasswords } from '../network/proxy.ts';
import { secretsIn } from '../secret-values.ts';
import type { Settings } from './schema.ts';

/** The process's variables. They are passed in, never read from `process.env` below the front doors. */
export type Environment = Readonly<Record<string, string | undefined>>;

const SECRET_VARIABLES = [
  'ANTHROPIC_API_KEY',
  'ANTHROPIC_AUTH_TOKEN',
  'OPENAI_API_KEY',
  'GITHUB_TOKEN',
  'GH_TOKEN',
  'INPUT_API-KEY',
  'INPUT_GITHUB-TOKEN',
  'ACTIONS_RUNTIME_TOKEN',
  'ACTIONS_ID_TOKEN_REQUEST_TOKEN',
  'VIBE_WEBHOOK_SECRET',
  'VIBE_ADMIN_TOKEN',
  'VIBE_APP_PRIVATE_KEY',
  'VIBE_DATABASE_URL',
];

/** Ours only while that cloud serves the model. Otherwise a project may use them, as for a local copy of S3. */
const CLOUD_VARIABLES: Partial<Record<Settings['provider'], string[]>> = {
  bedrock: [
    'AWS_BEARER_TOKEN_BEDROCK',
    'AWS_ACCESS_KEY_ID',
    'AWS_SECRET_ACCESS_KEY',
    'AWS_SESSION_TOKEN',
    'AWS_CONTAINER_AUTHORIZATION_TOKEN',
  ],
  vertex: ['CLOUDSDK_AUTH_ACCESS_TOKEN', 'GOOGLE_OAUTH_ACCESS_TOKEN'],
};

/** The first of these variables that is set. A workflow sets one to nothing when its secret is missing. */
export function variable(env: Environment, ...names: string[]): string | undefined {
  return names.map((name) => env[name]?.trim()).find(Boolean);
}

/** The variables that hold the product's own credentials. None may enter a sandbox. */
export function secretVariables({ apiKeyEnv, provider = 'anthropic' }: Partial<Settings>): string[] {
  return [...SECRET_VARIABLES, ...(CLOUD_VARIABLES[provider] ?? []), ...(apiKeyEnv ? [apiKeyEnv] : [])];
}

/** The product's own credentials. */
export function ownSecrets(settings: Partial<Settings>, env: Environment): string[] {
  const values = [settings.apiKey, settings.githubToken, ...secretVariables(settings).map((name) => env[name])];
  return values.filter((value): value is string => Boolean(value));
}

/** Everything that a run must keep out of what it writes. */
export function secretsOf(settings: Partial<Settings>, env: Environment): string[] {
  const forSetup = (settings.setupSecrets ?? []).map((entry) => splitVariable(entry, env));
  return [
    ...ownSecrets(settings, env),
    ...proxyPasswords(env),
    ...forSetup.flatMap(([name, value = '']) => secretsIn(name, value)),
  ];
}

/** Turns `NAME=value` and `NAME` entries into variables. */
export function resolveVariables(
  entries: readonly string[],
  env: Environment,
  setting: string,
): Record<string, string> {
  return Object.fromEntries(
    entries.map((entry) => {
      const [name, value] = splitVariable(entry, env);
      if (value !== undefined) return [name, value];
      throw new VibeError(
        'settings',
        `${setting} names ${name}, which is not set. Set that variable, or write ${name}=value.`,
      );
    }),
  );
}

function splitVariable(entry: string, env: Environment): [string, string | undefined] {
  const equals = entry.indexOf('=');
  return equals === -1 ? [entry, env[entry]] : [entry.slice(0, equals), entry.slice(equals + 1)];
}
