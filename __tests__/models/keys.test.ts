import { expect, test } from '@jest/globals';
import { resolveSettings } from '../../src/core/settings/layers.ts';
import { endpointOf } from '../../src/models/endpoint.ts';

const LOCAL = 'http://127.0.0.1:1/v1';
const shell = { OPENAI_API_KEY: 'for-openai', OTHER_KEY: 'for-the-other' };

test.each([
  [{ baseUrl: LOCAL }, {}, undefined],
  [{ baseUrl: LOCAL }, { OPENAI_BASE_URL: 'http://127.0.0.1:2/v1' }, undefined],
  [{ baseUrl: LOCAL, apiKeyEnv: 'OTHER_KEY' }, {}, 'for-the-other'],
  [{ baseUrl: LOCAL, apiKeyEnv: 'OPENAI_API_KEY' }, {}, 'for-openai'],
  [{}, { OPENAI_BASE_URL: `${LOCAL}/` }, 'for-openai'],
])('a compatible server with %j and %j gets the key %s', (layer, env, key) => {
  expect(endpointOf('openai-compatible', resolveSettings(layer), { ...shell, ...env }).key?.value).toBe(key);
});
