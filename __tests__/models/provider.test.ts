import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { NO_USAGE } from '../../src/core/model.ts';
import type { Layer } from '../../src/core/settings/layers.ts';
import { providerWith, request, strictServer } from './rig.ts';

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
    { provider: 'openai-compatible', model: 'gpt-5', baseUrl: 'http://127.0.0.1:8080/v1' },
  ])('an unknown price is null, with a warning: %j', async (layer) => {
    const { model, events } = await providerWith({ apiKey: 'key', ...layer });
    expect(model.costOf(usage)).toBeNull();
    const text = expect.stringMatching(/only the token cap .* until price is set/);
    expect(events).toEqual([{ type: 'notice', level: 'warning', text }]);
  });

  test('price and context-window win over the listed values', async () => {
    const layer = { apiKey: 'key', model: 'claude-haiku-4-5', price: { input: 2, output: 20 }, contextWindow: 4096 };
    const { model } = await providerWith(layer);
    expect(model.costOf(usage)).toBeCloseTo((1000 * 2 + 100 * 20 + 10_000 * 0.2 + 2000 * 2.5) / 1e6, 10);
    expect(model.contextWindow).toBe(4096);
  });
});
