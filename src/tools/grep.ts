import * as z from 'zod';
import * as argument from './arguments.ts';
import { type BuiltinTool, defineTool, type MaskSecrets } from './define.ts';
import type { Locate } from './files/location.ts';
import type { OpenFile } from './files/reading.ts';
import { LINE_WIDTH, type Search, searchFile } from './search/file-search.ts';
import { incompleteNote, runSteps } from './search/interruptible.ts';
import { compileFilter, compileRegex } from './search/patterns.ts';
import type { Entry, Tree } from './search/walk.ts';
import { binaryFailure } from './text/encoding.ts';
import { LONGEST_LINE, readLines } from './text/lines.ts';
import { Page, printable } from './text/page.ts';

const MOST_LINES = 500;

const schema = z.strictObject({
  pattern: argument.pattern.describe('A JavaScript regular expression, matched against each line.'),
  path: argument.path.optional().describe('A file or folder. Default: /workspace.'),
  glob: argument.path.optional().describe('Search only such files: *.ts, src/**/*.py, or !*.md to exclude.'),
  output_mode: z.enum(['content', 'files_with_matches', 'count']).optional().describe('Default: content.'),
  context: z.int().min(0).max(50).optional().describe('Lines to show before and after each match.'),
  case_insensitive: z.boolean().optional(),
});

export function grepTool(maskSecrets: MaskSecrets, locate: Locate): BuiltinTool {
  return defineTool(maskSecrets, {
    name: 'grep',
    description:
      'Searches the content of files, and gives path:line:text. Binary files are left out, and so is what .gitignore hides, unless path names it.',
    needs: 'read',
    schema,
    async run(input, context) {
      const location = locate(input.path ?? '.', context, { to: 'read' });
      const regex = compileRegex(input.pattern, input.case_insensitive ?? false);
      const page = new Page(MOST_LINES);
      const cut = { shown: false, searched: false };
      const search = {
        regex,
        mode: input.output_mode ?? 'content',
        around: input.context ?? 0,
        page,
        cut,
        maskSecrets,
      };
      const tree = (await location.isFolder()) ? await location.walk() : undefined;

      const outcome = tree
        ? await searchTree(tree, input.glob, search, context.signal)
        : await location
            .open()
            .then((file) =>
              runSteps(() => searchOne(file, location.shown, search), context.signal).finally(() => file.close()),
            );
      const overview = search.mode === 'content' ? ', or get an overview with output_mode=count' : '';
      const content = page.render(
        outcome === 'done' && page.lines.length === 0 && 'No matches.',
        page.isCut && `Cut after ${page.lines.length} lines${page.bound}. Narrow the pattern, path or glob${overview}.`,
        cut.shown && `Lines are cut at ${LINE_WIDTH} characters (…).`,
        cut.searched &&
          `Only the first ${Math.floor(LONGEST_LINE / 1e6)} million characters of a line are searched. Use grep in bash for the rest.`,
        tree?.note,
        incompleteNote(outcome),
      );
      return { content, isError: outcome !== 'done' };
    },
  });
}

function* searchOne(file: OpenFile, shown: string, search: Search): Generator<void> {
  const batches = readLines(file);
  if (!batches) throw binaryFailure(shown);
  yield* searchFile(printable(shown), batches, search);
}

async function searchTree(tree: Tree, glob: string | undefined, search: Search, signal: AbortSignal) {
  const matches = glob ? compileFilter(glob) : () => true;
  const isWanted = (entry: Entry): boolean =>
    entry.kind === 'file' && !entry.isIgnored && matches(entry.path, entry.shown);
  if (tree.load) {
    const wanted: Entry[] = [];
    const outcome = await runSteps(function* (open) {
      for (const entry of tree.entries(open)) yield isWanted(entry) && wanted.push(entry);
    }, signal);
    if (outcome !== 'done') return outcome;
    await tree.load(wanted);
  }
  return runSteps(function* (open) {
    for (const entry of tree.entries(open)) {
      const file = isWanted(entry) && entry.open();
      if (file) {
        const batches = readLines(open.keep(file));
        if (batches) yield* searchFile(printable(entry.shown), batches, search);
        open.close(file);
      }
      if (search.page.isCut) return;
      yield;
    }
  }, signal);
}
