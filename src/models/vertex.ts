// Claude on Google's Vertex AI. The SDK is handed a finished token: one that it fetched itself could not be masked.
import { AnthropicVertex } from '@anthropic-ai/vertex-sdk/client';
import { GoogleAuth, OAuth2Client } from 'google-auth-library';
import { textAt } from '../core/parsed-values.ts';
import { variable } from '../core/settings/environment.ts';
import { findCredentials } from './credentials.ts';
import { clientOptions, messagesTransport } from './messages.ts';
import type { Connect, Connection } from './transport.ts';

interface Access {
  readonly token: string;
  readonly project: string | undefined;
  /** The project whose quota a person's own credentials use. */
  readonly quotaProject?: string;
}

export const connect: Connect = (connection) => {
  const { key, region, project } = connection.endpoint;
  const options = { ...clientOptions(connection), region };
  const source = key ? async (): Promise<Access> => ({ token: key.value, project }) : defaultCredentials(connection);

  return messagesTransport(connection, async (signal) => {
    const access = await findCredentials(source, signal);
    connection.onSecret(access.token);
    // The SDK ignores its `accessToken` option, and would search the machine for other credentials.
    const authClient = new OAuth2Client({ quotaProjectId: access.quotaProject });
    authClient.setCredentials({ access_token: access.token });
    return new AnthropicVertex({ ...options, projectId: access.project, authClient });
  });
};

/** Google's Application Default Credentials. Its library keeps the token, and renews it before it expires. */
function defaultCredentials({ endpoint, env, onSecret }: Connection): () => Promise<Access> {
  const auth = new GoogleAuth({
    scopes: 'https://www.googleapis.com/auth/cloud-platform',
    keyFilename: variable(env, 'GOOGLE_APPLICATION_CREDENTIALS'),
    projectId: endpoint.project,
  });
  return async () => {
    const client = await auth.getClient();
    for (const path of [['key'], ['credentials', 'refresh_token']]) onSecret(textAt(client, ...path));
    const project = endpoint.project ?? client.projectId ?? client.quotaProjectId;
    if (!project) throw new Error('the credentials name no project, so ANTHROPIC_VERTEX_PROJECT_ID must');
    const token = (await client.getRequestHeaders()).get('authorization')?.replace(/^Bearer /, '');
    if (!token) throw new Error('the credentials gave no access token');
    return { token, project, quotaProject: client.quotaProjectId };
  };
}
