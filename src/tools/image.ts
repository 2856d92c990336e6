import { imageIn, MOST_IMAGE_BYTES, startsAsImage } from '../core/image.ts';
import type { ToolResult } from '../core/tool.ts';
import { ToolFailure } from './failure.ts';
import type { OpenFile } from './files/reading.ts';
import { isBinary } from './text/encoding.ts';

const SAMPLE_BYTES = 8000;

const CURES = {
  large: 'Make a smaller copy with a command, and read that.',
  damaged: 'Make it again.',
  animated: 'Save one frame with a command, and read that.',
};

/** The result that shows a file as an image. Undefined if its first bytes are those of no image. */
export function imageResult(file: OpenFile, shown: string): ToolResult | undefined {
  const sample = file.read(0, SAMPLE_BYTES);
  const found = startsAsImage(sample) && isBinary(sample) && imageIn(file.read(0, MOST_IMAGE_BYTES + 1));
  if (!found) return undefined;
  if ('problem' in found) {
    const { mediaType, problem, fault } = found;
    throw new ToolFailure(`${shown} is an image (${mediaType}) that cannot be shown: ${problem}. ${CURES[fault]}`);
  }
  const { image, width, height } = found;
  return {
    content: `[${shown} is an image: ${image.mediaType}, ${width}×${height} pixels.]`,
    isError: false,
    images: [image],
  };
}
