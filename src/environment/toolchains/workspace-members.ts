import picomatch from 'picomatch';
import { valueAt } from '../../core/parsed-values.ts';

/** Few stars, since each one multiplies the time that a match can take. */
const PLAIN_GLOB = /^!?[\w@./,{}-]*(\*{1,2}[\w@./,{}-]*){0,3}$/;
const MOST_GLOBS = 200;

/** The strings of the list under these keys. */
export function textsAt(value: unknown, ...keys: string[]): string[] {
  const found = valueAt(value, ...keys);
  return Array.isArray(found) ? found.filter((item) => typeof item === 'string') : [];
}

/** Tells whether a workspace's list of members names a folder. A glob that starts with `!` takes folders out. */
export function memberMatcher(globs: readonly string[]): (folder: string) => boolean {
  const plain = globs
    .slice(0, MOST_GLOBS)
    .filter((glob) => glob.length <= 200 && !/\*{3}|\{.*\.\./.test(glob) && PLAIN_GLOB.test(glob));
  const matcher = (negated: boolean) =>
    picomatch(
      plain
        .filter((glob) => glob.startsWith('!') === negated)
        .map((glob) => glob.replace(/^!?(\.\/)?|\/$/g, ''))
        .filter(Boolean),
    );
  const [included, excluded] = [matcher(false), matcher(true)];
  return (folder) => included(folder) && !excluded(folder);
}
