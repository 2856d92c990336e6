import { resolve } from 'node:path';

/** The files on this machine that settings name. In a workflow, some of them may be a pull request's. */
export interface HostFiles {
  /** What relative paths are relative to. */
  readonly cwd: string;
  /** The absolute path to use for `path`. Where `path` lies in unreviewed code, this is the default branch's copy. */
  trusted(path: string): Promise<string>;
  /** The same for a file that must exist. `setting` is the name to cite when the default branch lacks it. */
  trustedFile(path: string, setting: string): Promise<string>;
}

/** Outside a workflow, the files are those of whoever started the command. */
export function ownFiles(cwd: string): HostFiles {
  const trusted = async (path: string): Promise<string> => resolve(cwd, path);
  return { cwd, trusted, trustedFile: trusted };
}
