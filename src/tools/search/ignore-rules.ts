import ignore, { type Ignore } from 'ignore';
import { decodeText } from '../../core/text-file.ts';
import { closing, type Folder } from '../files/folder.ts';
import { openEntry } from '../files/reading.ts';

/** Later files win, as in ripgrep. */
export const IGNORE_FILES = ['.gitignore', '.ignore'];

const LARGEST_IGNORE_FILE = 1024 * 1024;

/** The ignore files in force, innermost first. `prefix` is the path of each one's folder, ending in a slash. */
export type IgnoreRules = readonly { readonly prefix: string; readonly rules: Ignore }[];

/** Adds what a folder's own ignore files say. */
export function withRulesOf(outer: IgnoreRules, folder: Folder, prefix: string, names = IGNORE_FILES): IgnoreRules {
  const texts = names.flatMap((name) => {
    try {
      return [closing(openEntry(folder, name, name), (file) => decodeText(file.read(0, LARGEST_IGNORE_FILE)))];
    } catch {
      // Git, too, passes over an ignore file that is a link or cannot be read.
      return [];
    }
  });
  const layers = outer.map((layer) => withFolderIncluded(layer, prefix));
  if (texts.length === 0) return layers;
  return [{ prefix, rules: texts.reduce((rules, text) => rules.add(text), noRules()) }, ...layers];
}

/** A folder's path ends in a slash. */
export function isIgnored(layers: IgnoreRules, path: string): boolean {
  for (const { prefix, rules } of layers) {
    const { ignored, unignored } = rules.test(path.slice(prefix.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** An inner file can include again a folder that an outer one ignores, whose rule would still hide all that it holds. */
function withFolderIncluded({ prefix, rules }: IgnoreRules[number], folder: string): IgnoreRules[number] {
  const path = folder.slice(prefix.length);
  if (!rules.ignores(path)) return { prefix, rules };
  return {
    prefix,
    rules: noRules()
      .add(rules)
      .add(`!/${path.replace(/[\\*?[]/g, '\\$&')}`),
  };
}

function noRules(): Ignore {
  return ignore({ ignorecase: false, allowRelativePaths: true });
}
