export const NO_FINDINGS = 'NO FINDINGS';

/**
 * A reviewer's objections, or '' when it has none. Models dress the phrase in emphasis or put a sentence before it.
 * Beside a list, or inside a sentence, it does not count: losing a finding is worse than showing an empty one.
 */
export function findingsOf(summary: string): string {
  const lines = summary.trim().split('\n');
  const bare = (line = '') => line.replace(/^[\s*_`#"']+|[\s*_`"'.!]+$/g, '').toUpperCase();
  const listsSomething = lines.some((line) => /^\s*([-*+]|\d+[.)])\s/.test(line));
  return bare(lines.at(-1)) === NO_FINDINGS && !listsSomething ? '' : summary.trim();
}
