import type { Environment } from '../../core/settings/environment.ts';
import type { Settings } from '../../core/settings/schema.ts';
import { createProvider } from '../../models/provider.ts';
import { type Engine, findEngine } from '../../sandbox/engine.ts';
import { ensureImage } from '../../sandbox/image.ts';
import { type Examine, type Finding, ok, warning } from './finding.ts';
import { type ChooseImage, lookAtImage } from './image.ts';

interface Subject {
  readonly settings: Settings;
  /** Absent where `auto` could not be resolved. */
  readonly chooseImage?: ChooseImage;
  readonly env: Environment;
  readonly signal: AbortSignal;
  onPull(image: string): void;
}

/** Resolves to whether commands can be run. */
export async function examineSandbox(examine: Examine, subject: Subject): Promise<boolean> {
  const { settings, chooseImage, env, signal } = subject;
  if (settings.runner === 'host') {
    return examine('Engine', async () =>
      warning('runner is host, so commands run with no container. Unset it to isolate them.'),
    );
  }
  let found: Engine | undefined;
  await examine('Engine', async () => {
    found = await findEngine(settings.engine, env);
    const { name, version, rootless, lacks } = found;
    const unlimited = `It cannot limit ${lacks.join(', ')} on this machine. Delegate those cgroup controllers to it.`;
    return [ok(`${name} ${version}${rootless ? ', rootless' : ''}`), ...(lacks.length > 0 ? [warning(unlimited)] : [])];
  });
  const engine = found;
  if (!engine || !chooseImage) return false;
  const obtain = (image: string) => ensureImage(engine, image, { signal, onPull: () => subject.onPull(image) });
  return examine('Image', () => lookAtImage(chooseImage, obtain));
}

/** No request is made, so a key that is present but wrong goes unnoticed. */
export async function lookAtModel(settings: Settings, env: Environment): Promise<Finding[]> {
  const warnings: Finding[] = [];
  const { name, model } = await createProvider(settings, env, (event) => {
    if (event.type === 'notice' && event.level === 'warning') warnings.push(warning(event.text));
  });
  return [ok(`${model} (${name}). No request was made.`), ...warnings];
}
