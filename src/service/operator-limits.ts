// How a repository's own file combines with the operator's settings: it can ask for less, and never for more.
import { VibeError } from '../core/errors.ts';
import { NO_USAGE } from '../core/model.ts';
import { REPOSITORY_CONFIG } from '../core/settings/config-file.ts';
import type { Environment } from '../core/settings/environment.ts';
import { type Layer, resolveSettings } from '../core/settings/layers.ts';
import type { Settings } from '../core/settings/schema.ts';
import { createProvider } from '../models/provider.ts';
import { officialName } from './official-images.ts';
import { isPermitted, type ServiceOptions } from './options.ts';

/** The operator's value, or else the default, is the most that a repository gets. */
const BUDGETS = [
  'maxTurns',
  'maxCostUsd',
  'maxTokens',
  'maxRunsPerDay',
  'timeoutMinutes',
  'commandTimeoutSecs',
  'setupTimeoutMinutes',
  'verifyTimeoutMinutes',
] as const;

/** Switches that only restrict, so either side may turn them on. */
const CAUTIONS = ['readOnly', 'draft'] as const;

/** Setup runs a repository's own script, and the service's network may be an organisation's inner one. */
const SERVICE_DEFAULTS: Layer = { setupNetwork: 'none' };

export interface Operator extends Pick<ServiceOptions, 'images' | 'models'> {
  /** The operator's file, then the flags. */
  readonly layers: readonly Layer[];
}

export function settingsUnder({ layers, images, models }: Operator, own: Layer = {}): Settings {
  const operators = resolveSettings(SERVICE_DEFAULTS, ...layers);
  const image = own.image && officialName(own.image);
  const merged = resolveSettings(SERVICE_DEFAULTS, image ? { ...own, image } : own, ...layers);
  const lowered = BUDGETS.map((key) => [key, Math.min(operators[key], own[key] ?? operators[key])] as const);
  const cautious = CAUTIONS.map((key) => [key, operators[key] || own[key] === true] as const);
  const isWithin = (names: readonly string[]): boolean =>
    operators.allowedCommands.includes('any') || names.every((name) => operators.allowedCommands.includes(name));
  return {
    ...merged,
    ...Object.fromEntries<number | boolean>([...lowered, ...cautious]),
    blockedCommands: [...new Set([...operators.blockedCommands, ...(own.blockedCommands ?? [])])],
    allowedCommands:
      own.allowedCommands && isWithin(own.allowedCommands) ? own.allowedCommands : merged.allowedCommands,
    // A list makes the operator's value a default. For the script provider, `model` is a file on this machine.
    image: images ? (own.image ?? operators.image) : merged.image,
    model: operators.provider === 'script' ? operators.model : models ? (own.model ?? operators.model) : merged.model,
  };
}

/** Throws unless the image and the model are permitted, and the model has a price. It makes no request. */
export async function checkChoices(settings: Settings, operator: Operator, env: Environment): Promise<void> {
  const { layers, images, models } = operator;
  const named = (key: 'image' | 'model'): string | undefined => layers.findLast((layer) => layer[key])?.[key];
  if (settings.image !== named('image')) checkImage(settings.image, images);

  if (settings.provider === 'script') return;
  if (settings.model !== undefined && settings.model !== named('model') && !isPermitted(settings.model, models))
    throw refusal('model', settings.model, models);
  const provider = await createProvider(settings, env, () => {});
  const { model } = provider;
  if (settings.model === undefined && !isPermitted(model, models)) throw refusal('model', model, models);
  // An assumed price would fill the daily cap and the spending page with money that was not spent.
  if (provider.costOf(NO_USAGE) !== null && !provider.priceIsAssumed) return;
  throw new VibeError(
    'settings',
    `The model ${model} has no known price, so the service could not cap its cost. Choose another, or have the operator set price.`,
  );
}

/** For the images of a plan: services, further toolchains, and what `auto` chose. Gives the name to use. */
export function permitImage(image: string, { images, layers }: Operator): string {
  const own = layers.findLast((layer) => layer.services)?.services;
  if (Array.isArray(own) && own.some((service) => service.image === image)) return image;
  const official = officialName(image);
  if (official && (!images || isPermitted('auto', images) || isPermitted(official, images))) return official;
  if (images && isPermitted(image, images)) return official ?? image;
  throw new VibeError('settings', `The image ${image} is not permitted. Have the operator list it in images.`);
}

/** A repository can read whatever image it runs. `auto` chooses among the official ones. */
function checkImage(image: string, list: Operator['images']): void {
  if (list) {
    const anyOfficial = image === 'auto' && isPermitted('docker.io/library/*', list);
    if (!anyOfficial && !isPermitted(image, list)) throw refusal('image', image, list);
  } else if (image !== 'auto' && image !== officialName(image)) {
    const cure = `In ${REPOSITORY_CONFIG}, set image to auto or to a name and tag such as node:24, with no digest. Or have the operator list it in images.`;
    throw new VibeError('settings', `The image ${image} is not one of the official images that we know. ${cure}`);
  }
}

function refusal(key: 'image' | 'model', value: string, list: readonly string[] = []): VibeError {
  const cure = `In ${REPOSITORY_CONFIG}, set ${key} to one of: ${list.join(', ') || '(the list is empty)'}.`;
  return new VibeError('settings', `The ${key} ${value} is not permitted by the operator's ${key}s list. ${cure}`);
}
