import { stat } from 'node:fs/promises';
import { unlessMissing, VibeError } from '../core/errors.ts';
import { checkProvider } from '../models/provider.ts';
import type { Run } from './context.ts';

/** What can be refused before a worktree is made or an image pulled. */
export async function precheck({ model, settings, env }: Run): Promise<void> {
  if (!model) checkProvider(settings, env);
  for (const path of settings.extraReadPaths) {
    if (await unlessMissing(stat(path))) continue;
    throw new VibeError(
      'settings',
      `extra-read-paths names ${path}, which does not exist. Create it, or correct the path.`,
    );
  }
}
