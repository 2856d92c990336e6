import { isWithin, resolvePath, WORKSPACE } from '../paths.ts';

/** Whether a program is named by a path in the workspace or `/tmp`. A bare name is looked up on `PATH`, so it is not. */
export function isOwnProgram(directory: string | undefined, program: string): boolean {
  const path = program.includes('/') ? resolvePath(directory, program) : undefined;
  return path !== undefined && (isWithin(path, WORKSPACE) || isWithin(path, '/tmp'));
}
