import type { Hook } from '../core/hook.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { findInstructionFiles, type InstructionFile } from './instructions/find.ts';
import { splitFrontMatter } from './instructions/front-matter.ts';
import { bounded, type FileText, readText, withImports } from './instructions/text.ts';
import { touchedPaths } from './instructions/touched-paths.ts';

/** For the system prompt, which is paid for in every turn, and again for each file that comes later. */
const MOST_CHARACTERS = 32_000;
const MOST_LISTED = 30;

/**
 * Gives the repository's instructions: the general ones in the prompt, and the others when a call first concerns their
 * files. `files` is a trusted commit, which no agent can have changed.
 */
export function instructionsHook(files: RepositoryFiles): Hook {
  let found: Promise<InstructionFile[]> | undefined;
  const texts = new Map<InstructionFile, Promise<FileText[]>>();

  const filesFor = async (agent: string): Promise<InstructionFile[]> => {
    found ??= findInstructionFiles(files);
    return (await found).filter(({ notFor }) => !notFor?.[agent === 'review' ? 'reviewer' : 'others']);
  };
  const textsOf = (file: InstructionFile): Promise<FileText[]> => {
    const read = texts.get(file) ?? readWhole(files, file);
    texts.set(file, read);
    return read;
  };

  return {
    name: 'instructions',

    async augmentPrompt(agent) {
      const all = await filesFor(agent);
      const general = await Promise.all(all.filter(({ scope }) => !scope).map(textsOf));
      const scoped = all.filter(({ scope }) => scope);
      return (
        [sections(withoutRepeats(general.flat(), new Set()), ''), listOf(scoped)].filter(Boolean).join('\n\n') ||
        undefined
      );
    },

    async rulesFor(agent, _tool, input) {
      const all = await filesFor(agent);
      if (!all.some(({ scope }) => scope)) return [];
      const paths = touchedPaths(input);
      const seen = new Set<string>();
      const rules = [];
      for (const file of all.filter(({ scope }) => !scope || paths.some((path) => scope.covers(path)))) {
        const fresh = withoutRepeats(await textsOf(file), seen);
        if (!file.scope || fresh.length === 0) continue;
        rules.push({ source: file.path, text: sections(fresh, ` for ${file.scope.words}`) });
      }
      return rules;
    },
  };
}

async function readWhole(files: RepositoryFiles, { path, isClaudes, hasFields }: InstructionFile): Promise<FileText[]> {
  const whole = await readText(files, path);
  const file = { path, text: hasFields ? (await splitFrontMatter(whole)).body : whole };
  return isClaudes ? withImports(files, file) : [file];
}

/** `CLAUDE.md` is often a link to `AGENTS.md`, a copy of it, or nothing but an import of it. */
function withoutRepeats(texts: readonly FileText[], seen: Set<string>): FileText[] {
  return texts.filter(({ text }) => !/^(@\S+\.md)?$/.test(text) && !seen.has(text) && seen.add(text));
}

/** A long file cannot crowd the others out: each gets an equal share, and what the short ones leave. */
function sections(texts: readonly FileText[], scope: string): string {
  const lengths = texts.map(({ text }) => text.length).sort((a, b) => a - b);
  let [room, most] = [MOST_CHARACTERS, MOST_CHARACTERS];
  for (const [at, length] of lengths.entries()) {
    most = Math.floor(room / (lengths.length - at));
    if (length > most) break;
    room -= length;
  }
  return texts
    .map((file) => `The repository's instructions${scope}, from ${file.path}:\n\n${bounded(file, most)}`)
    .join('\n\n');
}

function listOf(scoped: readonly InstructionFile[]): string {
  if (scoped.length === 0) return '';
  const lines = scoped.slice(0, MOST_LISTED).map(({ path, scope }) => `- ${path}: ${scope?.words.slice(0, 200)}`);
  return [
    'Some files have instructions of their own. You are given them after your first call that names such a file, so read there before you write. Where instructions disagree, those nearest to the file win.',
    ...lines,
    ...(scoped.length > MOST_LISTED ? [`- and ${scoped.length - MOST_LISTED} more`] : []),
  ].join('\n');
}
