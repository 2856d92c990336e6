import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { NO_USAGE } from '../../src/core/model.ts';
import type { Layer } from '../../src/core/settings/layers.ts';
import { providerWith, request, strictServer } from './rig.ts';

const LOCAL = 'http://127.0.0.1:1/v1';

afterEach(() => void jest.restoreAllMocks());

describe('keys and addresses', () => {
  test.each<[Layer, object, RegExp]>([
    [{}, {}, /no API key for anthropic\. Set ANTHROPIC_API_KEY/],
    [{}, { ANTHROPIC_API_KEY: ' ' }, /Set ANTHROPIC_API_KEY/],
    [{ apiKeyEnv: 'MY_KEY' }, { ANTHROPIC_API_KEY: 'other' }, /Set MY_KEY/],
    [{}, { ANTHROPIC_API_KEY: 'first\nsecond' }, /^The key in ANTHROPIC_API_KEY holds a line break[^\n]*$/],
    [{ apiKey: 'key' }, { ANTHROPIC_BASE_URL: 'localhost:80' }, /ANTHROPIC_BASE_URL must be an http/],
    [{ provider: 'openai', apiKey: 'key' }, {}, /no default model/],
    [{ provider: 'openai', model: 'gpt-5' }, {}, /Set OPENAI_API_KEY/],
    [{ provider: 'openai-compatible', model: 'local' }, {}, /Set base-url/],
    [{ provider: 'script' }, {}, /Set model to its path/],
  ])('refuses %j with %j', async (layer, env, message) => {
    await expect(providerWith(layer, env)).rejects.toMatchObject({
      kind: 'settings',
      message: expect.stringMatching(message),
    });
  });

  test.each([
    ['anthropic', 'anthropic', 'ANTHROPIC_API_KEY', 'ANTHROPIC_BASE_URL', '/v1/'],
    ['anthropic', 'anthropic', 'ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_BASE_URL', ''],
    ['responses', 'openai', 'OPENAI_API_KEY', 'OPENAI_BASE_URL', '/'],
    ['chat', 'openai-compatible', 'OPENAI_API_KEY', 'OPENAI_BASE_URL', ''],
  ] as const)('%s: %s reads %s and %s', async (api, provider, key, address, suffix) => {
    const server = await strictServer({ api, replies: ['Hi.'] });
    const env = { [key]: `${server.apiKey}\n`, [address]: server.baseUrl + suffix };
    const { model } = await providerWith({ provider, model: 'test-model' }, env);
    expect((await model.complete(request())).text).toBe('Hi.');
  });

  test("a compatible server needs no key, and gets none from the process's own environment", async () => {
    jest.replaceProperty(process, 'env', { ...process.env, OPENAI_API_KEY: 'leak', OPENAI_ORG_ID: 'leak' });
    const { baseUrl, requests } = await strictServer({ api: 'chat', replies: ['Hi.'], apiKey: null });
    const { model } = await providerWith({ provider: 'openai-compatible', model: 'local', baseUrl });
    await model.complete(request());
    expect(requests[0]?.headers.authorization).toBeUndefined();
    expect(Object.values(requests[0]?.headers ?? {})).not.toContain('leak');
  });
});

