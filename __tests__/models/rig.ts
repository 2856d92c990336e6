import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterEach } from '@jest/globals';
import type { RunEvent } from '../../src/core/events.ts';
import type { ModelRequest } from '../../src/core/model.ts';
import { type Layer, resolveSettings } from '../../src/core/settings/layers.ts';
import { createProvider, type ProviderOptions } from '../../src/models/provider.ts';
import { type Api, type ModelServerOptions, PROVIDERS, startModelServer } from '../support/model-server.ts';

export const APIS = ['anthropic', 'responses', 'chat'] as const;
export const CLOUDS = ['bedrock', 'vertex'] as const;

export const TOOL = {
  name: 'look',
  description: 'Looks at a file.',
  inputSchema: {
    type: 'object',
    properties: { path: { type: 'string' }, limit: { type: 'integer' } },
    required: ['path'],
  },
};

const open: (() => unknown)[] = [];
afterEach(() => Promise.all(open.splice(0).map((close) => close())));

export function request(overrides: Partial<ModelRequest> = {}): ModelRequest {
  const messages = [{ role: 'user', text: 'Fix it.' }] as const;
  const { signal } = new AbortController();
  return { system: 'Be brief.', messages, tools: [TOOL], maxOutputTokens: 1000, signal, ...overrides };
}

export async function providerWith(layer: Layer, env = {}, options: ProviderOptions = {}) {
  const events: RunEvent[] = [];
  const settings = resolveSettings(layer);
  const model = await createProvider(settings, env, (event) => events.push(event), { backoffMs: 1, ...options });
  const notices = () => events.flatMap((event) => (event.type === 'notice' ? [event.text] : []));
  return { model, settings, events, notices };
}

/** A loopback server that lasts as long as the test. */
export async function listening(listener: RequestListener): Promise<string> {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  open.push(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export async function strictServer(options: ModelServerOptions) {
  const server = await startModelServer(options);
  open.push(server.close);
  return server;
}

/** A provider in front of the strict server. A million tokens cost $1 in and $10 out. */
export async function served(options: ModelServerOptions, layer: Layer = {}, more: ProviderOptions = {}) {
  const server = await strictServer(options);
  const { baseUrl, apiKey } = server;
  const usual = {
    provider: PROVIDERS[options.api ?? 'anthropic'],
    model: 'test-model',
    price: { input: 1, output: 10 },
  };
  return {
    server,
    ...(await providerWith({ ...usual, baseUrl, apiKey, ...layer }, { GOOGLE_CLOUD_PROJECT: 'acme' }, more)),
  };
}

interface Canned {
  readonly status?: number;
  readonly headers?: Record<string, string>;
  readonly body?: unknown;
}

/** A provider in front of a server that gives these answers in turn. A list is a stream of events. */
export async function canned(api: Api, ...answers: (object[] | Canned)[]) {
  const bodies: ReturnType<typeof JSON.parse>[] = [];
  const origin = await listening((incoming, response) => {
    void text(incoming).then((sent) => {
      const answer = answers[Math.min(bodies.push(JSON.parse(sent)), answers.length) - 1] ?? [];
      if (!Array.isArray(answer)) {
        return response.writeHead(answer.status ?? 200, answer.headers).end(JSON.stringify(answer.body));
      }
      const name = (data: object) => (api === 'anthropic' && 'type' in data ? `event: ${String(data.type)}\n` : '');
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      return response.end(answer.map((data) => `${name(data)}data: ${JSON.stringify(data)}\n\n`).join(''));
    });
  });
  const baseUrl = `${origin}/v1`;
  return { bodies, ...(await providerWith({ provider: PROVIDERS[api], model: 'test-model', baseUrl, apiKey: 'key' })) };
}
