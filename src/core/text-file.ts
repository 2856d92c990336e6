import { isUtf8 } from 'node:buffer';
import { readFile, stat } from 'node:fs/promises';
import { unlessMissing, VibeError } from './errors.ts';
import { LIMITS } from './limits.ts';

/** UTF-16 if the bytes start with its byte order mark, and UTF-8 otherwise. Nothing else is detected. */
export function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** The decoder for every text file, given its first bytes. It drops the mark, and gives U+FFFD for an invalid byte. */
export function decoderFor(start: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(encodingOf(start));
}

export function decodeText(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes);
}

/** Decodes a settings or prompt file, with LF for any line ending. It refuses one that is large or is not valid text. */
export function decodeTextFile(bytes: Uint8Array, name: string): string {
  refuseLarge(bytes.length, name);
  const text = decodeText(bytes).replace(/\r\n?/g, '\n');
  // In valid UTF-8, a U+FFFD is one that the author wrote.
  const bad = isUtf8(bytes) ? text.indexOf('\0') : text.search(/[\0\uFFFD]/);
  if (bad === -1) return text;
  const line = text.slice(0, bad).split('\n').length;
  const problem = 'this is not UTF-8, or UTF-16 with a byte order mark';
  throw new VibeError('settings', `${name}, line ${line}: ${problem}. Save the file as UTF-8.`);
}

/** Reads such a file from the host. `setting` is the name to cite when it is not there. */
export async function readTextFile(path: string, setting: string): Promise<string> {
  const stats = await unlessMissing(stat(path));
  if (!stats?.isFile())
    throw new VibeError('settings', `${setting} names ${path}, which is not a file. Correct the path.`);
  refuseLarge(stats.size, path);
  return decodeTextFile(await readFile(path), path);
}

export function refuseLarge(size: number, name: string): void {
  if (size > LIMITS.configBytes) throw new VibeError('settings', `${name} is over the limit of 1 MB. Shorten it.`);
}
