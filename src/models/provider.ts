import { VibeError } from '../core/errors.ts';
import type { Emit } from '../core/events.ts';
import type { ModelProvider } from '../core/model.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';
import { describeModel } from './catalog.ts';
import { endpointOf, type ServedProvider } from './endpoint.ts';
import { withRetries } from './retry.ts';
import type { Connect } from './transport.ts';

interface Api {
  /** Imports the SDK, so that a run pays only for the one it uses. */
  load(): Promise<{ connect: Connect }>;
  /** The longest silence that is normal. Node's own `fetch` gives up after 300 s. */
  readonly stallMs: number;
  readonly maxOutputTokens: number;
}

const APIS: Record<ServedProvider, Api> = {
  // Anthropic sends pings. OpenAI is silent while a model reasons, and a local server while it reads the prompt.
  anthropic: { load: () => import('./anthropic.ts'), stallMs: 90_000, maxOutputTokens: 32_000 },
  openai: { load: () => import('./responses.ts'), stallMs: 240_000, maxOutputTokens: 32_000 },
  'openai-compatible': { load: () => import('./chat.ts'), stallMs: 290_000, maxOutputTokens: 16_000 },
};

export interface Timeouts {
  readonly stallMs?: number;
  /** The wait before the first retry. It doubles for each one after. */
  readonly backoffMs?: number;
}

/** Refuses a missing key or model at once, without loading an SDK. */
export function checkProvider(settings: Settings, env: Environment): void {
  const { provider: name, model } = settings;
  if (name === 'script') return;
  if (name !== 'anthropic' && !model) {
    throw new VibeError('settings', `The provider ${name} has no default model. Set model to the one you want.`);
  }
  endpointOf(name, settings, env);
}

/** The provider that the settings name. It makes no request. */
export async function createProvider(
  settings: Settings,
  env: Environment,
  emit: Emit,
  timeouts: Timeouts = {},
): Promise<ModelProvider> {
  const { provider: name, effort } = settings;
  if (name === 'script') return (await import('./script.ts')).scriptProvider(settings.model, emit);
  checkProvider(settings, env);

  const api = APIS[name];
  const endpoint = endpointOf(name, settings, env);
  const [{ connect }, info] = await Promise.all([api.load(), describeModel(endpoint, settings)]);
  const { model, contextWindow, costOf } = info;
  if (!costOf) {
    const text = `The price of ${model} is unknown, so max-cost-usd cannot be enforced: only the token cap (max-tokens) applies until price is set.`;
    emit({ type: 'notice', level: 'warning', text });
  }

  const transport = connect({ endpoint, model, effort, stallMs: timeouts.stallMs ?? api.stallMs });
  return {
    name,
    model,
    contextWindow,
    maxOutputTokens: api.maxOutputTokens,
    complete: withRetries(transport, { endpoint, model, emit, backoffMs: timeouts.backoffMs ?? 500 }),
    costOf: costOf ?? (() => null),
  };
}
