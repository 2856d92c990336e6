// Unless VIBE_PULL=1, the survey runs on stand-ins. They have the official names, so they get a store of their own.
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { resolveSettings } from '../../src/core/settings/layers.ts';
import { planEnvironment } from '../../src/environment/plan.ts';
import { filesAt, openRepository } from '../../src/workspace/repository.ts';
import { withRegistry } from '../../src/sandbox/image.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const STORE = '/var/lib/vibe-runner-survey';
const mayPull = process.env.VIBE_PULL === '1';

export async function surveyEnv(): Promise<Record<string, string>> {
  if (mayPull) return {};
  const [storage, registries] = [join(STORE, 'storage.conf'), join(STORE, 'registries.conf')];
  await mkdir(STORE, { recursive: true });
  await writeFile(
    storage,
    `[storage]\ndriver = "overlay"\ngraphroot = "${STORE}/images"\nrunroot = "/run/vibe-runner-survey"\n`,
  );
  const blocked = ['*.io', '*.com', '*.org', '*.dev', '*.co', '*.aws', '*.net'];
  await writeFile(registries, blocked.map((prefix) => `[[registry]]\nprefix = "${prefix}"\nblocked = true\n`).join(''));
  return { CONTAINERS_STORAGE_CONF: storage, CONTAINERS_REGISTRIES_CONF: registries };
}

/** Builds stand-ins for the images that the product will choose for this clone. One that cannot be built is missing. */
export async function ensureImages(clone: string): Promise<void> {
  if (mayPull) return;
  const files = await filesAt(await openRepository(clone, process.env), 'HEAD');
  const { image, toolchains, services } = await planEnvironment(files, resolveSettings());
  for (const name of [image, ...[...toolchains, ...services].map(({ value }) => value.image)])
    await execa('bash', [join(ROOT, 'scripts/stand-in-image.sh'), withRegistry(name)], {
      env: await surveyEnv(),
      reject: false,
    });
}
