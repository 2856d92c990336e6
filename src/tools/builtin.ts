import { pathMatcher } from '../core/path-patterns.ts';
import type { Permissions } from '../core/permissions.ts';
import type { Tool } from '../core/tool.ts';
import { type BashOptions, bashTool } from './bash.ts';
import type { MaskSecrets } from './define.ts';
import { type Delegate, delegateTool } from './delegate.ts';
import { editFileTool } from './edit-file.ts';
import { locator } from './files/location.ts';
import { globTool } from './glob.ts';
import { grepTool } from './grep.ts';
import { listDirTool } from './list-dir.ts';
import { readFileTool } from './read-file.ts';
import { writeFileTool } from './write-file.ts';

/** No plugin may take one of these, even where an agent is not offered it. */
export const BUILTIN_TOOL_NAMES: readonly string[] = [
  'read_file',
  'write_file',
  'edit_file',
  'list_dir',
  'glob',
  'grep',
  'bash',
  'delegate',
];

export interface BuiltinOptions extends BashOptions {
  readonly permissions: Permissions;
  readonly protectedFiles: readonly string[];
  readonly maskSecrets: MaskSecrets;
  /** Without it, as for a subtask, `delegate` is not offered. */
  readonly delegate?: Delegate;
}

/** The tools that these permissions allow. Each checks again, against the permissions that come with the call. */
export function builtinTools(options: BuiltinOptions): Tool[] {
  const { permissions, maskSecrets, delegate } = options;
  const isProtected = pathMatcher(options.protectedFiles);
  const locate = locator(options.tmp);
  return [
    readFileTool(maskSecrets, locate),
    writeFileTool(maskSecrets, locate, isProtected, options.tmp !== undefined),
    editFileTool(maskSecrets, locate, isProtected),
    listDirTool(maskSecrets, locate),
    globTool(maskSecrets, locate),
    grepTool(maskSecrets, locate),
    bashTool(maskSecrets, options),
    ...(delegate ? [delegateTool(maskSecrets, delegate)] : []),
  ].filter(({ needs }) => permissions[needs]);
}
