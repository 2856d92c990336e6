// A provider refuses the whole request for one image that it cannot take, and every later request holds that image too.
import type { Image, ToolResult } from '../core/tool.ts';
import { ToolFailure } from './failure.ts';
import type { OpenFile } from './files/reading.ts';
import { isBinary } from './text/encoding.ts';

/** In base64 this makes 5 MB, which is Anthropic's bound and well within OpenAI's. */
const MOST_BYTES = 3_750_000;
const MOST_PIXELS_A_SIDE = 8000;
const SAMPLE_BYTES = 8000;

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

/** The result that shows a file as an image. Undefined if its first bytes are those of no image. */
export function imageResult(file: OpenFile, shown: string): ToolResult | undefined {
  const sample = file.read(0, SAMPLE_BYTES);
  const format = FORMATS.find(({ start }) => start.test(sample.toString('latin1', 0, 12)));
  if (!format || !isBinary(sample)) return undefined;
  const { mediaType } = format;
  const refuse = (problem: string, cure: string): ToolFailure =>
    new ToolFailure(`${shown} is an image (${mediaType}) that cannot be shown: ${problem}. ${cure}`);
  const smaller = 'Make a smaller copy with a command, and read that.';

  if (file.stats.size > MOST_BYTES) throw refuse(`it is over ${MOST_BYTES / 1e6} MB`, smaller);
  const bytes = file.read(0, MOST_BYTES);
  const [width = 0, height = 0] = sizeOf(format, bytes) ?? [];
  if (width === 0 || height === 0) throw refuse('it is damaged or incomplete', 'Make it again.');
  if (Math.max(width, height) > MOST_PIXELS_A_SIDE)
    throw refuse(`it has ${width}×${height} pixels, and a side may have ${MOST_PIXELS_A_SIDE}`, smaller);
  if (mediaType === 'image/gif' && bytes.includes('NETSCAPE2.0'))
    throw refuse('it is animated', 'Save one frame with a command, and read that.');
  return {
    content: `[${shown} is an image: ${mediaType}, ${width}×${height} pixels.]`,
    isError: false,
    images: [{ mediaType, data: bytes.toString('base64') }],
  };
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
