const MASK = '***';

const SHAPES: readonly (readonly [RegExp, string])[] = [
  // A branch such as `vibe/sk-learn-upgrade` is no key.
  [/(?<!vibe\/[a-z0-9-]{0,48})\bsk-[\w-]{8,}/g, MASK],
  [/\b(?:gh[pousr]_[A-Za-z0-9][\w.-]{14,}[\w-]|github_pat_\w{20,})/g, MASK],
  [/\b(Bearer[ \t]{1,8}|Authorization:[ \t]{0,8}(?:Basic|token)[ \t]{1,8})[\w.~+/=-]{6,}/gi, `$1${MASK}`],
  [/((?:token|api[_-]?key)=["']?)[^\s&"'`=][^\s&"'`]*/gi, `$1${MASK}`],
  // A password may hold an `@` of its own.
  [/(:\/\/)[^\s/@]{1,512}@(?:[^\s/@"'`]{0,128}@){0,8}/g, `$1${MASK}@`],
];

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
  const maskSecrets = (text: string): string => spellings.reduce((rest, secret) => rest.replaceAll(secret, MASK), text);
  const add = (secret: string | undefined): void => {
    const value = secret?.trim() ?? '';
    if (isOrdinary(value) || spellings.includes(value)) return;
    spellings = [...new Set([...spellings, ...spellingsOf(value)])].sort((a, b) => b.length - a.length);
  };
  for (const secret of secrets) add(secret);
  return {
    add,
    maskSecrets,
    maskSecretsAndPatterns: (text) =>
      SHAPES.reduce((rest, [shape, masked]) => rest.replace(shape, masked), maskSecrets(text)),
    spellings: () => spellings,
  };
}

/** Masking a short value or a plain word, such as a local server's placeholder key, would garble ordinary text. */
export function isOrdinary(value: string): boolean {
  return value.length < 8 || (/^(?:[A-Z]?[a-z]{1,11}[a-z]?|[A-Z]{1,12})$/.test(value) && !/[^aeiouy]{5}/i.test(value));
}

/** What to search for, of a variable in `setup-secrets`. A user name or an address in plain words gives nothing. */
export function secretsIn(name: string, value: string): string[] {
  const identifies = /(USER|NAME|LOGIN|MAIL|HOST|REGISTRY|URL|INDEX|ORG|OWNER|ACTOR|ACCOUNT|REGION|SCOPE)$/i.test(name);
  const words = value.split(/[-_.@/\s]+|:(?=\/\/|\d+(?:\/|$))/);
  const isPlain = words.every(
    (word) => /^(?:[A-Z]?[a-z]{0,15}){1,2}\d{0,5}$/.test(word) && !/[^aeiouy\d]{7}/i.test(word),
  );
  return isOrdinary(value.trim()) || (identifies && isPlain && !/\/\/.*@/.test(value)) ? [] : [value];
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

function spellingsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  // Inside a longer base64 text the secret can start at any of three offsets. Only the characters that the bytes
  // around it cannot influence are kept.
  const embedded = [0, 1, 2].map((offset) =>
    Buffer.concat([Buffer.alloc(offset), bytes])
      .toString('base64')
      .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)),
  );
  const urlSafe = embedded.map((text) => text.replaceAll('+', '-').replaceAll('/', '_'));
  return [secret, encodeURIComponent(bytes.toString()), bytes.toString('base64'), ...embedded, ...urlSafe];
}
