import * as z from 'zod';
import * as argument from './arguments.ts';
import { type BuiltinTool, defineTool, type MaskSecrets } from './define.ts';
import { type ResolvedPath, resolvePath } from './files/containment.ts';
import { openFile, statsOf } from './files/reading.ts';
import { type Search, searchFile } from './search/file-search.ts';
import { incompleteNote, type OpenResources, runSteps } from './search/interruptible.ts';
import { compileFilter, compileRegex } from './search/patterns.ts';
import { Walk } from './search/walk.ts';
import { binaryFailure } from './text/encoding.ts';
import { readLines } from './text/lines.ts';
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

export function grepTool(maskSecrets: MaskSecrets): BuiltinTool {
  return defineTool(maskSecrets, {
    name: 'grep',
    description:
      'Searches the content of files, and gives path:line:text. Binary files are left out, and so is what .gitignore hides, unless path names it.',
    needs: 'read',
    schema,
    async run(input, context) {
      const resolved = resolvePath(input.path ?? '.', context, { to: 'read' });
      const regex = compileRegex(input.pattern, input.case_insensitive ?? false);
      const page = new Page(MOST_LINES);
      const search = { regex, mode: input.output_mode ?? 'content', around: input.context ?? 0, page, maskSecrets };
      const walk = statsOf(resolved).isDirectory() ? new Walk(resolved) : undefined;

      const outcome = await runSteps(
        (open) => (walk ? searchTree(walk, input.glob, search, open) : searchOne(resolved, search, open)),
        context.signal,
      );
      const overview = search.mode === 'content' ? ', or get an overview with output_mode=count' : '';
      const content = page.render(
        outcome === 'done' && page.lines.length === 0 && 'No matches.',
        page.isCut && `Cut after ${page.lines.length} lines. Narrow the pattern, path or glob${overview}.`,
        walk?.note,
        incompleteNote(outcome),
      );
      return { content, isError: outcome !== 'done' };
    },
  });
}

function* searchOne(resolved: ResolvedPath, search: Search, open: OpenResources): Generator<void> {
  const batches = readLines(open.keep(openFile(resolved)));
  if (!batches) throw binaryFailure(resolved.shown);
  yield* searchFile(printable(resolved.shown), batches, search);
}

function* searchTree(walk: Walk, glob: string | undefined, search: Search, open: OpenResources): Generator<void> {
  const isWanted = glob ? compileFilter(glob) : () => true;
  for (const entry of walk.entries(open)) {
    const file = entry.kind === 'file' && !entry.isIgnored && isWanted(entry.path, entry.shown) && entry.open();
    if (file) {
      const batches = readLines(open.keep(file));
      if (batches) yield* searchFile(printable(entry.shown), batches, search);
      open.close(file);
    }
    if (search.page.isCut) return;
    yield;
  }
}
