// Every test names its credentials, so that no library searches the machine or asks a metadata address.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { ownSecrets } from '../../src/core/settings/environment.ts';
import { type Layer, resolveSettings } from '../../src/core/settings/layers.ts';
import { endpointOf } from '../../src/models/endpoint.ts';
import { temporaryFolder } from '../support/repository.ts';
import { listening, providerWith, request, strictServer } from './rig.ts';

afterEach(() => void jest.restoreAllMocks());

function fileOf(content: string): string {
  const path = join(temporaryFolder(), 'credentials');
  writeFileSync(path, content);
  return path;
}

async function connected(layer: Layer, env: object) {
  const secrets: unknown[] = [];
  return { secrets, ...(await providerWith(layer, env, { onSecret: (secret) => secrets.push(secret) })) };
}

describe('settings', () => {
  const endpoint = (provider: 'bedrock' | 'vertex', env: Record<string, string>) =>
    endpointOf(provider, resolveSettings({}), env);

  test.each([
    ['bedrock', { AWS_DEFAULT_REGION: 'eu-west-1' }, 'https://bedrock-runtime.eu-west-1.amazonaws.com'],
    ['vertex', { CLOUD_ML_REGION: 'global' }, 'https://aiplatform.googleapis.com/v1'],
    ['vertex', { CLOUD_ML_REGION: 'eu' }, 'https://aiplatform.eu.rep.googleapis.com/v1'],
    ['vertex', { GOOGLE_CLOUD_LOCATION: 'us-east5' }, 'https://us-east5-aiplatform.googleapis.com/v1'],
  ] as const)('%s with %j is at %s', (provider, env, address) => {
    expect(endpoint(provider, env).baseUrl).toBe(address);
  });

  test.each([
    ['bedrock', {}, /needs a region. Set AWS_REGION/],
    ['bedrock', { AWS_REGION: 'x.example/' }, /AWS_REGION is not the name of a region/],
    ['bedrock', { AWS_REGION: 'us-east-1', AWS_ACCESS_KEY_ID: 'id', AWS_SECRET_ACCESS_KEY: '' }, /Set AWS_SECRET_ACC/],
    ['vertex', {}, /needs a region. Set CLOUD_ML_REGION/],
    ['vertex', { CLOUD_ML_REGION: 'eu', CLOUDSDK_AUTH_ACCESS_TOKEN: 't' }, /Set ANTHROPIC_VERTEX_PROJECT_ID/],
  ] as const)('%s refuses %j', (provider, env, message) => {
    expect(() => endpoint(provider, env)).toThrow(message);
  });

  test("a cloud's variables are secrets only while that cloud serves the model", () => {
    const env = { AWS_SECRET_ACCESS_KEY: 'for-amazon', CLOUDSDK_AUTH_ACCESS_TOKEN: 'for-google' };
    const secrets = (['bedrock', 'vertex', 'anthropic'] as const).map((provider) => ownSecrets({ provider }, env));
    expect(secrets).toEqual([['for-amazon'], ['for-google'], []]);
  });
});

