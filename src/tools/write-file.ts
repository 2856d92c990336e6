import * as z from 'zod';
import * as argument from './arguments.ts';
import { type BuiltinTool, defineTool, type MaskSecrets } from './define.ts';
import { ToolFailure } from './failure.ts';
import type { Locate } from './files/location.ts';
import { isBinary, rawText } from './text/encoding.ts';
import { carryOver, endingOf } from './text/line-endings.ts';
import { counted } from './text/page.ts';

const schema = z.strictObject({
  path: argument.path.min(1),
  content: argument.text.describe('The whole content of the file.'),
});

export function writeFileTool(
  maskSecrets: MaskSecrets,
  locate: Locate,
  isProtected: (path: string) => boolean,
  hasTmp: boolean,
): BuiltinTool {
  return defineTool(maskSecrets, {
    name: 'write_file',
    description: `Creates a file, with any missing folders, or replaces all of its content. To change part of a file, use edit_file.${hasTmp ? ' Put scratch files in /tmp, which commands and all file tools see, and which is never committed.' : ''}`,
    needs: 'write',
    schema,
    run({ path, content }, context) {
      const resolved = locate(path, context, { to: 'write', isProtected });
      if (path.endsWith('/'))
        throw new ToolFailure(`${resolved.shown}/ names a folder. Give the path of a file in it.`);
      return resolved.change({ makeFolders: true }, (old) => {
        const bytes = old && !isBinary(old) ? inStyleOf(old, content, resolved.shown) : Buffer.from(content);
        return {
          bytes,
          message: `${old ? 'Replaced' : 'Created'} ${resolved.shown} (${counted(bytes.length, 'byte')}).`,
        };
      });
    },
  });
}

/** A model sees neither encodings nor line endings, so the file's stay. A CRLF that it did write is meant. */
function inStyleOf(old: Buffer, content: string, shown: string): Buffer {
  const file = rawText(old, shown);
  const given = file.unitsOf(content);
  const units = given.startsWith(file.mark) ? given.slice(file.mark.length) : given;
  if (units.includes('\r\n')) return file.bytesOf(units);
  return file.bytesOf(carryOver(file.units, file.units, units, endingOf(file.units) ?? '\n'));
}
