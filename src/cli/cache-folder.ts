import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import type { Environment } from '../core/settings/environment.ts';

/** Our folder in the user's cache folder. The XDG specification says to ignore a relative path. */
export function userCacheFolder(env: Environment, platform = process.platform): string {
  const home = env.HOME || homedir();
  if (env.XDG_CACHE_HOME && isAbsolute(env.XDG_CACHE_HOME)) return join(env.XDG_CACHE_HOME, 'vibe-runner');
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(home, 'AppData/Local'), 'vibe-runner/Cache');
  return join(home, platform === 'darwin' ? 'Library/Caches' : '.cache', 'vibe-runner');
}
