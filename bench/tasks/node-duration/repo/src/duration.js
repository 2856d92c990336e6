const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 };

/** The number of milliseconds in a text such as "90s". */
export function parseDuration(text) {
  const match = /^(\d+)(d|h|m|s|ms)/.exec(text);
  if (!match) throw new RangeError(`Not a duration: ${text}`);
  return Number(match[1]) * UNITS[match[2]];
}
