// Claude on Amazon Bedrock. The SDK is handed finished credentials: those that it found itself could not be masked.
import { AnthropicBedrock } from '@anthropic-ai/bedrock-sdk/client';
import { fromIni, fromNodeProviderChain } from '@aws-sdk/credential-providers';
import { type Environment, variable } from '../core/settings/environment.ts';
import { findCredentials } from './credentials.ts';
import { clientOptions, messagesTransport } from './messages.ts';
import type { Connect } from './transport.ts';

type CredentialSource = ReturnType<typeof fromIni>;
type Credentials = Awaited<ReturnType<CredentialSource>>;

const RENEW_BEFORE_MS = 5 * 60_000;

export const connect: Connect = (connection) => {
  const { endpoint, env, onSecret } = connection;
  const options = { ...clientOptions(connection), awsRegion: endpoint.region };
  if (endpoint.key) {
    const client = new AnthropicBedrock({ ...options, apiKey: endpoint.key.value });
    return messagesTransport(connection, async () => client);
  }

  let held: Credentials | undefined;
  return messagesTransport(connection, async (signal) => {
    // A new source each time, because one that is kept renews in the background, where nobody hears of a failure.
    if (!held || expiresSoon(held)) held = await findCredentials(sourceOf(env, endpoint.region), signal);
    const { accessKeyId, secretAccessKey, sessionToken } = held;
    for (const secret of [accessKeyId, secretAccessKey, sessionToken]) onSecret(secret);
    return new AnthropicBedrock({
      ...options,
      // Left out, a key would be read from the process's own environment.
      apiKey: null,
      awsAccessKey: accessKeyId,
      awsSecretKey: secretAccessKey,
      awsSessionToken: sessionToken,
    });
  });
};

function expiresSoon({ expiration }: Credentials): boolean {
  return expiration !== undefined && expiration.getTime() - Date.now() < RENEW_BEFORE_MS;
}

/** In the order of the AWS CLI: keys in variables, a named profile, and then the default chain. */
function sourceOf(env: Environment, region: string | undefined): () => Promise<Credentials> {
  const accessKeyId = variable(env, 'AWS_ACCESS_KEY_ID');
  const secretAccessKey = variable(env, 'AWS_SECRET_ACCESS_KEY');
  if (accessKeyId && secretAccessKey) {
    return async () => ({ accessKeyId, secretAccessKey, sessionToken: variable(env, 'AWS_SESSION_TOKEN') });
  }
  const profile = variable(env, 'AWS_PROFILE');
  const options = {
    profile,
    filepath: variable(env, 'AWS_SHARED_CREDENTIALS_FILE'),
    configFilepath: variable(env, 'AWS_CONFIG_FILE'),
    ignoreCache: true,
    clientConfig: { region },
  };
  // The chain would answer a profile that fails with the machine's own role, which nobody chose.
  return profile ? fromIni(options) : fromNodeProviderChain(options);
}
