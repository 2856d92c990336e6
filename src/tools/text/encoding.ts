import { isUtf8 } from 'node:buffer';
import { ToolFailure } from '../failure.ts';

export type Readable = 'UTF-8' | 'UTF-16LE' | 'UTF-16BE';
export type Format = Readable | 'UTF-32' | 'UTF-16 without a byte order mark' | 'binary';

/** As much as git looks at to call a file binary. */
const SAMPLE_BYTES = 8000;

export const LEGACY = 'not UTF-8, but a legacy encoding such as Latin-1, Windows-1252 or Shift JIS';

/** Judges by a file's start. Legacy encodings pass as UTF-8 here: they show only in the bytes that fail to decode. */
export function formatOf(bytes: Buffer): Format {
  const mark = bytes.toString('hex', 0, 4);
  if (mark === 'fffe0000' || mark === '0000feff') return 'UTF-32';
  if (mark.startsWith('fffe')) return 'UTF-16LE';
  if (mark.startsWith('feff')) return 'UTF-16BE';
  if (!bytes.subarray(0, SAMPLE_BYTES).includes(0)) return 'UTF-8';
  const isWide = /^(?:(?:[\t\n\r -~]\0)+|(?:\0[\t\n\r -~])+)$/.test(bytes.toString('latin1', 0, 16));
  return isWide ? 'UTF-16 without a byte order mark' : 'binary';
}

export function isReadable(format: Format): format is Readable {
  return format === 'UTF-8' || format === 'UTF-16LE' || format === 'UTF-16BE';
}

export function unreadable(shown: string, format: Format): ToolFailure {
  if (format === 'binary') return new ToolFailure(`${shown} is a binary file. Use a command, such as file or od.`);
  return new ToolFailure(`${shown} is ${format}, which the file tools do not handle. Use a command, such as iconv.`);
}

/** A whole file as text. `encode(text)` gives back exactly the bytes that it came from. */
export interface Decoded {
  /** Without the byte order mark. */
  readonly text: string;
  /** The encoding is unknown, and each character of `text` is one byte. Only ASCII is safe to match or add. */
  readonly isLegacy: boolean;
  encode(text: string): Buffer;
}

export function decode(bytes: Buffer, shown: string): Decoded {
  const format = formatOf(bytes);
  if (!isReadable(format)) throw unreadable(shown, format);
  if (format === 'UTF-8' && !isUtf8(bytes))
    return { text: bytes.toString('latin1'), isLegacy: true, encode: (text) => Buffer.from(text, 'latin1') };
  if (format !== 'UTF-8' && bytes.length % 2 === 1)
    throw new ToolFailure(`${shown} is ${format} with half a character at its end. Repair it with a command.`);

  const encoding = format === 'UTF-8' ? 'utf8' : 'utf16le';
  const ordered = (some: Buffer): Buffer => (format === 'UTF-16BE' ? Buffer.from(some).swap16() : some);
  const whole = ordered(bytes).toString(encoding);
  const mark = whole.startsWith('\ufeff') ? '\ufeff' : '';
  return {
    text: whole.slice(mark.length),
    isLegacy: false,
    encode: (text) => ordered(Buffer.from(mark + text, encoding)),
  };
}

export function isAscii(text: string): boolean {
  return !/[^\0-\x7f]/.test(text);
}

export function legacyFailure(shown: string): ToolFailure {
  return new ToolFailure(
    `${shown} is ${LEGACY}, and this change could garble it. Match and write only ASCII text in it, or use a command that knows its encoding, such as iconv.`,
  );
}
