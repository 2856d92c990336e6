import type { Settings } from './schema.js';
/** The process's variables. They are passed in, never read from `process.env` below the front doors. */
export type Environment = Readonly<Record<string, string | undefined>>;
/** The first of these variables that is set. A workflow sets one to nothing when its secret is missing. */
export declare function variable(env: Environment, ...names: string[]): string | undefined;
/** The variables that hold the product's own credentials. None may enter a sandbox. */
export declare function secretVariables({ apiKeyEnv, provider }: Partial<Settings>): string[];
/** The product's own credentials. */
export declare function ownSecrets(settings: Partial<Settings>, env: Environment): string[];
/** Everything that a run must keep out of what it writes. */
export declare function secretsOf(settings: Partial<Settings>, env: Environment): string[];
/** Turns `NAME=value` and `NAME` entries into variables. */
export declare function resolveVariables(entries: readonly string[], env: Environment, setting: string): Record<string, string>;
