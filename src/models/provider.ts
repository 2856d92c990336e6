import { VibeError } from '../core/errors.ts';
import { type Emit, warning } from '../core/events.ts';
import { type ModelProvider, NO_USAGE } from '../core/model.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';
import { ASSUMED_PRICE, describeModel, type ModelInfo } from './catalog.ts';
import { endpointOf, type ServedProvider } from './endpoint.ts';
import { explain } from './explain.ts';
import { isHostedReasoner } from './model-names.ts';
import { withImageFallback } from './refused-images.ts';
import { withFallbacks } from './request-options.ts';
import { withRetries } from './retry.ts';
import type { Connect } from './transport.ts';

/** Each imports its SDK, so that a run pays only for the one it uses. */
const APIS: Record<ServedProvider, () => Promise<{ connect: Connect }>> = {
  anthropic: () => import('./anthropic.ts'),
  bedrock: () => import('./bedrock.ts'),
  vertex: () => import('./vertex.ts'),
  openai: () => import('./responses.ts'),
  'openai-compatible': () => import('./chat.ts'),
};

/** A server can be silent for minutes while the model thinks or reads. Node's own `fetch` gives up after 300 s. */
const STALL_MS = 290_000;
/** Thinking counts against a reply's limit. Smaller models have less room, and write less. */
const OUTPUT_TOKENS = { thinking: 64_000, other: 16_000 };

export interface ProviderOptions {
  /** Is told each credential that a cloud gives during the run, before it is used, so that it can be masked. */
  readonly onSecret?: (secret: string | undefined) => void;
  readonly stallMs?: number;
  /** The wait before the first retry. It doubles for each one after. */
  readonly backoffMs?: number;
}

/** Refuses a missing key, region or model at once, without loading an SDK. */
export function checkProvider(settings: Settings, env: Environment): void {
  const { provider: name, model } = settings;
  if (name === 'script') return;
  if (name !== 'anthropic' && !model) {
    throw new VibeError('settings', `The provider ${name} has no default model. Set model to the one you want.`);
  }
  endpointOf(name, settings, env);
}

/** The provider that the settings name. It makes no request, and does not search for a cloud's credentials yet. */
export async function createProvider(
  settings: Settings,
  env: Environment,
  emit: Emit,
  { onSecret = () => {}, stallMs = STALL_MS, backoffMs = 500 }: ProviderOptions = {},
): Promise<ModelProvider> {
  const { provider: name, effort } = settings;
  if (name === 'script') return (await import('./script.ts')).scriptProvider(settings.model, emit);
  checkProvider(settings, env);

  const endpoint = endpointOf(name, settings, env);
  const [{ connect }, info] = await Promise.all([APIS[name](), describeModel(endpoint, settings)]);
  const { model, contextWindow, costOf, priceIsAssumed } = info;
  const doubt = doubtAboutPrice(info);
  if (doubt) emit(warning(doubt));

  const connection = { endpoint, env, model, effort, stallMs, onSecret };
  const attempt = withFallbacks(connect(connection), connection, emit);
  const call = withImageFallback(withRetries(attempt, { emit, backoffMs }), emit);
  return {
    name,
    model,
    contextWindow,
    maxOutputTokens: OUTPUT_TOKENS[name !== 'openai-compatible' || isHostedReasoner(model) ? 'thinking' : 'other'],
    acceptsImages: true,
    priceIsAssumed,
    costOf: costOf ?? (() => null),
    async complete(request) {
      const result = await call(request);
      if (!('kind' in result)) return result;
      if (result.kind === 'too-long') return { text: '', toolCalls: [], stop: 'context-full', usage: NO_USAGE };
      throw new VibeError('model', explain(result, endpoint, model));
    },
  };
}

function doubtAboutPrice({ model, costOf, priceIsAssumed }: ModelInfo): string | undefined {
  if (!costOf) {
    return `The price of ${model} is unknown, so max-cost-usd cannot be enforced: only the token cap (max-tokens) applies until price is set.`;
  }
  if (!priceIsAssumed) return undefined;
  const { input, output } = ASSUMED_PRICE;
  return `The price of ${model} is unknown, so max-cost-usd and the reported cost assume a cautious $${input} for a million input tokens and $${output} for a million output tokens. The run may stop early. Set price to the real one.`;
}
