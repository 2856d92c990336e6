// An entry is one file: a tar archive, then a record of fixed size. It appears by a rename and never changes, so
// runs need no lock, and one that has it open can read on while another replaces or evicts it.
import { createHash, randomUUID } from 'node:crypto';
import { constants } from 'node:fs';
import { type FileHandle, open, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import { mebibytes } from '../../core/limits.ts';
import { type TarContext, unpack } from './archive.ts';
import { digestOfStream } from './digest.ts';
import type { CacheKey } from './key.ts';
import { isOursAlone } from './location.ts';

const RECORD_BYTES = 4096;
export const ENTRY_NAME = /^[0-9a-f]{16}-[0-9a-f]{64}\.entry$/;
export const PARTIAL_NAME = /^[0-9a-f-]{36}\.partial$/;

const recordSchema = z.object({
  id: z.string(),
  parts: z.record(z.string(), z.string()),
  writtenAt: z.number(),
  lifetimeMs: z.number(),
  bytes: z.int().positive(),
  sha256: z.string(),
});
export type EntryRecord = z.infer<typeof recordSchema>;

export const prefixOf = ({ repository }: CacheKey): string => `${repository.slice(0, 16)}-`;
export const entryPath = (folder: string, key: CacheKey): string => join(folder, `${prefixOf(key)}${key.id}.entry`);

/** An entry from the future has expired too, or a clock that was wrong once would keep it for good. */
export function hasExpired({ writtenAt, lifetimeMs }: Pick<EntryRecord, 'writtenAt' | 'lifetimeMs'>): boolean {
  const age = Date.now() - writtenAt;
  return age >= lifetimeMs || age < -60 * 60_000;
}

/** Throws where the file is missing or is no entry. */
export async function withEntry<T>(path: string, use: (record: EntryRecord, file: FileHandle) => Promise<T> | T) {
  // A pipe in its place must not make the run wait.
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    return await use(await readRecord(file), file);
  } finally {
    await file.close();
  }
}

async function readRecord(file: FileHandle): Promise<EntryRecord> {
  const stats = await file.stat();
  if (!stats.isFile() || !isOursAlone(stats)) throw new Error('it is not a private file of this user');
  const bytes = stats.size - RECORD_BYTES;
  const { buffer } = await file.read(Buffer.alloc(RECORD_BYTES), 0, RECORD_BYTES, Math.max(bytes, 0));
  try {
    return recordSchema
      .extend({ bytes: z.int().positive().min(bytes).max(bytes) })
      .parse(JSON.parse(buffer.toString()));
  } catch {
    throw new Error('it is damaged');
  }
}

/** The checksum is taken while tar works. If this throws, nothing in `target` may be used. */
export async function unpackEntry(file: FileHandle, record: EntryRecord, target: string, context: TarContext) {
  const archive = file.createReadStream({ start: 0, end: record.bytes - 1, autoClose: false, highWaterMark: 1 << 20 });
  const [digest, unpacked] = await Promise.allSettled([digestOfStream(archive), unpack(file.fd, target, context)]);
  if (digest.status === 'rejected' || digest.value !== record.sha256) throw new Error('it is damaged');
  if (unpacked.status === 'rejected') throw unpacked.reason;
}

/** Resolves to the archive's size. It is not flushed: after a power cut, the checksum makes a torn entry a miss. */
export async function writeEntry(folder: string, key: CacheKey, archive: AsyncIterable<Buffer>, mostBytes: number) {
  const partial = join(folder, `${randomUUID()}.partial`);
  let bytes = 0;
  async function* content(): AsyncGenerator<Buffer> {
    const hash = createHash('sha256');
    for await (const chunk of archive) {
      bytes += chunk.length;
      if (bytes > mostBytes) throw new Error(`it is larger than the ${mebibytes(mostBytes)} that there is room for`);
      hash.update(chunk);
      yield chunk;
    }
    const { id, parts, lifetimeMs } = key;
    const record: EntryRecord = { id, parts, lifetimeMs, writtenAt: Date.now(), bytes, sha256: hash.digest('hex') };
    yield Buffer.from(JSON.stringify(record).padEnd(RECORD_BYTES));
  }
  try {
    await writeFile(partial, content(), { flag: 'wx', mode: 0o600 });
    await rename(partial, entryPath(folder, key));
    return bytes;
  } finally {
    await rm(partial, { force: true });
  }
}
