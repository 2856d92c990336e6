// For reading parsed JSON or TOML whose shape is not known.
export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The value under these keys, or array indexes. Inherited properties do not count. */
export function valueAt(value: unknown, ...keys: string[]): unknown {
  return keys.reduce<unknown>(
    (parent, key) =>
      typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key)
        ? Reflect.get(parent, key)
        : undefined,
    value,
  );
}

export function textAt(value: unknown, ...keys: string[]): string | undefined {
  const found = valueAt(value, ...keys);
  return typeof found === 'string' ? found : undefined;
}

export function keysAt(value: unknown, ...keys: string[]): string[] {
  const found = valueAt(value, ...keys);
  return typeof found === 'object' && found !== null ? Object.keys(found) : [];
}
