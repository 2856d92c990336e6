// Which files hold instructions, and for which paths: as Codex, Claude Code and GitHub Copilot define them.
import picomatch from 'picomatch';
import type { RepositoryFiles } from '../../core/workspace.ts';
import { listIn, splitFrontMatter } from './front-matter.ts';
import { readText } from './text.ts';

export interface InstructionFile {
  readonly path: string;
  /** Absent for a file that holds everywhere. */
  readonly scope?: { readonly words: string; covers(path: string): boolean };
  /** Copilot's `excludeAgent`. */
  readonly notFor?: { readonly reviewer: boolean; readonly others: boolean };
  /** Claude Code's files can import others, and their HTML comments are not for the model. */
  readonly isClaudes: boolean;
  /** Its front matter is for the tool, and not for the model. */
  readonly hasFields?: boolean;
}

/** In the order in which one folder's files are shown. The first group of a pattern is the folder that it serves. */
const KINDS = [
  { pattern: /^(.*\/)?AGENTS(?:\.override)?\.md$/, isClaudes: false },
  { pattern: /^(.*?\/)??(?:\.claude\/)?CLAUDE\.md$/, isClaudes: true },
  { pattern: /^(.*\/)?\.github\/copilot-instructions\.md$/, isClaudes: false },
  { pattern: /^(.*\/)?\.claude\/rules\/.+\.md$/, isClaudes: true, globsIn: 'paths' },
  { pattern: /^(.*\/)?\.github\/instructions\/.+\.instructions\.md$/, isClaudes: false, globsIn: 'applyTo' },
];
type Kind = (typeof KINDS)[number];

/** These are read before the first model call, for their globs. */
const MOST_WITH_GLOBS = 200;
const READS_AT_ONCE = 8;
const EVERYTHING = ['**', '**/*'];

/** The most general first, so that the nearest has the last word. */
export async function findInstructionFiles(files: RepositoryFiles): Promise<InstructionFile[]> {
  const markdown = new Set(files.paths.filter((path) => path.endsWith('.md') && !/(^|\/)node_modules\//.test(path)));
  const depthOf = (folder: string): number => folder.split('/').length;
  let withGlobs = 0;
  const found = KINDS.flatMap((kind) =>
    [...markdown].flatMap((path) => {
      const match = kind.pattern.exec(path);
      return match ? [{ path, kind, folder: match[1] ?? '' }] : [];
    }),
  )
    .filter(({ path, folder }) => path !== `${folder}AGENTS.md` || !markdown.has(`${folder}AGENTS.override.md`))
    .sort((a, b) => depthOf(a.folder) - depthOf(b.folder))
    .filter(({ kind }) => !kind.globsIn || ++withGlobs <= MOST_WITH_GLOBS);

  const described: (InstructionFile | undefined)[] = [];
  for (let at = 0; at < found.length; at += READS_AT_ONCE) {
    const batch = found.slice(at, at + READS_AT_ONCE);
    described.push(...(await Promise.all(batch.map(({ path, kind, folder }) => describe(files, path, kind, folder)))));
  }
  return described.filter((file) => file !== undefined);
}

async function describe(
  files: RepositoryFiles,
  path: string,
  { isClaudes, globsIn }: Kind,
  folder: string,
): Promise<InstructionFile | undefined> {
  if (!globsIn) return { path, isClaudes, scope: scopeOf(folder, []) };
  const { fields } = await splitFrontMatter(await readText(files, path));
  const globs = listIn(fields[globsIn]);
  // With no globs, a rule of Claude Code holds everywhere, and one of Copilot only where a person attaches it.
  if (globs.length === 0 && !isClaudes) return undefined;
  const excluded = listIn(fields.excludeAgent);
  const notFor = {
    reviewer: excluded.includes('code-review'),
    others: excluded.includes('coding-agent') || excluded.includes('cloud-agent'),
  };
  return { path, isClaudes, hasFields: true, notFor, scope: scopeOf(folder, globs) };
}

function scopeOf(folder: string, globs: readonly string[]): InstructionFile['scope'] {
  const isInside = (path: string): boolean => `${path}/`.startsWith(folder);
  if (globs.length === 0 || globs.some((glob) => EVERYTHING.includes(glob))) {
    return folder ? { words: `the files in ${folder}`, covers: isInside } : undefined;
  }
  const patterns = globs.map((glob) => glob.replace(/^\.?\//, '').replace(/\/$/, '/**') || '**');
  const matches = picomatch(patterns, { dot: true, nonegate: true });
  return {
    words: `the files that match ${globs.join(', ')}${folder && ` in ${folder}`}`,
    covers: (path) => isInside(path) && matches(path.slice(folder.length)),
  };
}