describe('prices', () => {
  const usage = { inputTokens: 1000, outputTokens: 100, cacheReadTokens: 10_000, cacheWriteTokens: 2000 };

  test('the default model is a priced Sonnet, found without a request', async () => {
    const fetch = jest.spyOn(globalThis, 'fetch');
    const { model, events } = await providerWith({ apiKey: 'key' });
    expect(model.model).toMatch(/^claude-sonnet-([5-9]|\d\d)/);
    expect(model.costOf(usage)).toBeGreaterThan(0);
    expect([events, fetch.mock.calls]).toEqual([[], []]);
  });

  test('each kind of token has its own listed price', async () => {
    const { model } = await providerWith({ apiKey: 'key', model: 'claude-haiku-4-5' });
    expect(model.costOf(usage)).toBeCloseTo((1000 * 1 + 100 * 5 + 10_000 * 0.1 + 2000 * 1.25) / 1e6, 10);
    expect(model.contextWindow).toBe(200_000);
  });

  test('a model with no listed rate for cache writes pays for them as input', async () => {
    const { model } = await providerWith({ provider: 'openai', apiKey: 'key', model: 'gpt-5' });
    expect(model.costOf({ ...NO_USAGE, cacheWriteTokens: 1e6 })).toBe(model.costOf({ ...NO_USAGE, inputTokens: 1e6 }));
  });

  test.each<Layer>([
    { model: 'claude-of-tomorrow' },
    { provider: 'openai', model: 'model-of-tomorrow' },
    { provider: 'bedrock', model: 'arn:aws:bedrock:us-east-1:1:application-inference-profile/a', baseUrl: LOCAL },
    { provider: 'vertex', model: 'claude-of-tomorrow', baseUrl: LOCAL },
    { provider: 'openai-compatible', model: 'qwen', baseUrl: 'https://models.example/v1' },
    { provider: 'openai-compatible', model: 'openrouter/auto', baseUrl: 'https://openrouter.ai/api/v1' },
    // A gateway of your own, in front of a hosted model.
    { provider: 'openai-compatible', model: 'gpt-5', baseUrl: LOCAL },
  ])('a hosted model with no listed price counts at a cautious one, with a warning: %j', async (layer) => {
    const { model, events } = await providerWith({ apiKey: 'key', ...layer }, { GOOGLE_CLOUD_PROJECT: 'p' });
    expect(model.costOf({ ...NO_USAGE, inputTokens: 1e6, outputTokens: 1e6 })).toBe(210);
    expect(model.priceIsAssumed).toBe(true);
    const text = expect.stringMatching(/cautious \$30 .* \$180 .* Set price/);
    expect(events).toEqual([{ type: 'notice', level: 'warning', text }]);
  });

  test("every model that Anthropic's SDK names has a price, and the cautious one is below none of them", async () => {
    const types = readFileSync('node_modules/@anthropic-ai/sdk/resources/messages/messages.d.ts', 'utf8');
    const names = /^export type Model = .*/m.exec(types)?.[0].match(/claude-[\w-]+/g) ?? [];
    expect(names.length).toBeGreaterThan(5);
    const assumed = (await providerWith({ apiKey: 'key', model: 'claude-of-tomorrow' })).model;
    for (const name of names) {
      const { model } = await providerWith({ apiKey: 'key', model: name });
      for (const kind of Object.keys(NO_USAGE)) {
        const tokens = { ...NO_USAGE, [kind]: 500_000 };
        expect(model.costOf(tokens)).toBeGreaterThan(0);
        expect(model.costOf(tokens)).toBeLessThanOrEqual(assumed.costOf(tokens) ?? 0);
      }
    }
  });

  test.each([
    ['bedrock', 'global.anthropic.claude-haiku-4-5-20251001-v1:0', 'us-east-1', 5],
    ['bedrock', 'eu.anthropic.claude-haiku-4-5-20251001-v1:0', 'eu-west-1', 5.5],
    ['vertex', 'claude-haiku-4-5@20251001', 'global', 5],
    ['vertex', 'claude-haiku-4-5@20251001', 'europe-west1', 5.5],
  ] as const)('on %s, a million output tokens of %s in %s cost $%d', async (provider, name, region, dollars) => {
    const env = { AWS_REGION: region, CLOUD_ML_REGION: region, GOOGLE_CLOUD_PROJECT: 'p' };
    const { model, events } = await providerWith({ provider, model: name, apiKey: 'key', baseUrl: LOCAL }, env);
    expect(model.costOf({ ...NO_USAGE, outputTokens: 1e6 })).toBeCloseTo(dollars);
    expect(events).toEqual([]);
  });

  test.each(['127.0.0.1', '[::1]', '192.168.1.4', 'ollama', 'gpu.internal'])(
    'a model on %s has no price',
    async (host) => {
      const baseUrl = `http://${host}:8080/v1`;
      const { model, events } = await providerWith({ provider: 'openai-compatible', model: 'qwen', baseUrl });
      expect(model.costOf(usage)).toBeNull();
      const text = expect.stringMatching(/only the token cap .* until price is set/);
      expect(events).toEqual([{ type: 'notice', level: 'warning', text }]);
    },
  );

  test('price and context-window win over the listed values', async () => {
    const layer = { apiKey: 'key', model: 'claude-haiku-4-5', price: { input: 2, output: 20 }, contextWindow: 4096 };
    const { model } = await providerWith(layer);
    expect(model.costOf(usage)).toBeCloseTo((1000 * 2 + 100 * 20 + 10_000 * 0.2 + 2000 * 2.5) / 1e6, 10);
    expect(model.contextWindow).toBe(4096);
  });
});
