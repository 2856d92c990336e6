import type { Policy } from '../policy.ts';
import { unsafePath } from '../rules/safe-path.ts';
import { type Argument, literal } from '../shell/argument.ts';
import type { Places } from '../shell/places.ts';
import type { Step } from '../shell/trace.ts';

const WILDCARD = /[*?[]/;
/** An expansion, a list in braces that was not spelled out, or an extended pattern. */
const OTHER_SYNTAX = /[$`{~(\\]/;
/** A set of letters and digits. Any other set may hold a dot, and may end elsewhere than it seems to. */
const PLAIN_SET = /\[\w[\w-]*\]/g;
const FORBIDDEN_NAMES = ['.', '..', '.git'];
const LONGEST_PATTERN = 400;

/** Whether the line may turn on an option with which `*` matches names that begin with a dot. */
export function mayMatchHidden(steps: readonly Step[]): boolean {
  return steps.some((step) => {
    if (step.kind === 'assign') return step.name === 'GLOBIGNORE';
    if (step.kind !== 'run') return false;
    const setsOptions = step.wraps || ['shopt', 'set', 'setopt'].includes(step.name);
    const isComputed = step.name === 'shopt' && step.args.some(({ fixed }) => !fixed);
    return isComputed || (setsOptions && step.args.some(({ value }) => /dot_?glob|glob_?dots/i.test(value)));
  });
}

/** Whether a word is a pattern whose every match lies beneath a safe folder, and outside `.git`. */
export function isContainedGlob(word: Argument, places: Places, policy: Policy, matchesHidden: boolean): boolean {
  const { value, fixed, filled } = word;
  if (fixed || filled || value.length > LONGEST_PATTERN || OTHER_SYNTAX.test(value)) return false;
  const names = value.split('/');
  const start = names.findIndex((name) => WILDCARD.test(name));
  if (start === -1) return false;
  const folder = start === 0 ? '.' : `${names.slice(0, start).join('/')}/`;
  if (unsafePath(literal(folder), places, policy) !== undefined) return false;
  return !names.slice(start).some((name) => mayBeForbidden(name, matchesHidden));
}

function mayBeForbidden(pattern: string, matchesHidden: boolean): boolean {
  const simple = pattern.toLowerCase().replace(PLAIN_SET, '?');
  if (simple.includes('[')) return true;
  if (!matchesHidden && !simple.startsWith('.')) return false;
  return FORBIDDEN_NAMES.some((name) => matches(simple, name));
}

/** Follows how much of `name` the pattern can have matched so far, which takes linear time. */
function matches(pattern: string, name: string): boolean {
  let lengths = [0];
  for (const symbol of pattern) {
    const [shortest] = lengths;
    if (shortest === undefined) return false;
    lengths =
      symbol === '*'
        ? Array.from({ length: name.length - shortest + 1 }, (_, index) => shortest + index)
        : lengths.filter((at) => at < name.length && (symbol === '?' || symbol === name[at])).map((at) => at + 1);
  }
  return lengths.includes(name.length);
}
