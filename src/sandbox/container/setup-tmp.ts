import { chmod, mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import { removeLargeFolders } from '../../core/folders.ts';
import type { Mount } from './mounts.ts';

/**
 * Download caches that nothing reads after setup. They would otherwise be copied with the home folder for every check.
 * `XDG_CACHE_HOME` stays, since browsers, Corepack and others keep there what the tests need.
 */
export const SETUP_CACHES = {
  npm_config_cache: '/tmp/cache/npm',
  BUN_INSTALL_CACHE_DIR: '/tmp/cache/bun',
  PIP_CACHE_DIR: '/tmp/cache/pip',
  PIPENV_CACHE_DIR: '/tmp/cache/pipenv',
  UV_CACHE_DIR: '/tmp/cache/uv',
};

/** Setup's `/tmp` is on disk, because unpacking large packages would fill one in memory. */
export async function setupTmp(scratch: string): Promise<{ mount: Mount; remove: () => Promise<void> }> {
  const source = await mkdtemp(join(scratch, 'tmp-'));
  await chmod(source, 0o1777);
  return { mount: { source, target: '/tmp', writable: true, own: true }, remove: () => removeLargeFolders(source) };
}
