import type { SandboxTmp } from '../../core/runner.ts';
import type { ToolContext } from '../../core/tool.ts';
import { type Tree, Walk } from '../search/walk.ts';
import { namesInTmp, type PathUse, resolvePath } from './containment.ts';
import { type OpenFile, openFile, statsOf } from './reading.ts';
import { TmpLocation } from './sandbox-tmp.ts';
import { type Change, changeFile } from './writing.ts';

/** A file or folder that passed containment, on the host or in the sandbox's `/tmp`. */
export interface Location {
  /** What the model calls it. */
  readonly shown: string;
  isFolder(): Promise<boolean>;
  /** The caller must close it. */
  open(): Promise<OpenFile>;
  /** Replaces the file in one step, and gives the message of `change`. */
  change(options: { makeFolders: boolean }, change: Change): Promise<string>;
  walk(depth?: number): Promise<Tree>;
}

/** Throws a refusal for a path that the tools may not use. */
export type Locate = (path: string, context: ToolContext, use: PathUse) => Location;

export function locator(tmp: SandboxTmp | undefined): Locate {
  return (path, context, use) => {
    const names = tmp && namesInTmp(path, context, use);
    if (names) return new TmpLocation(tmp, names, context.signal);
    const resolved = resolvePath(path, context, use);
    return {
      shown: resolved.shown,
      isFolder: async () => statsOf(resolved).isDirectory(),
      open: async () => openFile(resolved),
      change: async (options, change) => changeFile(resolved, options, change),
      walk: async (depth) => new Walk(resolved, depth),
    };
  };
}
