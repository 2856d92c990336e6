// Prices and context sizes come from the data inside the price library. Its updater is never switched on.
import type { Provider } from '@pydantic/genai-prices';
import { VibeError } from '../core/errors.ts';
import type { Usage } from '../core/model.ts';
import type { Settings } from '../core/settings/schema.ts';
import type { Endpoint, ServedProvider } from './endpoint.ts';

export interface ModelInfo {
  readonly model: string;
  readonly contextWindow: number;
  /** Absent where the price is unknown. */
  readonly costOf?: (usage: Usage) => number;
}

/** A guess that is too large costs one refused request, from which the agent learns the real size. */
const ASSUMED_CONTEXT: Record<ServedProvider, number> = {
  anthropic: 200_000,
  openai: 200_000,
  'openai-compatible': 128_000,
};

export async function describeModel({ provider, baseUrl }: Endpoint, settings: Settings): Promise<ModelInfo> {
  const { calcPrice, findProvider } = await import('@pydantic/genai-prices');
  // A compatible server is known by its address alone: a model on your own machine has no hosted model's price.
  const vendor = findProvider(
    provider === 'openai-compatible' ? { providerApiUrl: baseUrl } : { providerId: provider },
  );
  const model = settings.model ?? newestSonnet(vendor);
  const listed = vendor && calcPrice({}, model, { provider: vendor })?.model;

  const listedCost = (usage: Usage): number => {
    const tokens = {
      input_tokens: usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens,
      cache_read_tokens: usage.cacheReadTokens,
      cache_write_tokens: usage.cacheWriteTokens,
      output_tokens: usage.outputTokens,
    };
    const price = calcPrice(tokens, model, { provider: vendor });
    if (!price) throw new VibeError('model', `The price of ${model} could not be worked out. Set price.`);
    return price.total_price;
  };
  return {
    model,
    contextWindow: settings.contextWindow ?? listed?.context_window ?? ASSUMED_CONTEXT[provider],
    costOf: settings.price ? givenCost(settings.price, provider) : listed && listedCost,
  };
}

/** `price` has no cache rates. Anthropic's are multiples of the input price; elsewhere no discount is assumed. */
function givenCost(price: NonNullable<Settings['price']>, provider: ServedProvider): (usage: Usage) => number {
  const [read, write] = provider === 'anthropic' ? [0.1, 1.25] : [1, 1];
  return (usage) => {
    const input = usage.inputTokens + usage.cacheReadTokens * read + usage.cacheWriteTokens * write;
    return (input * price.input + usage.outputTokens * price.output) / 1e6;
  };
}

function newestSonnet(anthropic: Provider | undefined): string {
  const newest = (anthropic?.models ?? [])
    .map(({ id }) => id)
    .filter((id) => /^claude-sonnet-\d+(-\d{1,2})?$/.test(id))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))[0];
  if (!newest) throw new VibeError('settings', 'No default model is known. Set model.');
  return newest;
}
