import * as z from 'zod';
import * as argument from './arguments.ts';
import { type BuiltinTool, defineTool, type MaskSecrets } from './define.ts';
import type { Locate } from './files/location.ts';
import { incompleteNote, type OpenResources, runSteps } from './search/interruptible.ts';
import type { Entry } from './search/walk.ts';
import { Page, printable } from './text/page.ts';

const MOST_ENTRIES = 1000;
const MARKS = { file: '', folder: '/', link: ' (link)', special: ' (special file)' } as const;

const schema = z.strictObject({
  path: argument.path.optional().describe('Default: /workspace.'),
  depth: z.int().min(1).optional().describe('How many levels to show. Default 1.'),
});

export function listDirTool(maskSecrets: MaskSecrets, locate: Locate): BuiltinTool {
  return defineTool(maskSecrets, {
    name: 'list_dir',
    description: 'Lists a folder. Folders end in a slash. Ignored folders are marked and not entered.',
    needs: 'read',
    schema,
    async run({ path = '.', depth = 1 }, context) {
      const resolved = locate(path, context, { to: 'read' });
      const walk = await resolved.walk(depth);
      const page = new Page(MOST_ENTRIES);

      function* list(open: OpenResources): Generator<void> {
        for (const entry of walk.entries(open)) {
          if (!page.add(describe(entry))) return;
          yield;
        }
      }

      const outcome = await runSteps(list, context.signal);
      const content = page.render(
        page.isCut &&
          `Cut after ${page.lines.length} entries${page.bound}. Lower depth, list a subfolder, or use glob.`,
        walk.note,
        incompleteNote(outcome),
      );
      return { content: content || `[${resolved.shown} is empty.]`, isError: outcome !== 'done' };
    },
  });
}

function describe({ path, kind, isIgnored }: Entry): string {
  return `${printable(path)}${MARKS[kind]}${isIgnored ? ' (ignored)' : ''}`;
}
