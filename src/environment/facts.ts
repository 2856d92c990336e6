import type { ServiceSpec } from '../core/services.ts';
import type { Settings } from '../core/settings/schema.ts';

/** Where a fact stands: a file of the repository, or the name of a setting. */
export type FactSource = { readonly file: string; readonly line: number } | { readonly setting: string };

export interface Fact<T> {
  readonly value: T;
  readonly source: FactSource;
}

export type ToolName = 'node' | 'python' | 'go' | 'rust' | 'java' | 'ruby' | 'bun';

/** A toolchain that the repository installs for its tests. `version` is as it is written there, such as `3.12` or `lts/*`. */
export interface StatedTool {
  readonly name: ToolName;
  readonly version?: string;
  /** Rust's components, such as `clippy`. */
  readonly components?: readonly string[];
  /** A step uses it in the stated image, and nothing installs it there. */
  readonly comesWithImage?: true;
}

/** A shell script, and the folder that it starts in. The repository's root is the empty string. */
export interface Step {
  readonly script: string;
  readonly folder: string;
}

/** What a repository says about how it is tested. All of it is unchecked text from a trusted commit. */
export interface StatedEnvironment {
  /** The name of the workflow job that runs the tests. */
  readonly job?: Fact<string>;
  readonly image?: Fact<string>;
  readonly tools: readonly Fact<StatedTool>[];
  readonly systemPackages: readonly Fact<string>[];
  readonly services: readonly Fact<ServiceSpec>[];
  readonly env: readonly Fact<readonly [name: string, value: string]>[];
  /** The names in `env` that a test step sets for itself, and that the job's installs never see. */
  readonly onlyForTests?: readonly string[];
  /** Those of `notes` that are about a test command. */
  readonly skippedTests?: readonly string[];
  /** Those of `notes` that may be why no test job was found. */
  readonly unread?: readonly string[];
  /** With a network. */
  readonly setup: readonly Fact<Step>[];
  /** Offline, before the agent and before every check. */
  readonly prepare: readonly Fact<Step>[];
  readonly verify: readonly Fact<Step>[];
  /** What was passed over or dropped, each with its file and line. */
  readonly notes: readonly string[];
}

export function isInferred({ source }: { readonly source: FactSource | undefined }): boolean {
  return source === undefined || 'file' in source;
}

export function cite(source: FactSource): string {
  return 'file' in source ? `${source.file}:${source.line}` : `the setting ${source.setting}`;
}

export function valuesOf<T>(facts: readonly Fact<T>[]): T[] {
  return facts.map(({ value }) => value);
}

/** The settings that a plan depends on. */
export type PlanSettings = Pick<
  Settings,
  'image' | 'services' | 'systemPackages' | 'testEnv' | 'setup' | 'prepare' | 'verify' | 'runner'
>;
