/** Knows one run's secrets, and keeps them out of whatever leaves the process. */
export interface Scrubber {
    /** Registers a secret that arrived late, such as a token minted for one request. */
    add(secret: string | undefined): void;
    /** Masks the run's secrets and anything shaped like a credential: for logs, errors, transcripts and comments. */
    scrub(text: string): string;
    /** Masks only the run's secrets: for what the model reads, where source code must stay as it is. */
    redact(text: string): string;
    /** Every spelling of every secret, for scanning bytes. */
    spellings(): readonly string[];
}
export declare function createScrubber(secrets?: Iterable<string | undefined>): Scrubber;
/** Applies `clean` to every string in plain data, keys included. */
export declare function cleanStrings<T>(data: T, clean: (text: string) => string): T;
