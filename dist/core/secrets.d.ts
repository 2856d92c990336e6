/** Knows one run's secrets, and keeps them out of whatever leaves the process. */
export interface SecretMasker {
    /** Registers a secret that arrived late, such as a token minted for one request. */
    add(secret: string | undefined): void;
    /** Masks the run's secrets and anything shaped like a credential: for logs, errors, transcripts and comments. */
    readonly maskSecretsAndPatterns: (text: string) => string;
    /** Masks only the run's secrets: for what the model reads, where source code must stay as it is. */
    readonly maskSecrets: (text: string) => string;
    /** Every spelling of every secret, for scanning bytes. */
    spellings(): readonly string[];
}
export declare function createMasker(secrets?: Iterable<string | undefined>): SecretMasker;
/** Applies `clean` to every string in plain data, keys included. */
export declare function cleanStrings<T>(data: T, clean: (text: string) => string): T;
