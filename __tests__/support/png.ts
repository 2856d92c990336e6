import { crc32, deflateSync } from 'node:zlib';

/** A black PNG file. */
export function png(width: number, height: number): Buffer {
  const number = (value: number) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type: string, ...data: Buffer[]) => {
    const body = Buffer.concat([Buffer.from(type), ...data]);
    return [number(body.length - 4), body, number(crc32(body))];
  };
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    ...chunk('IHDR', number(width), number(height), Buffer.of(8, 0, 0, 0, 0)),
    ...chunk('IDAT', deflateSync(Buffer.alloc((width + 1) * height))),
    ...chunk('IEND'),
  ]);
}
