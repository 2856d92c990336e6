import { access, constants, open, stat } from 'node:fs/promises';
import { basename, delimiter, isAbsolute, resolve } from 'node:path';
import { VibeError } from '../core/errors.ts';
import { isWithin, realLocation } from '../core/folders.ts';
import type { HostFiles } from '../core/host.ts';
import type { Environment } from '../core/settings/environment.ts';
import type { Declaration } from './declaration.ts';

export interface PluginHost {
  /** The host's variables: for finding the program, and for those that a plugin's entry passes on. */
  readonly env: Environment;
  /** No plugin starts in their `cwd`. */
  readonly files: HostFiles;
  /** Folders that an agent can write. */
  readonly forbiddenRoots: readonly string[];
}

const RELATIVE = /^\.\.?(?:[/\\]|$)/;
const SCRIPT = /^[^@-][^:]*\.(?:[cm]?[jt]s|py|rb|sh|pl|php|jar|json|toml|ya?ml)$/;

/** Makes every path absolute, since the process starts in an empty folder with no `PATH`, and keeps it from the worktree. */
export async function locate(plugin: Declaration, host: PluginHost): Promise<Declaration> {
  const { files } = host;
  const program = await findProgram(plugin.command, plugin.name, host);
  const interpreter = await interpreterOf(program);
  const given = await Promise.all(
    plugin.args.map(async (arg) => withTrustedPaths(await resolveArgument(arg, files), files)),
  );
  const command = interpreter ? await findProgram(interpreter, plugin.name, host) : program;
  const args = interpreter ? [program, ...given] : given;
  const env = { ...plugin.env };
  for (const [name, value] of Object.entries(env)) env[name] = await withTrustedPaths(value, files);

  for (const path of [command, ...args, ...Object.values(env)].flatMap(pathsIn))
    await refuseForbidden(path, plugin.name, host);
  return { ...plugin, command, args, env };
}

/** A word may be a path, an option with one, a list of them, or a script that names some. */
function pathsIn(word: string): string[] {
  const pieces = [
    word,
    ...word.split(new RegExp(`[=,${delimiter}]`)),
    ...word.split(/['"]/),
    ...word.split(/[\s=;'"]/),
  ];
  return [...new Set(pieces.map((piece) => piece.replace(/^(file:)?\/\/(?=\/)/, '')))].filter(isAbsolute);
}

async function withTrustedPaths(word: string, files: HostFiles): Promise<string> {
  let result = word;
  for (const path of pathsIn(word)) {
    const trusted = await files.trusted(path);
    if (trusted !== resolve(path)) result = result.replaceAll(path, () => trusted);
  }
  return result;
}

export async function refuseForbidden(path: string, name: string, { forbiddenRoots }: PluginHost): Promise<void> {
  const spellings = async (one: string): Promise<string[]> => [resolve(one), await realLocation(resolve(one))];
  const roots = (await Promise.all(forbiddenRoots.map(spellings))).flat();
  if (!(await spellings(path)).some((inner) => roots.some((root) => isWithin(inner, root)))) return;
  throw new VibeError(
    'settings',
    `Plugin ${name} would use ${path}, which an agent can write, and plugins run on the host. Keep it outside the worktree.`,
  );
}

async function findProgram(command: string, name: string, { env, files }: PluginHost): Promise<string> {
  const { cwd } = files;
  const isPath = basename(command) !== command;
  // A relative entry of PATH would find whatever the checkout holds.
  const folders = isPath ? [cwd] : (env.PATH ?? env.Path ?? '').split(delimiter).filter(isAbsolute);
  const endings = process.platform === 'win32' ? ['.exe', ''] : [''];
  for (const named of folders.flatMap((folder) => endings.map((ending) => resolve(folder, command + ending)))) {
    const path = await files.trusted(named);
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

/** A bare word is left alone even where a file has its name, or a checkout could replace the package in `npx name`. */
async function resolveArgument(arg: string, files: HostFiles): Promise<string> {
  const [, option = '', value = arg] = /^(--?[\w-]+=)(.*)$/s.exec(arg) ?? [];
  const isPath = RELATIVE.test(value) || (SCRIPT.test(value) && (await isFile(await files.trusted(value))));
  return isPath ? option + resolve(files.cwd, value) : arg;
}

function isFile(path: string): Promise<boolean> {
  return stat(path).then(
    (stats) => stats.isFile(),
    () => false,
  );
}
