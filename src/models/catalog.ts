// Prices and context sizes come from the data inside the price library. Its updater is never switched on.
import type { Provider } from '@pydantic/genai-prices';
import { VibeError } from '../core/errors.ts';
import { NO_USAGE, type Usage } from '../core/model.ts';
import type { Settings } from '../core/settings/schema.ts';
import { type Endpoint, type ServedProvider, speaksMessages } from './endpoint.ts';
import { isClaude, isHostedReasoner } from './model-names.ts';

type CostOf = (usage: Usage) => number;
type Price = NonNullable<Settings['price']>;

export interface ModelInfo {
  readonly model: string;
  readonly contextWindow: number;
  /** Absent for a model on your own machine or network, which has no hosted model's price. */
  readonly costOf?: CostOf;
  readonly priceIsAssumed?: boolean;
}

/**
 * For a hosted model that is newer than the library, so that the cost cap still holds. It is at least what the dearest
 * current models of Anthropic and OpenAI cost, and a test holds it to that.
 */
export const ASSUMED_PRICE: Price = { input: 30, output: 180 };

const VENDORS = { anthropic: 'anthropic', bedrock: 'aws', vertex: 'google', openai: 'openai' };
/** The library has only the prices of Vertex AI's global endpoint. */
const VERTEX_REGIONAL_FACTOR = 1.1;

export async function describeModel(endpoint: Endpoint, settings: Settings): Promise<ModelInfo> {
  const { provider, baseUrl, region } = endpoint;
  const { calcPrice, findProvider } = await import('@pydantic/genai-prices');
  const vendor = findProvider(
    provider === 'openai-compatible' ? { providerApiUrl: baseUrl } : { providerId: VENDORS[provider] },
  );
  const model = settings.model ?? newestSonnet(vendor);
  const listed = vendor && calcPrice({}, model, { provider: vendor })?.model;
  const known = { model, contextWindow: settings.contextWindow ?? listed?.context_window ?? assumedContext(provider) };

  const listedCost: CostOf = (usage) => {
    const tokens = {
      input_tokens: usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens,
      cache_read_tokens: usage.cacheReadTokens,
      cache_write_tokens: usage.cacheWriteTokens,
      output_tokens: usage.outputTokens,
    };
    const price = calcPrice(tokens, model, { provider: vendor });
    if (!price) throw new VibeError('model', `The price of ${model} could not be worked out. Set price.`);
    return price.total_price * (provider === 'vertex' && region !== 'global' ? VERTEX_REGIONAL_FACTOR : 1);
  };

  if (settings.price) return { ...known, costOf: costAt(settings.price, speaksMessages(endpoint) || isClaude(model)) };
  // The library also lists models for which it has no price, such as a gateway's automatic choice.
  if (listed && (model.endsWith(':free') || listedCost({ ...NO_USAGE, outputTokens: 1000 }) > 0)) {
    return { ...known, costOf: listedCost };
  }
  // A gateway on your own network can stand in front of a hosted model.
  if (provider === 'openai-compatible' && isLocal(baseUrl) && !isHostedReasoner(model)) return known;
  return { ...known, costOf: costAt(ASSUMED_PRICE, true), priceIsAssumed: true };
}

/** A guess that is too large costs one refused request, from which the agent learns the real size. */
function assumedContext(provider: ServedProvider): number {
  return provider === 'openai-compatible' ? 128_000 : 200_000;
}

/** A price has no cache rates of its own. Cached tokens count at Claude's multiples of the input price, or in full. */
function costAt(price: Price, claudeRates: boolean): CostOf {
  const [read, write] = claudeRates ? [0.1, 1.25] : [1, 1];
  return (usage) => {
    const input = usage.inputTokens + usage.cacheReadTokens * read + usage.cacheWriteTokens * write;
    return (input * price.input + usage.outputTokens * price.output) / 1e6;
  };
}

/** By its name or its number, the address is on this machine or a private network. */
function isLocal(address: string): boolean {
  const host = new URL(address).hostname;
  if (host.startsWith('[')) return /^\[(::1\]|f[cd]\w\w:|fe80:)/.test(host);
  if (/^[\d.]+$/.test(host))
    return /^(0|10|127|192\.168|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./.test(host);
  return !host.includes('.') || /\.(localhost|local|internal|lan|svc|home\.arpa)$/.test(host);
}

function newestSonnet(anthropic: Provider | undefined): string {
  const newest = (anthropic?.models ?? [])
    .map(({ id }) => id)
    .filter((id) => /^claude-sonnet-\d+(-\d{1,2})?$/.test(id))
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))[0];
  if (!newest) throw new VibeError('settings', 'No default model is known. Set model.');
  return newest;
}
