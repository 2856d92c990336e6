import { afterEach, expect, test } from '@jest/globals';
import { png } from '../support/png.ts';
import { rigs } from './rig.ts';

const rig = rigs(afterEach);
const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');
const latin1 = (text: string) => Buffer.from(text, 'latin1');

// Only the headers, which are all that the tool looks at.
const jpeg = hex('ffd8 ffe1 0006 45786966 ffc2 000b 08 0002 0003 01 011100 ffda 0002 ffd9');
const gif = latin1('GIF89a\x03\0\x02\0\0\0\0;');
const webp = (chunk: string) => latin1(`RIFF\x16\0\0\0WEBP${chunk}`.padEnd(30, '\0'));

test.each([
  ['png', png(3, 2)],
  ['jpeg', jpeg],
  ['gif', gif],
  ['webp', webp('VP8 \x0a\0\0\0\0\0\0\x9d\x01\x2a\x03\0\x02\0')],
  ['webp', webp('VP8L\x0a\0\0\0\x2f\x02\x40\0\0')],
  ['webp', webp('VP8X\x0a\0\0\0\0\0\0\0\x02\0\0\x01\0\0')],
])('a %s file is shown as an image, whatever its name (%#)', async (type, bytes) => {
  expect(await rig({ 'shot.dat': bytes }).call('read_file', { path: 'shot.dat' })).toEqual({
    content: `[shot.dat is an image: image/${type}, 3×2 pixels.]`,
    isError: false,
    images: [{ mediaType: `image/${type}`, data: bytes.toString('base64') }],
  });
});

test.each([
  ['damaged or incomplete', png(3, 2).subarray(0, 40)],
  ['damaged or incomplete', jpeg.subarray(0, -2)],
  ['damaged or incomplete', jpeg.subarray(0, 13)],
  ['8001×1 pixels', png(8001, 1)],
  ['over 3.75 MB', Buffer.concat([png(3, 2), Buffer.alloc(3_750_000)])],
  ['animated', Buffer.concat([gif, latin1('NETSCAPE2.0')])],
])('an image that a provider would refuse is not sent: %s (%#)', async (problem, bytes) => {
  expect(await rig({ 'a.png': bytes }).call('read_file', { path: 'a.png' })).toEqual({
    content: expect.stringContaining(problem),
    isError: true,
  });
});

test('text stays text, whatever its name or first word', async () => {
  for (const text of ['GIF89a is a format', '<svg/>'])
    expect(await rig({ 'a.png': text }).call('read_file', { path: 'a.png' })).toEqual({
      content: expect.stringContaining(text),
      isError: false,
    });
});
