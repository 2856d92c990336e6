import * as z from 'zod';
import * as argument from './arguments.ts';
import { type BuiltinTool, defineTool, type MaskSecrets } from './define.ts';
import { ToolFailure } from './failure.ts';
import type { Locate } from './files/location.ts';
import { imageResult } from './image.ts';
import { incompleteNote, runSteps, type StepsOutcome } from './search/interruptible.ts';
import { binaryFailure, NOT_UTF8 } from './text/encoding.ts';
import { readLines } from './text/lines.ts';
import { clip, counted, numbered, Page } from './text/page.ts';

const PAGE_LINES = 2000;
const LINE_WIDTH = 2000;
/** A larger file is not read to its end just to count the lines. */
const COUNTED_BYTES = 8 * 1024 * 1024;

const schema = z.strictObject({
  path: argument.path.min(1),
  offset: z.int().min(0).optional().describe('The first line to show, counted from 1.'),
  limit: z.int().min(1).optional().describe(`How many lines to show. Default ${PAGE_LINES}.`),
});

export function readFileTool(maskSecrets: MaskSecrets, locate: Locate): BuiltinTool {
  return defineTool(maskSecrets, {
    name: 'read_file',
    description:
      'Reads a text file, a page at a time. Each line comes after its number and a tab, which are not part of the file. A PNG, JPEG, GIF or WebP file is shown as an image. Paths are relative to /workspace.',
    needs: 'read',
    schema,
    async run({ path, offset, limit = PAGE_LINES }, context) {
      const resolved = locate(path, context, { to: 'read' });
      const first = offset || 1;
      const page = new Page(limit);
      const file = await resolved.open();
      const seen = { lines: 0, all: false, longLine: false };

      function* read(): Generator<void> {
        const batches = readLines(file);
        if (!batches) throw binaryFailure(resolved.shown);
        for (const batch of batches) {
          for (const line of batch) {
            if (++seen.lines < first || page.isCut) continue;
            if (page.add(numbered(seen.lines, clip(line, LINE_WIDTH, maskSecrets))))
              seen.longLine ||= line.length > LINE_WIDTH;
          }
          if (page.isCut && file.stats.size > COUNTED_BYTES) return;
          yield;
        }
        seen.all = true;
      }

      let outcome: StepsOutcome;
      try {
        const image = imageResult(file, resolved.shown);
        if (image) return image;
        outcome = await runSteps(read, context.signal);
      } finally {
        file.close();
      }
      if (seen.all && seen.lines === 0) return `[${resolved.shown} is empty.]`;
      if (seen.all && seen.lines < first)
        throw new ToolFailure(
          `${resolved.shown} has ${counted(seen.lines, 'line')}, so offset ${first} is past its end.`,
        );
      const next = first + page.lines.length;
      return page.render(
        page.isCut && `Lines ${first}-${next - 1}${seen.all ? ` of ${seen.lines}` : ''}. Continue with offset=${next}.`,
        seen.longLine &&
          `Lines are cut at ${LINE_WIDTH} characters (…). See the rest with grep, or with cut -c in bash.`,
        page.lines.some((line) => line.includes('\ufffd')) && `Where \ufffd shows, the file may be ${NOT_UTF8}.`,
        incompleteNote(outcome),
      );
    },
  });
}
