// The scripts that a database's image runs when it first starts.
import { posix } from 'node:path';
import { INIT_FOLDER, type InitFile, SERVICE_LIMITS } from '../core/services.ts';

interface Files {
  readonly paths: Iterable<string>;
  read(path: string): Promise<string | undefined>;
}

/** Reads the file at `path`, or those directly in that folder. Throws with the reason where one cannot be given. */
export async function readInitFiles(files: Files, path: string, name = posix.basename(path)): Promise<InitFile[]> {
  const source = posix.normalize(path).replace(/\/$/, '');
  const found = [...files.paths].filter((each) => each === source || posix.dirname(each) === source);
  if (found.length === 0) throw new Error(`git tracks no file at ${JSON.stringify(path)}`);
  if (found.length > SERVICE_LIMITS.initFiles) throw new Error(`${source} holds too many files for ${INIT_FOLDER}`);
  return Promise.all(
    found.map(async (each) => {
      const text = await files.read(each);
      if (text === undefined || text.includes('\0')) throw new Error(`${each} is too large, or is not text`);
      // A shell takes a carriage return for part of a word.
      const script = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
      return { path: each, name: each === source ? name : posix.basename(each), text: script };
    }),
  );
}
