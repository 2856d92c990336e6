// The hooks in a folder that `core.hooksPath` names.
import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { unlessMissing } from '../../core/errors.ts';

export const HOOK_NAME =
  /^((pre|post)-[a-z-]+|(applypatch|commit|prepare-commit)-msg|update|proc-receive|reference-transaction|push-to-checkout|sendemail-validate|fsmonitor-watchman|p4-[a-z-]+)$/;

/** Caches that a hook fills when it runs. */
const CACHES = new Set(['__pycache__', '.cache', '.git']);

/** Husky names `.husky/_`, where each hook only starts the script of the same name in `.husky`. */
export function hookFolders(named: string): string[] {
  return basename(named) === '_' && dirname(named) !== '.' ? [named, dirname(named)] : [named];
}

/** With the scripts beside them, unless the folder is the whole checkout. Relative to `folder`. */
export async function hooksIn(folder: string, wholeCheckout: boolean): Promise<string[]> {
  const entries = (await unlessMissing(readdir(folder, { withFileTypes: true }))) ?? [];
  if (wholeCheckout) return entries.map(({ name }) => name).filter((name) => HOOK_NAME.test(name));
  const lists = entries
    .filter(({ name }) => !name.endsWith('.sample') && !CACHES.has(name))
    .map(async (entry) =>
      entry.isDirectory()
        ? (await hooksIn(join(folder, entry.name), false)).map((path) => `${entry.name}/${path}`)
        : [entry.name],
    );
  return (await Promise.all(lists)).flat();
}
