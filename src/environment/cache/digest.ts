// Digests of values, and of the files outside git that setup can read.
import { createHash, scrypt } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { lstat, readdir, readlink } from 'node:fs/promises';
import { unlessMissing } from '../../core/errors.ts';

/** A larger folder would take longer to look through than many setups take. */
const MOST_FILES = 50_000;

export function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

export async function digestOfStream(chunks: AsyncIterable<Buffer>): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex');
}

/** Slow and salted, so that whoever reads an entry cannot cheaply try out passwords. */
export async function digestOfVariables(variables: Readonly<Record<string, string>>, salt: string): Promise<string> {
  const lines = Object.entries(variables).map(([name, value]) => `${name}=${value}`);
  if (lines.length === 0) return '';
  return new Promise((resolve, reject) =>
    scrypt(JSON.stringify(lines.sort()), salt, 32, (error, key) =>
      error ? reject(error) : resolve(key.toString('hex')),
    ),
  );
}

/** Changes when a file at or beneath `root` does, going by its bytes or by its size and time. It follows no link. */
export async function digestOfFiles(root: string, by: 'content' | 'time'): Promise<string> {
  const hash = createHash('sha256');
  // One character is one byte here, since a name need not be UTF-8.
  const waiting = [''];
  for (const path of waiting) {
    if (waiting.length > MOST_FILES) throw new Error(`${root} holds too many files to tell whether one changed`);
    const file = Buffer.concat([Buffer.from(root), Buffer.from(path, 'latin1')]);
    const stats = await unlessMissing(lstat(file));
    const facts: unknown[] = [path, stats?.isDirectory()];
    if (stats?.isDirectory())
      for (const name of (await readdir(file, 'latin1')).sort()) waiting.push(`${path}/${name}`);
    if (stats?.isSymbolicLink()) facts.push(await readlink(file, 'latin1'));
    if (by === 'time') facts.push(stats?.size, stats?.mtimeMs, stats?.mode);
    else if (stats?.isFile()) facts.push(stats.mode & 0o100, await digestOfStream(createReadStream(file)));
    hash.update(JSON.stringify(facts));
  }
  return hash.digest('hex');
}
