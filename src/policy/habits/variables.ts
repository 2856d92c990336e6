import { isWithin, PATH_SPECIALS, resolvePath, WORKSPACE } from '../paths.ts';
import type { Step } from '../shell/trace.ts';
import type { Variables } from '../shell/variables.ts';

const OLD_PATH = /^\$(?:PATH|\{PATH\})$/;
const HERE = /^(?:\$PWD|\$\{PWD\}|\$\(pwd\))(?=\/|$)/;

/** `NODE_OPTIONS`, or a `PATH` that keeps the old one and adds only folders of the workspace. */
export function isEverydayAssignment({ name, values, places }: Step<'assign'>, variables: Variables): boolean {
  if (name === 'NODE_OPTIONS') return true;
  const [word, ...others] = values;
  // In single quotes, `$PATH` is the name of a folder, and the old value is lost.
  if (name !== 'PATH' || !word || others.length > 0 || word.filled || !word.variables.includes('PATH')) return false;
  const entries = word.value.split(':');
  const added = entries.filter((entry) => !OLD_PATH.test(entry));
  const isInWorkspace = (entry: string): boolean => {
    const folder = variables.isSet('PWD') ? entry : entry.replace(HERE, '.');
    if (folder === '' || PATH_SPECIALS.test(folder)) return false;
    return places.every(({ directory }) => isWithin(resolvePath(directory, folder) ?? '', WORKSPACE));
  };
  return added.length < entries.length && added.every(isInWorkspace);
}
