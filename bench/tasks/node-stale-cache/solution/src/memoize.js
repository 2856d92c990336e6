/** Calls the asynchronous `load` once for each key, and again after a failure. */
export function memoize(load) {
  const cache = new Map();
  return (key) => {
    if (!cache.has(key)) {
      const pending = load(key);
      cache.set(key, pending);
      pending.catch(() => cache.delete(key));
    }
    return cache.get(key);
  };
}
