import { OpenAI } from 'openai';
import type { Usage } from '../core/model.ts';
import { type Connection, tokenCount } from './transport.ts';
import { watchedFetch } from './watched-fetch.ts';

export function openaiClient({ endpoint: { baseUrl, key }, stallMs, env }: Connection): OpenAI {
  return new OpenAI({
    baseURL: baseUrl,
    // The SDK insists on a key. With the header removed, this one is never sent.
    apiKey: key?.value ?? 'none',
    defaultHeaders: key ? undefined : { Authorization: null },
    // Left out, these would be read from the process's own environment.
    adminAPIKey: null,
    organization: null,
    project: null,
    fetch: watchedFetch(stallMs, env),
    maxRetries: 0,
    // Its log would bypass the masker.
    logLevel: 'off',
  });
}

interface CacheCounts {
  readonly cached_tokens?: number;
  readonly cache_write_tokens?: number;
}

/** Both of OpenAI's APIs count cached tokens as part of the input. All zeros is a server that does not count. */
export function openaiUsage(input: unknown, output: unknown, cache?: CacheCounts | null): Usage | undefined {
  if (tokenCount(input) + tokenCount(output) === 0) return undefined;
  const cacheReadTokens = tokenCount(cache?.cached_tokens);
  const cacheWriteTokens = tokenCount(cache?.cache_write_tokens);
  const inputTokens = Math.max(0, tokenCount(input) - cacheReadTokens - cacheWriteTokens);
  return { inputTokens, outputTokens: tokenCount(output), cacheReadTokens, cacheWriteTokens };
}
