import { crc32, deflateSync } from 'node:zlib';
import type { Image } from '../../src/core/tool.ts';

const uint32 = (value: number) => Buffer.from(new Uint32Array([value]).buffer).reverse();

function chunk(type: string, data: Buffer): Buffer {
  const body = Buffer.concat([Buffer.from(type), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** A real PNG file: one grey row, of this many pixels. */
export function pngBytes(width = 1): Buffer {
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', Buffer.concat([uint32(width), uint32(1), Buffer.from([8, 0, 0, 0, 0])])),
    chunk('IDAT', deflateSync(Buffer.alloc(width + 1))),
    chunk('IEND', Buffer.alloc(0)),
  ]);
}

export const png = (width = 1): Image => ({ mediaType: 'image/png', data: pngBytes(width).toString('base64') });
