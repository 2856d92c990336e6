import { type Argument, literal } from '../shell/argument.ts';
import { type Options, optionTable, readOptions } from './options.ts';

const GLOBAL = optionTable('C= c= config-env= exec-path=? git-dir= work-tree= namespace= super-prefix= attr-source=');

export interface GitCall {
  readonly global: Options;
  readonly subcommand: string;
  readonly args: readonly Argument[];
  /** The words up to and including the subcommand. */
  readonly leading: readonly Argument[];
}

/** Also knows the dashed programs, such as `git-config`. Undefined for anything that is not git. */
export function readGit({ name, args }: { name: string; args: readonly Argument[] }): GitCall | undefined {
  if (name !== 'git' && !name.startsWith('git-')) return undefined;
  const words = name === 'git' ? args : [literal(name.slice('git-'.length)), ...args];
  const global = readOptions(words, GLOBAL);
  const [subcommand, ...rest] = global.operands;
  return {
    global,
    subcommand: subcommand?.value ?? '',
    args: rest,
    leading: words.slice(0, words.length - rest.length),
  };
}
