/** What went wrong, as far as a caller may want to branch on it. */
export type ErrorKind = 'settings' | 'environment' | 'git' | 'model' | 'forge' | 'setup' | 'limit' | 'refused';
/** A failure that we foresaw. Its message gives the cause and the cure, and is shown without a stack trace. */
export declare class VibeError extends Error {
    readonly name = "VibeError";
    readonly kind: ErrorKind;
    constructor(kind: ErrorKind, message: string, options?: ErrorOptions);
}
/** The reason of an abort that a person asked for. Its message says who or what stopped the run. */
export declare class Stopped extends Error {
}
export declare function whyStopped(signal: AbortSignal | undefined): string | undefined;
/** Errors from Node's own modules can come from another realm, so this asks for the shape and not the class. */
export declare function messageOf(error: unknown): string;
/** The `code` of a system error, such as `ENOENT`. */
export declare function codeOf(error: unknown): string | undefined;
/** Resolves to `undefined` where the file is not there, and keeps every other failure. */
export declare function unlessMissing<T>(pending: Promise<T>): Promise<T | undefined>;
