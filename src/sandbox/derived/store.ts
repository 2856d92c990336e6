// Derived images are kept in the engine, under a tag made from all that went into them.
import * as z from 'zod';
import type { ExtendedImage } from '../../core/runner.ts';
import { RUN_LABEL } from '../container/flags.ts';
import { type Engine, runEngine } from '../engine.ts';
import { type Image, localImage } from '../image.ts';

export const REPOSITORY = 'localhost/vibe-runner-derived';
export const EXPIRY_LABEL = 'vibe-runner.expires';
const CONTENTS_LABEL = 'vibe-runner.contents';
const DAY_MS = 86_400_000;
/** No run starts to use an image this close to its expiry, so that pruning never takes one from a living run. */
const GRACE_MS = DAY_MS;
const REUSED_MS = 7 * DAY_MS;

export type Contents = Omit<ExtendedImage, 'image'>;

const contents = z.object({
  env: z.record(z.string().regex(/^[A-Za-z_]\w*$/), z.string()),
  path: z.array(z.string()),
  missing: z.array(z.object({ name: z.string(), reason: z.string() })),
});

/** An image that is not `final` serves only the run that built it. */
export function labelsFor(added: Contents, final: boolean): Record<string, string> {
  return {
    [RUN_LABEL]: 'none',
    [EXPIRY_LABEL]: String(Date.now() + GRACE_MS + (final ? REUSED_MS : 0)),
    [CONTENTS_LABEL]: Buffer.from(JSON.stringify(added)).toString('hex'),
  };
}

/** A damaged or expired image is only a miss. */
export async function findKept(engine: Engine, tag: string): Promise<(Contents & { found: Image }) | undefined> {
  const found = await localImage(engine, tag);
  if (!found || !(Number(found.labels[EXPIRY_LABEL]) > Date.now() + GRACE_MS)) return undefined;
  try {
    return { ...contents.parse(JSON.parse(Buffer.from(found.labels[CONTENTS_LABEL] ?? '', 'hex').toString())), found };
  } catch {
    return undefined;
  }
}

/** One that cannot be removed now is tried again after the next build. */
export async function pruneExpired(engine: Engine): Promise<void> {
  const { stdout } = await runEngine(engine, ['images', '--quiet', '--no-trunc', `--filter=label=${EXPIRY_LABEL}`]);
  for (const id of new Set(stdout.split('\n').filter(Boolean))) {
    const image = await localImage(engine, id);
    // An image that somebody built on one of ours inherits the label.
    const ours = image?.tags.every((tag) => tag.startsWith(`${REPOSITORY}:`));
    if (ours && Number(image?.labels[EXPIRY_LABEL]) < Date.now()) await runEngine(engine, ['rmi', id]);
  }
}
