import { isUtf8 } from 'node:buffer';
import { decodeText, encodingOf } from '../../core/text-file.ts';
import { ToolFailure } from '../failure.ts';

/** As much as git looks at to call a file binary. */
const SAMPLE_BYTES = 8000;

export const NOT_UTF8 = 'not UTF-8, but a legacy encoding such as Latin-1, Windows-1252 or Shift JIS';

export function isBinary(bytes: Buffer): boolean {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  return sample.includes(0) && decodeText(sample).includes('\0');
}

export function binaryFailure(shown: string): ToolFailure {
  return new ToolFailure(
    `${shown} is a binary file, or UTF-32, or UTF-16 without a byte order mark. Use a command, such as file, od or iconv.`,
  );
}

export function notUtf8Failure(shown: string): ToolFailure {
  return new ToolFailure(
    `${shown} is ${NOT_UTF8}, and this change could garble it. Match and write only ASCII text in it, or use a command that knows its encoding, such as iconv.`,
  );
}

/**
 * A file that is not decoded, so that an edit keeps even the bytes that are no valid text. In a string of units, each
 * character is one byte of the file, or two if the file is UTF-16.
 */
export interface RawText {
  /** The units of the byte order mark, if there is one. */
  readonly mark: string;
  /** The units after it. */
  readonly units: string;
  /** The file is neither valid UTF-8 nor UTF-16, so `unitsOf` refuses all but ASCII. */
  readonly asciiOnly: boolean;
  unitsOf(text: string): string;
  /** A file with this one's mark and the given units. */
  bytesOf(units: string): Buffer;
}

export function rawText(bytes: Buffer, shown: string): RawText {
  if (isBinary(bytes)) throw binaryFailure(shown);
  const encoding = encodingOf(bytes);
  const isWide = encoding !== 'utf-8';
  if (isWide && bytes.length % 2 === 1)
    throw new ToolFailure(`${shown} is UTF-16 with half a character at its end. Repair it with a command.`);

  const unit = isWide ? 'utf16le' : 'latin1';
  const ordered = (some: Buffer): Buffer => (encoding === 'utf-16be' ? Buffer.from(some).swap16() : some);
  const toUnits = (text: string): string => (isWide ? text : Buffer.from(text).toString(unit));
  const all = ordered(bytes).toString(unit);
  const mark = all.startsWith(toUnits('\ufeff')) ? toUnits('\ufeff') : '';
  const asciiOnly = !isWide && !isUtf8(bytes);
  return {
    mark,
    units: all.slice(mark.length),
    asciiOnly,
    unitsOf(text) {
      if (asciiOnly && /[^\0-\x7f]/.test(text)) throw notUtf8Failure(shown);
      return toUnits(text);
    },
    bytesOf: (units) => ordered(Buffer.from(mark + units, unit)),
  };
}
