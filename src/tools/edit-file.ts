import * as z from 'zod';
import { decodeText } from '../core/text-file.ts';
import * as argument from './arguments.ts';
import { type BuiltinTool, defineTool, type MaskSecrets } from './define.ts';
import { ToolFailure } from './failure.ts';
import type { Locate } from './files/location.ts';
import { systemError } from './files/system-errors.ts';
import { hiddenDifference, lookAlikeLine } from './text/difference.ts';
import { notUtf8Failure, rawText } from './text/encoding.ts';
import { carryOver, endingOf, splitLines } from './text/line-endings.ts';
import { findMatches, type Matches, MOST_COUNTED, type Span } from './text/matching.ts';
import { clip, counted, numbered } from './text/page.ts';

const EXCERPT_LINES = 40;
const EXCERPT_WIDTH = 300;
const AROUND = 2;
/** With `replace_all`, a short call can ask for an enormous file. */
const MOST_ADDED = 16 * 1024 * 1024;

const schema = z.strictObject({
  path: argument.path.min(1),
  old_string: argument.text
    .min(1, 'is empty; to create a file, use write_file')
    .describe('The text to replace, exactly as in the file and without line numbers.'),
  new_string: argument.text,
  replace_all: z.boolean().optional().describe('Replace every occurrence. Otherwise there must be exactly one.'),
});

type Edit = z.output<typeof schema>;

export function editFileTool(
  maskSecrets: MaskSecrets,
  locate: Locate,
  isProtected: (path: string) => boolean,
): BuiltinTool {
  return defineTool(maskSecrets, {
    name: 'edit_file',
    description:
      'Replaces a piece of text in a file and leaves the rest untouched. Include enough surrounding lines to make old_string unique.',
    needs: 'write',
    schema,
    run(edit, context) {
      const resolved = locate(edit.path, context, { to: 'write', isProtected });
      return resolved.change({ makeFolders: false }, (old) => {
        if (!old) throw systemError('ENOENT');
        return apply(edit, old, resolved.shown, maskSecrets);
      });
    },
  });
}

function apply(edit: Edit, old: Buffer, shown: string, maskSecrets: MaskSecrets): { bytes: Buffer; message: string } {
  const file = rawText(old, shown);
  const { units } = file;
  const [before, after] = [file.unitsOf(edit.old_string), file.unitsOf(edit.new_string)];

  const matches = findMatches(units, before, edit.replace_all ?? false);
  const { spans, ignoring } = matches;
  const [first] = spans;
  if (!first) throw missed(decodeText(old), edit, shown, maskSecrets);
  if (spans.length > 1 && (!edit.replace_all || ignoring === 'trailing space')) throw ambiguous(units, matches, shown);
  // In Shift JIS and similar encodings, the second byte of a character can look like ASCII.
  if (file.asciiOnly && spans.some(({ start }) => /^[\x80-\xff][0-9@-~]/.test(units.substring(start - 1, start + 1))))
    throw notUtf8Failure(shown);
  if (spans.length * (after.length - before.length) > MOST_ADDED)
    throw new ToolFailure(`This edit would make ${shown} too large. Use a command, such as sed.`);

  const bytes = file.bytesOf(replaceSpans(units, spans, before, after));
  if (bytes.equals(old)) throw new ToolFailure(`This edit leaves ${shown} as it is. Make new_string differ.`);
  const line = lineAt(units, first.start);
  const heading = `Edited ${shown}: ${counted(spans.length, 'replacement')}${ignoring ? `, ignoring ${ignoring}` : ''}.`;
  const shownLines = excerpt(splitLines(decodeText(bytes)), line - 1, splitLines(after).length, maskSecrets);
  return { bytes, message: `${heading}\n${shownLines}` };
}

function replaceSpans(text: string, spans: readonly Span[], before: string, after: string): string {
  const ending = endingOf(text) ?? endingOf(after) ?? '\n';
  let [result, done] = ['', 0];
  for (const { start, end } of spans) {
    const replacement = text.startsWith('\r\n', end) ? after.replace(/\r$/, '') : after;
    result += text.slice(done, start) + carryOver(text.slice(start, end), before, replacement, ending);
    done = end;
  }
  return result + text.slice(done);
}

function missed(text: string, edit: Edit, shown: string, maskSecrets: MaskSecrets): ToolFailure {
  const [lines, wanted] = [splitLines(text), splitLines(edit.old_string)];
  const start = lookAlikeLine(lines, wanted);
  const isMasked = edit.old_string.includes('***') && maskSecrets(text).includes(edit.old_string);
  const sentences = [
    `old_string was not found in ${shown}.`,
    /^ *\d+\t/.test(edit.old_string) && "Leave out read_file's line numbers.",
    edit.new_string.trim() !== '' && text.includes(edit.new_string) && 'new_string is already there.',
    isMasked && 'The *** stands for a secret, and is not in the file. Choose text before or after it.',
    start !== undefined && hiddenDifference(lines.slice(start, start + wanted.length).map(maskSecrets), wanted, start),
    start === undefined
      ? 'Nothing there resembles it; read the file again.'
      : `The closest text is below; copy from it exactly, indentation included.\n${excerpt(lines, start, wanted.length, maskSecrets)}`,
  ];
  return new ToolFailure(sentences.filter(Boolean).join(' '));
}

function ambiguous(text: string, { spans, ignoring }: Matches, shown: string): ToolFailure {
  const lines = new Set(spans.slice(0, 10).map(({ start }) => lineAt(text, start)));
  const count = spans.length >= MOST_COUNTED ? `${MOST_COUNTED} or more` : spans.length;
  const cure = ignoring === 'trailing space' ? 'copy its trailing space exactly' : 'set replace_all';
  return new ToolFailure(
    `old_string matches ${count} places in ${shown} (line ${[...lines].join(', ')}${spans.length > 10 ? ', …' : ''}). Add surrounding lines to make it unique, or ${cure}.`,
  );
}

function lineAt(text: string, offset: number): number {
  let line = 1;
  for (let at = text.indexOf('\n'); at !== -1 && at < offset; at = text.indexOf('\n', at + 1)) line++;
  return line;
}

function excerpt(lines: readonly string[], start: number, count: number, maskSecrets: MaskSecrets): string {
  const from = Math.max(0, start - AROUND);
  const wantedEnd = Math.min(start + count + AROUND, lines.at(-1) === '' ? lines.length - 1 : lines.length);
  const end = Math.min(wantedEnd, from + EXCERPT_LINES);
  const rows = lines
    .slice(from, end)
    .map((line, index) => numbered(from + index + 1, clip(line, EXCERPT_WIDTH, maskSecrets)));
  return [...rows, ...(end < wantedEnd ? [`[Continue with read_file and offset=${end + 1}.]`] : [])].join('\n');
}
