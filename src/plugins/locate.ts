import { access, constants, open, realpath, stat } from 'node:fs/promises';
import { basename, delimiter, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { VibeError } from '../core/errors.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Declaration } from './declaration.ts';

export interface Surroundings {
  /** The host's variables: for finding the program, and for those that a plugin's entry passes on. */
  readonly env: Environment;
  /** What the operator's relative paths are relative to. No plugin starts there. */
  readonly cwd: string;
  /** Folders that an agent can write. */
  readonly forbiddenRoots: readonly string[];
}

const RELATIVE = /^\.\.?(?:[/\\]|$)/;
const SCRIPT = /^[^@-][^:]*\.(?:[cm]?[jt]s|py|rb|sh|pl|php|jar|json|toml|ya?ml)$/;

/** Makes every path absolute, since the process starts in an empty folder with no `PATH`, and keeps it from the worktree. */
export async function locate(plugin: Declaration, around: Surroundings): Promise<Declaration> {
  const program = await findProgram(plugin.command, plugin.name, around);
  const interpreter = await interpreterOf(program);
  const given = await Promise.all(plugin.args.map((arg) => anchored(arg, around.cwd)));
  const command = interpreter ? await findProgram(interpreter, plugin.name, around) : program;
  const args = interpreter ? [program, ...given] : given;

  const pieces = [...args, ...Object.values(plugin.env)].flatMap((word) => word.split(new RegExp(`[=${delimiter}]`)));
  for (const path of [command, ...args, ...pieces].filter(isAbsolute)) await refuseForbidden(path, plugin.name, around);
  return { ...plugin, command, args };
}

export async function refuseForbidden(path: string, name: string, { forbiddenRoots }: Surroundings): Promise<void> {
  const spellings = async (one: string): Promise<string[]> => [resolve(one), await real(resolve(one))];
  const roots = (await Promise.all(forbiddenRoots.map(spellings))).flat();
  const isUnder = (root: string, inner: string): boolean => {
    const way = relative(root, inner);
    return way.split(sep)[0] !== '..' && !isAbsolute(way);
  };
  if (!(await spellings(path)).some((inner) => roots.some((root) => isUnder(root, inner)))) return;
  throw new VibeError(
    'settings',
    `Plugin ${name} would use ${path}, which an agent can write, and plugins run on the host. Keep it outside the worktree.`,
  );
}

async function findProgram(command: string, name: string, { env, cwd }: Surroundings): Promise<string> {
  const isPath = basename(command) !== command;
  // A relative entry of PATH would find whatever the checkout holds.
  const folders = isPath ? [cwd] : (env.PATH ?? env.Path ?? '').split(delimiter).filter(isAbsolute);
  const endings = process.platform === 'win32' ? ['.exe', ''] : [''];
  for (const path of folders.flatMap((folder) => endings.map((ending) => resolve(folder, command + ending)))) {
    const isExecutable = await access(path, constants.X_OK).then(
      () => isFile(path),
      () => false,
    );
    if (isExecutable) return path;
  }
  const problem = isPath ? `${resolve(cwd, command)} is not an executable file` : `${command} is not on PATH`;
  throw new VibeError('settings', `Plugin ${name} cannot start: ${problem}. Install it, or correct the path.`);
}

/** The program in `#!/usr/bin/env program`, which `env` could not find without a `PATH`. */
async function interpreterOf(program: string): Promise<string | undefined> {
  const file = await open(program).catch(() => undefined);
  if (!file) return undefined;
  try {
    const { buffer } = await file.read({ buffer: Buffer.alloc(128) });
    return /^#! ?\/usr\/bin\/env +(\w[\w.-]*)\s*\n/.exec(buffer.toString())?.[1];
  } finally {
    await file.close();
  }
}

/** A bare word is left alone even where a file has its name, or a checkout could stand in for the package in `npx name`. */
async function anchored(arg: string, cwd: string): Promise<string> {
  const [, option = '', value = arg] = /^(--?[\w-]+=)(.*)$/s.exec(arg) ?? [];
  const isPath = RELATIVE.test(value) || (SCRIPT.test(value) && (await isFile(resolve(cwd, value))));
  return isPath ? option + resolve(cwd, value) : arg;
}

function isFile(path: string): Promise<boolean> {
  return stat(path).then(
    (stats) => stats.isFile(),
    () => false,
  );
}

/** A worktree may not exist yet. */
async function real(path: string): Promise<string> {
  return realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await real(dirname(path)), basename(path)),
  );
}
