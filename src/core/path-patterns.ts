import picomatch from 'picomatch';

/**
 * Matches repository paths against globs such as `protected-files`. A pattern covers the folder that it names and all
 * beneath it. Letter case is ignored, because some file systems ignore it.
 */
export function pathMatcher(patterns: readonly string[]): (path: string) => boolean {
  const globs = patterns
    .map((pattern) => pattern.replace(/^\.?\//, '').replace(/\/$/, ''))
    .filter((pattern) => pattern !== '')
    .flatMap((pattern) => [pattern, `${pattern}/**`]);
  if (globs.length === 0) return () => false;
  const matches = picomatch(globs, { dot: true, nocase: true, nonegate: true });
  // A glob's wildcards stop at a line break, and a file name may hold one.
  return (path) => matches(path.replace(/[\r\n\u2028\u2029]/g, '_'));
}
