/** Calls the asynchronous `load` once for each key. */
export function memoize(load) {
  const cache = new Map();
  return (key) => {
    if (!cache.has(key)) cache.set(key, load(key));
    return cache.get(key);
  };
}
