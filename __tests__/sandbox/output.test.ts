import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LIMITS } from '../../src/core/limits.ts';
import { FrameReader } from '../../src/sandbox/frames.ts';
import { OutputCapture } from '../../src/sandbox/output.ts';

function captured(text: string | Buffer, size = 1000) {
  const [bytes, capture] = [Buffer.from(text), new OutputCapture()];
  for (let at = 0; at < bytes.length; at += size) capture.add(bytes.subarray(at, at + size));
  return capture.text();
}

test('output under the cap stays whole, however many bytes its characters take', () => {
  expect(captured('語'.repeat(29_000), 7)).toBe('語'.repeat(29_000));
});

test.each(['x', '語', '😀'])('long output of %s keeps its head and tail, and splits no character', (filler) => {
  for (const count of [30_001, 500_000]) {
    const text = captured(`a${filler.repeat(count)}z`);
    expect(text).toMatch(new RegExp(`^a${filler}{7000,}\\n\\[output cut: .*\\]\\n${filler}{7000,}z$`, 'u'));
    expect(text.length).toBeLessThanOrEqual(LIMITS.outputCharacters);
  }
});

test('terminal codes are dropped, and other control bytes are shown as unreadable', () => {
  expect(captured(Buffer.from('\x1b[31mred\x1b[0m\t\0\x07\xff\r\n', 'latin1'))).toBe('red\t\uFFFD\uFFFD\uFFFD\r\n');
});

test('a marker is found wherever the chunks end, and its look-alikes stay output', () => {
  const pieces = fc.array(fc.constantFrom('@', '@ab', '@abc', 'x', '007')).map((parts) => `${parts.join('')}`);
  const outputs = pieces.filter((text) => `${text}@abc@`.indexOf('@abc@') === text.length);
  fc.assert(
    fc.property(outputs, fc.integer({ min: 1, max: 9 }), (output, size) => {
      const stream = Buffer.from(`${output}@abc@125`);
      let seen = '';
      const reader = new FrameReader('@abc@', (chunk) => (seen += chunk.toString()));
      const statuses = [];
      for (let at = 0; at < stream.length; at += size) statuses.push(reader.read(stream.subarray(at, at + size)));
      expect([seen, statuses.pop(), statuses.filter((status) => status !== undefined)]).toEqual([output, 125, []]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
