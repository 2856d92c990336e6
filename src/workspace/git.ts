import { devNull } from 'node:os';
import { codeOf, VibeError } from '../core/errors.ts';
import { networkAdvice } from '../core/network/advice.ts';
import { type ProgramResult, runProgramFast } from '../core/process.ts';
import type { Environment } from '../core/settings/environment.ts';
import { CONNECTION_VARIABLES, connectionConfig, NETWORK_COMMANDS } from './connection.ts';

/** Overrides for every key by which a repository's configuration makes ordinary commands start a program. */
const NEUTRAL: readonly ConfigEntry[] = [
  // Nothing can be put beneath the null device, so it is a hooks folder that stays empty.
  ['core.hooksPath', devNull],
  ['core.fsmonitor', 'false'],
  ['core.pager', 'cat'],
  ['core.editor', 'true'],
  ['core.sshCommand', 'ssh'],
  ['core.askPass', ''],
  ['core.attributesFile', devNull],
  ['core.excludesFile', devNull],
  ['core.alternateRefsCommand', 'true'],
  ['credential.helper', ''],
  ['protocol.ext.allow', 'never'],
  ['commit.gpgSign', 'false'],
  ['log.showSignature', 'false'],
  ['submodule.recurse', 'false'],
  ['fetch.recurseSubmodules', 'false'],
  ['maintenance.auto', 'false'],
  ['gc.auto', '0'],
];

/** What git needs to find itself, expand `~` and reach a server. No other variable of ours gets to it. */
const isInherited = (name: string): boolean =>
  /^(PATH|HOME|SYSTEMROOT|TMPDIR|TE?MP)$/i.test(name) || CONNECTION_VARIABLES.test(name);

/** Git fetches a missing object by itself if the configuration names a promisor, and a transport can be any program. */
export const OFFLINE: GitOptions = { variables: { GIT_ALLOW_PROTOCOL: 'none' } };

/** The address serves where the token's own is not known. Nobody can register its domain, and so claim our commits. */
export const IDENTITY = { name: 'Vibe Runner', email: 'vibe-runner@noreply.invalid' } as const;

export type ConfigEntry = readonly [key: string, value: string];

export interface GitLocation {
  readonly gitDir: string;
  readonly workTree?: string;
  /** The process's variables. Only those that git needs are passed on. */
  readonly env: Environment;
  /** Further variables for every call. */
  readonly variables?: Readonly<Record<string, string>>;
}

export interface GitOptions {
  readonly input?: string | Uint8Array;
  /** Passed by environment, so a token in it shows in no argument list and no file. */
  readonly config?: readonly ConfigEntry[];
  readonly variables?: Readonly<Record<string, string>>;
  readonly signal?: AbortSignal;
  /** Receives standard output piece by piece, in place of collecting it. */
  readonly onOutput?: (chunk: Buffer) => void;
}

export type GitResult = ProgramResult;

/** Host git, always with an explicit directory and the neutral configuration. */
export interface Git {
  readonly place: GitLocation;
  /** Resolves whatever the exit status. */
  attempt(args: readonly string[], options?: GitOptions): Promise<GitResult>;
  /** Standard output, or a `VibeError` when git fails. */
  bytes(args: readonly string[], options?: GitOptions): Promise<Buffer>;
  /** The same as text, without the last line end. */
  run(args: readonly string[], options?: GitOptions): Promise<string>;
}

export function createGit(place: GitLocation): Git {
  const bytes: Git['bytes'] = async (args, options) => {
    const { status, stdout, stderr } = await runGit(place, args, options);
    if (status === 0) return stdout;
    throw gitFailure(args[0], stderr);
  };
  return {
    place,
    bytes,
    attempt: (args, options) => runGit(place, args, options),
    run: async (args, options) => (await bytes(args, options)).toString().replace(/\n$/, ''),
  };
}

export function gitFailure(command: string | undefined, stderr: string): VibeError {
  const said = stderr.trim().replace(/\s*\n\s*/g, ' ');
  const message = [`git ${command} failed: ${said.slice(-1000)}`, networkAdvice(said, 'git')];
  return new VibeError('git', message.filter(Boolean).join(' '));
}

/** Splits the output of a `-z` command. */
export function records(output: string): string[] {
  return output.split('\0').filter((record) => record !== '');
}

function environmentFor(place: GitLocation, options: GitOptions): Environment {
  const config = [...NEUTRAL, ...(options.config ?? [])];
  return {
    // Without one, git refuses every command in a repository whose configuration has a path with `~`.
    HOME: devNull,
    ...Object.fromEntries(Object.entries(place.env).filter(([name, value]) => value && isInherited(name))),
    ...Object.fromEntries(
      config.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key] as const,
        [`GIT_CONFIG_VALUE_${index}`, value] as const,
      ]),
    ),
    GIT_CONFIG_COUNT: String(config.length),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: devNull,
    GIT_ATTR_NOSYSTEM: '1',
    GIT_DIR: place.gitDir,
    GIT_WORK_TREE: place.workTree,
    GIT_TERMINAL_PROMPT: '0',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_LITERAL_PATHSPECS: '1',
    GIT_NO_REPLACE_OBJECTS: '1',
    GIT_AUTHOR_NAME: IDENTITY.name,
    GIT_AUTHOR_EMAIL: IDENTITY.email,
    GIT_COMMITTER_NAME: IDENTITY.name,
    GIT_COMMITTER_EMAIL: IDENTITY.email,
    LC_ALL: 'C',
    ...place.variables,
    ...options.variables,
  };
}

async function runGit(place: GitLocation, args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  const cwd = place.workTree ?? place.gitDir;
  try {
    const online = NETWORK_COMMANDS.includes(args[0] ?? '');
    const config = [...(online ? await connectionConfig(place.env, cwd) : []), ...(options.config ?? [])];
    const env = environmentFor(place, { ...options, config });
    // Git leaves the connection to a helper, which would wait on after git itself was stopped.
    return await runProgramFast('git', args, { ...options, cwd, env, group: online && options.signal !== undefined });
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    throw new VibeError('environment', `git could not be started. Install git, and check that ${cwd} exists.`);
  }
}
