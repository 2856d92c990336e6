import { posix } from 'node:path';
import * as z from 'zod';
import * as argument from './arguments.ts';
import { type BuiltinTool, defineTool, type MaskSecrets } from './define.ts';
import type { Locate } from './files/location.ts';
import { incompleteNote, type OpenResources, runSteps } from './search/interruptible.ts';
import { compileGlob, splitGlob } from './search/patterns.ts';
import { Page, printable } from './text/page.ts';

const MOST_FILES = 500;

const schema = z.strictObject({
  pattern: argument.pattern.describe('Such as **/*.ts or src/{a,b}/*.py. Only ** crosses folders.'),
  path: argument.path.optional().describe('The folder that the pattern starts in. Default: /workspace.'),
});

export function globTool(maskSecrets: MaskSecrets, locate: Locate): BuiltinTool {
  return defineTool(maskSecrets, {
    name: 'glob',
    description: 'Finds files by name. What .gitignore hides is left out, unless you start inside an ignored folder.',
    needs: 'read',
    schema,
    async run({ pattern, path = '.' }, context) {
      const { folder, rest } = splitGlob(pattern.endsWith('/') ? `${pattern}**` : pattern);
      const start = posix.isAbsolute(folder) ? folder : posix.join(path, folder);
      const depth = rest.includes('**') ? Infinity : rest.split('/').length;
      const walk = await locate(start, context, { to: 'read' }).walk(depth);
      const page = new Page(MOST_FILES);

      function* find(open: OpenResources): Generator<void> {
        const matches = compileGlob(rest);
        for (const entry of walk.entries(open)) {
          const isWanted = entry.kind !== 'folder' && !entry.isIgnored && matches(entry.path);
          if (isWanted && !page.add(printable(entry.shown))) return;
          yield;
        }
      }

      const outcome = await runSteps(find, context.signal);
      const deeper = depth === Infinity ? '' : ` To look at every depth, use ${folder}**/${rest}.`;
      const content = page.render(
        outcome === 'done' && page.lines.length === 0 && `No files match.${deeper}`,
        page.isCut &&
          `Cut after ${page.lines.length} files${page.bound}. Narrow the pattern or the path to see the rest.`,
        walk.note,
        incompleteNote(outcome),
      );
      return { content, isError: outcome !== 'done' };
    },
  });
}
