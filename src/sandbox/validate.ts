// Settings become flags only through these checks. There is no way to pass a raw flag.
import { VibeError } from '../core/errors.ts';
import { type Environment, ownSecrets, resolveVariables, secretVariables } from '../core/settings/environment.ts';
import type { Settings } from '../core/settings/schema.ts';

export function checkImageName(image: string): void {
  if (/^[A-Za-z0-9][\w.:/@+-]*$/.test(image)) return;
  throw new VibeError(
    'settings',
    `image is ${JSON.stringify(image)}, which is not a valid image name. Write one such as node:24.`,
  );
}

export function checkNetwork(network: string, setting: string): void {
  if (/^(host$|container:|ns:)/i.test(network)) {
    const cure = 'Use none, default, or the name of a network that you created.';
    throw new VibeError(
      'settings',
      `${setting} is ${network}, which would share another network namespace with the sandbox. ${cure}`,
    );
  }
  if (/^[A-Za-z0-9][\w.-]*$/.test(network)) return;
  throw new VibeError(
    'settings',
    `${setting} is ${JSON.stringify(network)}, which is not a valid network name. Use none, default, or a name.`,
  );
}

export interface User {
  readonly uid: number;
  readonly gid: number;
}

export function parseUser(user: string | undefined): User | undefined {
  if (user === undefined) return undefined;
  const [, uid, gid = uid] = /^(\d{1,9})(?::(\d{1,9}))?$/.exec(user) ?? [];
  if (uid !== undefined) return { uid: Number(uid), gid: Number(gid) };
  throw new VibeError(
    'settings',
    `user is ${JSON.stringify(user)}. Write it in numbers, as UID or UID:GID, such as 1000:1000.`,
  );
}

/** The `env` setting as variables. One that would carry a credential of ours in is refused, by name or by value. */
export function sandboxVariables(settings: Settings, env: Environment): Record<string, string> {
  const reserved = secretVariables(settings).map((name) => name.toUpperCase());
  const secrets = ownSecrets(settings, env).filter((secret) => secret.length >= 8);
  for (const entry of settings.env) {
    const [name = ''] = entry.split('=');
    const value = entry.includes('=') ? entry : (env[name] ?? '');
    if (
      reserved.includes(name.toUpperCase()) ||
      name.startsWith('INPUT_') ||
      secrets.some((secret) => value.includes(secret))
    ) {
      const cure = 'Remove it; a credential for private packages belongs in setup-secrets.';
      throw new VibeError(
        'settings',
        `env names ${name}, which would hand one of the run's secrets to the agent. ${cure}`,
      );
    }
  }
  return resolveVariables(settings.env, env, 'env');
}
