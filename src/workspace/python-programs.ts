// pip writes the interpreter's absolute path into each program. On the host runner, that path is the real folder's.
import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readUntrusted } from './untrusted-files.ts';

const LARGEST_PROGRAM = 1024 * 1024;

/** Points the programs of the environments among `paths` from one folder to another. Nothing may be running in `root`. */
export async function movePythonPrograms(root: string, paths: readonly string[], from: string, to: string) {
  const read = (path: string) => readUntrusted(root, Buffer.from(path).toString('latin1'), LARGEST_PROGRAM);
  const [old, now] = [Buffer.from(`${from}/`).toString('latin1'), Buffer.from(`${to}/`).toString('latin1')];
  for (const path of paths) {
    if (!(await read(`${path}/pyvenv.cfg`))) continue;
    for (const name of await readdir(join(root, path, 'bin')).catch(() => [])) {
      const text = (await read(`${path}/bin/${name}`))?.toString('latin1');
      if (!text?.startsWith('#!') || !text.includes(old)) continue;
      await writeFile(join(root, path, 'bin', name), text.split(old).join(now), 'latin1');
    }
  }
}
