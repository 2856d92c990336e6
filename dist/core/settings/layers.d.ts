import { type Settings } from './schema.js';
/** The settings that one source names. */
export type Layer = Partial<Settings>;
export interface Source {
    /** Where a key stands, for messages: "The input max-turns", or "config.toml, line 3: max-turns". */
    cite(name: string): string;
    /** Inputs, flags and the operator's file are trusted. A repository's own file is not. */
    readonly trusted: boolean;
    /** Keys that the caller reads itself. They only serve as suggestions here. */
    readonly otherKeys?: readonly string[];
}
export declare function parseLayer(raw: Readonly<Record<string, unknown>>, source: Source): Layer;
/** Later layers win. */
export declare function resolveSettings(...layers: readonly Layer[]): Settings;
