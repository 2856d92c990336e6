import { decoderFor } from '../../core/text-file.ts';
import type { OpenFile } from '../files/reading.ts';
import { isBinary } from './encoding.ts';

const CHUNK_BYTES = 64 * 1024;

/** The rest of a longer line is dropped, so that a file with no line break takes bounded memory too. */
export const LONGEST_LINE = 4 * 1024 * 1024;

/** A file's lines, without their endings, in one batch for each chunk read. A file that is not text has none. */
export function readLines(file: OpenFile): Iterable<string[]> | undefined {
  const first = file.read(0, CHUNK_BYTES);
  return isBinary(first) ? undefined : batchesOf(chunksOf(file, first));
}

function* chunksOf(file: OpenFile, first: Buffer): Generator<string, void, void> {
  const decoder = decoderFor(first);
  // Most files are small, and decoding in one call is much faster than streaming.
  if (first.length < CHUNK_BYTES) return yield decoder.decode(first);
  for (let chunk = first, read = 0; chunk.length > 0; chunk = file.read(read, CHUNK_BYTES)) {
    yield decoder.decode(chunk, { stream: true });
    read += chunk.length;
  }
  yield decoder.decode();
}

function* batchesOf(chunks: Iterable<string>): Generator<string[]> {
  let unfinished = '';
  for (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = unfinished.length < LONGEST_LINE ? unfinished + lines[0] : unfinished;
    unfinished = lines.pop() ?? '';
    yield lines.map((line) => (line.endsWith('\r') ? line.slice(0, -1) : line));
  }
  if (unfinished !== '') yield [unfinished];
}
