import type { Hook } from '../core/hook.ts';
import type { RepositoryFiles } from '../core/workspace.ts';

const NAMES = ['AGENTS.md', 'CLAUDE.md'];

/** The system prompt is paid for in every turn. */
const MOST_CHARACTERS = 32_000;

/** Adds the repository's instructions to the prompt. `files` is a trusted commit, which no agent can have changed. */
export function instructionsHook(files: RepositoryFiles): Hook {
  return {
    name: 'instructions',
    async augmentPrompt() {
      for (const name of NAMES) {
        const text = (await files.read(name))?.replaceAll('\r\n', '\n').trim();
        if (text) return `The repository's instructions, from ${name}:\n\n${bounded(text, name)}`;
      }
      return undefined;
    },
  };
}

function bounded(text: string, name: string): string {
  if (text.length <= MOST_CHARACTERS) return text;
  const head = text.slice(0, MOST_CHARACTERS).replace(/\p{Surrogate}$/u, '');
  return `${head}\n[Cut here, near line ${head.split('\n').length}. Read ${name} for the rest.]`;
}
