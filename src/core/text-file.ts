import { readFile, stat } from 'node:fs/promises';
import { unlessMissing, VibeError } from './errors.ts';
import { LIMITS } from './limits.ts';

/** Decodes a settings or prompt file as editors save them: UTF-8 or UTF-16, with or without a BOM, any line ending. */
export function decodeTextFile(bytes: Uint8Array, name: string): string {
  refuseLarge(bytes.length, name);
  const encoding = encodingOf(bytes);
  const text = new TextDecoder(encoding).decode(bytes).replace(/\r\n?/g, '\n');
  const bad = isValid(bytes, encoding) ? text.indexOf('\0') : text.indexOf('\uFFFD');
  if (bad === -1) return text;
  const line = text.slice(0, bad).split('\n').length;
  throw new VibeError('settings', `${name}, line ${line}: this is not UTF-8 or UTF-16 text. Save the file as UTF-8.`);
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

function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}
