import { maskPatterns } from './secret-patterns.ts';
import { isOrdinary, partsOf, spellingsOf } from './secret-values.ts';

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

export function createMasker(secrets: Iterable<string | undefined> = []): SecretMasker {
  let spellings: string[] = [];
  const maskSecrets = (text: string): string =>
    spellings.reduce((rest, secret) => rest.replaceAll(secret, '***'), text);
  const add = (secret: string | undefined): void => {
    const value = secret?.trim() ?? '';
    if (isOrdinary(value) || spellings.includes(value)) return;
    spellings = [...new Set([...spellings, ...[value, ...partsOf(value)].flatMap(spellingsOf)])].sort(
      (a, b) => b.length - a.length,
    );
  };
  for (const secret of secrets) add(secret);
  return {
    add,
    maskSecrets,
    maskSecretsAndPatterns: (text) => maskPatterns(maskSecrets(text)),
    spellings: () => spellings,
  };
}

/** Applies `clean` to every string in plain data, keys included. */
export function cleanStrings<T>(data: T, clean: (text: string) => string): T {
  const walk = (value: unknown): unknown => {
    if (typeof value === 'string') return clean(value);
    if (Array.isArray(value)) return value.map(walk);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, inner]) => [clean(key), walk(inner)]));
  };
  return walk(data) as T;
}
