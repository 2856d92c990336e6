// A provider refuses the whole request for one image that it cannot take, so each is checked before it is sent.
import type { Image } from './tool.ts';

/** In base64 this makes 5 MB, which is Anthropic's bound and well within OpenAI's. */
export const MOST_IMAGE_BYTES = 3_750_000;
const MOST_PIXELS_A_SIDE = 8000;

type Size = readonly [width: number, height: number];

interface Format {
  readonly mediaType: Image['mediaType'];
  /** Matches the first bytes, read as Latin-1. */
  readonly start: RegExp;
  /** Undefined for a file that is cut short. It may also throw a `RangeError` then. */
  size(bytes: Buffer): Size | undefined;
}

const FORMATS: readonly Format[] = [
  {
    mediaType: 'image/png',
    start: /^\x89PNG\r\n\x1a\n/,
    size: (bytes) => (bytes.includes('IEND') ? [bytes.readUInt32BE(16), bytes.readUInt32BE(20)] : undefined),
  },
  { mediaType: 'image/jpeg', start: /^\xff\xd8\xff/, size: jpegSize },
  { mediaType: 'image/gif', start: /^GIF8[79]a/, size: (bytes) => [bytes.readUInt16LE(6), bytes.readUInt16LE(8)] },
  { mediaType: 'image/webp', start: /^RIFF.{4}WEBP/s, size: webpSize },
];

export type CheckedImage =
  | { readonly image: Image; readonly width: number; readonly height: number }
  | {
      readonly mediaType: Image['mediaType'];
      readonly fault: 'large' | 'damaged' | 'animated';
      readonly problem: string;
    };

export function startsAsImage(bytes: Buffer): boolean {
  return formatOf(bytes) !== undefined;
}

/** Undefined if the first bytes are those of no image. Of a large file, one byte more than the bound is enough. */
export function imageIn(bytes: Buffer): CheckedImage | undefined {
  const format = formatOf(bytes);
  if (!format) return undefined;
  const { mediaType } = format;
  if (bytes.length > MOST_IMAGE_BYTES)
    return { mediaType, fault: 'large', problem: `it is over ${MOST_IMAGE_BYTES / 1e6} MB` };
  const [width = 0, height = 0] = sizeOf(format, bytes) ?? [];
  if (width === 0 || height === 0) return { mediaType, fault: 'damaged', problem: 'it is damaged or incomplete' };
  if (Math.max(width, height) > MOST_PIXELS_A_SIDE) {
    const problem = `it has ${width}×${height} pixels, and a side may have ${MOST_PIXELS_A_SIDE}`;
    return { mediaType, fault: 'large', problem };
  }
  if (mediaType === 'image/gif' && bytes.includes('NETSCAPE2.0'))
    return { mediaType, fault: 'animated', problem: 'it is animated' };
  return { image: { mediaType, data: bytes.toString('base64') }, width, height };
}

function formatOf(bytes: Buffer): Format | undefined {
  return FORMATS.find(({ start }) => start.test(bytes.toString('latin1', 0, 12)));
}

function sizeOf(format: Format, bytes: Buffer): Size | undefined {
  try {
    return format.size(bytes);
  } catch {
    return undefined;
  }
}

/** The size is in the first frame header, which any number of other segments may precede. */
function jpegSize(bytes: Buffer): Size | undefined {
  for (let at = 2; bytes[at] === 0xff; ) {
    const marker = bytes.readUInt8(at + 1);
    const isFrame = marker >= 0xc0 && marker <= 0xcf && ![0xc4, 0xc8, 0xcc].includes(marker);
    if (isFrame && !bytes.includes('ffd9', at, 'hex')) return undefined;
    if (isFrame) return [bytes.readUInt16BE(at + 7), bytes.readUInt16BE(at + 5)];
    at += marker === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  return undefined;
}

function webpSize(bytes: Buffer): Size | undefined {
  if (bytes.length < bytes.readUInt32LE(4) + 8) return undefined;
  switch (bytes.toString('latin1', 12, 16)) {
    case 'VP8 ':
      return [bytes.readUInt16LE(26) & 0x3fff, bytes.readUInt16LE(28) & 0x3fff];
    case 'VP8L':
      return [(bytes.readUInt32LE(21) & 0x3fff) + 1, ((bytes.readUInt32LE(21) >> 14) & 0x3fff) + 1];
    case 'VP8X':
      return [bytes.readUIntLE(24, 3) + 1, bytes.readUIntLE(27, 3) + 1];
    default:
      return undefined;
  }
}
