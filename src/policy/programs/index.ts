import type { Effect } from '../shell/effect.ts';
import type { Call, Reader } from './call.ts';
import { cd } from './directories.ts';
import { find } from './find.ts';
import { SCRIPT_BUILTINS } from './script-builtins.ts';
import { SHELLS } from './shells.ts';
import { VARIABLE_BUILTINS } from './variable-builtins.ts';
import { WRAPPERS } from './wrappers.ts';
import { xargs } from './xargs.ts';

const READERS: ReadonlyMap<string, Reader> = new Map(
  Object.entries({ ...WRAPPERS, ...SHELLS, ...SCRIPT_BUILTINS, ...VARIABLE_BUILTINS, cd, pushd: cd, find, xargs }),
);

export const DATABASE_CLIENTS: readonly string[] = ['psql', 'mysql', 'mariadb', 'redis-cli', 'mongosh', 'mongo'];

export function effectsOf(call: Call): Effect[] {
  return READERS.get(call.name)?.(call) ?? [];
}

/** Whether what reaches a program's standard input matters to a verdict. */
export function readsInput(name: string): boolean {
  return ['xargs', 'read', 'mapfile', 'readarray'].includes(name) || DATABASE_CLIENTS.includes(name);
}
