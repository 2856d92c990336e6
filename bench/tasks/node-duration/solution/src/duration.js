const UNITS = { d: 86_400_000, h: 3_600_000, m: 60_000, s: 1000, ms: 1 };
const PART = /(\d+(?:\.\d+)?)(ms|d|h|m|s) */gy;

/** The number of milliseconds in a text such as "1h 30m". */
export function parseDuration(text) {
  const parts = [...text.matchAll(PART)];
  if (!text || parts.map(([part]) => part).join('') !== text) throw new RangeError(`Not a duration: ${text}`);
  return parts.reduce((sum, [, count, unit]) => sum + Number(count) * UNITS[unit], 0);
}