describe('Bedrock', () => {
  const SECRET = 'secret/of+the/session';
  const ARN = 'arn:aws:bedrock:eu-west-1:1:application-inference-profile/abc';

  async function bedrock(env: object, model = 'eu.anthropic.claude-haiku-4-5-20251001-v1:0') {
    const server = await strictServer({ api: 'bedrock', apiKey: SECRET, replies: () => ({ text: 'Hi.' }) });
    const layer = { provider: 'bedrock', model, baseUrl: server.baseUrl } as const;
    return { server, ...(await connected(layer, { AWS_REGION: 'eu-west-1', ...env })) };
  }
  const keys = { AWS_ACCESS_KEY_ID: 'ASIAONE', AWS_SECRET_ACCESS_KEY: SECRET, AWS_SESSION_TOKEN: 'session' };
  const profile = (lines: string) => ({
    AWS_PROFILE: 'work',
    AWS_CONFIG_FILE: fileOf(`[profile work]\n${lines}\n`),
    AWS_SHARED_CREDENTIALS_FILE: fileOf(''),
  });

  test.each([undefined, ARN])("signs with a session's keys, and not with the process's own (%s)", async (name) => {
    jest.replaceProperty(process, 'env', {
      ...process.env,
      AWS_BEARER_TOKEN_BEDROCK: 'leak',
      ANTHROPIC_API_KEY: 'leak',
    });
    const { model, server, secrets } = await bedrock(keys, name);
    expect((await model.complete(request())).text).toBe('Hi.');
    expect(server.requests[0]?.body.model).toBe(model.model);
    expect(server.requests[0]?.headers).toMatchObject({
      authorization: expect.stringMatching(/Credential=ASIAONE\/\d+\/eu-west-1\/bedrock/),
      'x-amz-security-token': 'session',
    });
    expect(JSON.stringify(server.requests[0]?.headers)).not.toContain('leak');
    expect(secrets).toEqual(Object.values(keys));
  });

  test('a wrong secret key is not retried, and the error names the permission', async () => {
    const { model, server } = await bedrock({ ...keys, AWS_SECRET_ACCESS_KEY: 'wrong' });
    await expect(model.complete(request())).rejects.toThrow(/refused the AWS credentials.*bedrock:InvokeModel/);
    expect(server.rejections).toHaveLength(1);
  });

  test("a profile's credentials are kept until they are about to expire, and each set is masked", async () => {
    const session = (SessionToken: string, minutes: number) => {
      const Expiration = new Date(Date.now() + minutes * 60_000);
      return JSON.stringify({ Version: 1, AccessKeyId: 'ASIATWO', SecretAccessKey: SECRET, SessionToken, Expiration });
    };
    const issued = fileOf(session('first', 2));
    const { model, server, secrets } = await bedrock(profile(`credential_process = cat ${issued}`));
    for (const next of ['second', 'third', 'fourth']) {
      await model.complete(request());
      writeFileSync(issued, session(next, 60));
    }
    expect(server.requests.map(({ headers }) => headers['x-amz-security-token'])).toEqual([
      'first',
      'second',
      'second',
    ]);
    expect(secrets).toEqual(expect.arrayContaining([SECRET, 'first', 'second']));
  });

  test('a profile that fails ends the run, with the cure', async () => {
    const { model, server } = await bedrock(profile('credential_process = false'));
    await expect(model.complete(request())).rejects.toThrow(/No AWS credentials could be had.*AWS_PROFILE/);
    expect([server.requests, server.rejections]).toEqual([[], []]);
  });
});

describe('Vertex AI', () => {
  async function vertex(env: object) {
    const server = await strictServer({ api: 'vertex', apiKey: 'short-lived', replies: () => ({ text: 'Hi.' }) });
    const layer = { provider: 'vertex', model: 'claude-haiku-4-5@20251001', baseUrl: server.baseUrl } as const;
    return {
      server,
      ...(await connected(layer, { CLOUD_ML_REGION: 'us-east5', GOOGLE_CLOUD_PROJECT: 'acme', ...env })),
    };
  }

  /** Workload identity federation, as a workflow has it: a job's token is exchanged for one of Google's. */
  async function federation(status = 200) {
    const exchanged: (string | null)[] = [];
    const origin = await listening((incoming, response) => {
      void text(incoming).then((sent) => {
        exchanged.push(new URLSearchParams(sent).get('subject_token'));
        const body = status === 200 ? { access_token: 'short-lived', expires_in: 3600 } : { error: 'invalid_grant' };
        return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
      });
    });
    const credentials = {
      type: 'external_account',
      audience: '//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/ci/providers/github',
      subject_token_type: 'urn:ietf:params:oauth:token-type:jwt',
      token_url: `${origin}/v1/token`,
      cloud_resource_manager_url: `${origin}/projects/`,
      credential_source: { file: fileOf('token-of-the-job') },
    };
    return { exchanged, env: { GOOGLE_APPLICATION_CREDENTIALS: fileOf(JSON.stringify(credentials)) } };
  }

  test('a token goes to the project and the region that the variables name', async () => {
    const { model, server } = await vertex({ CLOUDSDK_AUTH_ACCESS_TOKEN: 'short-lived' });
    await model.complete(request());
    expect(server.requests[0]?.path).toMatch(/projects\/acme\/locations\/us-east5\/.*claude-haiku-4-5@20251001:/);
  });

  test('a credentials file is exchanged for a token once, and the token is masked', async () => {
    const { exchanged, env } = await federation();
    const { model, secrets } = await vertex(env);
    await model.complete(request());
    expect((await model.complete(request())).text).toBe('Hi.');
    expect(exchanged).toEqual(['token-of-the-job']);
    expect(secrets).toContain('short-lived');
  });

  test('a refused exchange ends the run, with the cure and without the token', async () => {
    const { model, server } = await vertex((await federation(400)).env);
    const failure = await model.complete(request()).catch(String);
    expect(failure).toMatch(/No Google Cloud credentials could be had.*invalid_grant.*google-github-actions/);
    expect(failure).not.toContain('token-of-the-job');
    expect([server.requests, server.rejections]).toEqual([[], []]);
  });
});
