import { quote } from 'shell-quote';
import type { PackageRequest } from '../../core/packages.ts';

/** A request, and the manifest that it is for. Its name and version have matched patterns that allow no shell syntax. */
export interface Wanted extends PackageRequest {
  readonly manifest: string;
}

/** A request that cannot be met. The agent is told why, and nothing has changed. */
export class InstallFailure extends Error {
  override readonly name = 'InstallFailure';
}

/** A copy of setup's commit and files. Paths are from the repository's root. */
export interface Stage {
  /** The script that setup ran. */
  readonly setup: string;
  /** A folder for temporary files, as commands see it and by its path. A script must create it. */
  readonly temporary: { readonly absolute: string; readonly path: string };
  /** Runs lines in a new setup container, or throws an `InstallFailure`. They must run no code of a package. */
  run(folder: string, ...lines: string[]): Promise<void>;
  /** Empty where there is no such file. */
  read(path: string): Promise<string>;
  edit(path: string, change: (text: string) => string): Promise<void>;
}

/** One pair for each version of each package. */
export type Versions = readonly (readonly [name: string, version: string])[];

export interface Installed {
  readonly before: Versions;
  readonly after: Versions;
  /** Lines to run in the project's folder with no network and no secret, once every download is over. */
  readonly offline?: readonly string[];
}

/** One project's package manager. */
export interface PackageManager {
  readonly name: string;
  readonly folder: string;
  readonly manifests: readonly string[];
  /** Those that belong in the commit. */
  readonly lockfiles: readonly string[];
  /** Whether its registry has names and versions of this form. */
  accepts(request: PackageRequest): boolean;
  /** One spelling for all that mean the same package. */
  canonical(name: string): string;
  /** The manifest that gets a new package. */
  manifestFor(request: PackageRequest): string;
  /** What this text of a manifest asks of the package, if it names it. */
  declared(manifest: string, text: string, name: string): string | undefined;
  /** Whether this text of a manifest names the package for tests and tools alone. */
  isForDevelopment?(manifest: string, text: string, name: string): boolean;
  install(stage: Stage, wanted: readonly Wanted[]): Promise<Installed>;
}

export function command(...words: (string | false | undefined)[]): string {
  return words
    .flatMap((word) => word || [])
    .map((word) => (/^[\w@=:./+-]+$/.test(word) ? word : word.includes("'") ? quote([word]) : `'${word}'`))
    .join(' ');
}

export function notFromRegistry({ name, manifest }: Wanted): InstallFailure {
  return new InstallFailure(
    `${manifest} does not take ${name} from a registry by its version, so a person must change it.`,
  );
}

export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
