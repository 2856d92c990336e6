import type { Hook } from '../core/hook.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { bounded, readText } from './instructions/text.ts';

/** Where GitHub, Gitea and Forgejo look. */
const FOLDERS = ['.github/', '', 'docs/', '.gitea/', '.forgejo/'];
const MOST_CHARACTERS = 8000;

const HOW = `Write your final message in its form: keep its headings and their order, and fill in each part. Leave out its HTML comments. Tick a box only for what you did and saw, and never one that asks for a person's word or approval. The results of the checks and the link to the issue are added for you.`;

/** Asks the main agent for a summary in the form of the pull request template. `files` is a trusted commit. */
export function templateHook(files: RepositoryFiles): Hook {
  return {
    name: 'template',
    async augmentPrompt(agent) {
      const path = agent === 'main' ? findTemplate(files.paths) : undefined;
      const text = path && (await readText(files, path));
      if (!path || !text) return undefined;
      const template = `<template>\n${bounded({ path, text }, MOST_CHARACTERS)}\n</template>`;
      return `The repository has a pull request template, ${path}. ${HOW}\n\n${template}`;
    },
  };
}

/** Of a folder of templates a forge uses none unless a person picks one, so only a folder of one counts. */
function findTemplate(paths: readonly string[]): string | undefined {
  const candidates = paths.filter((path) => /pull_request_template/i.test(path));
  const named = (rest: RegExp): string[][] =>
    FOLDERS.map((folder) =>
      candidates.filter((path) => path.startsWith(folder) && rest.test(path.slice(folder.length))),
    );
  const [single] = named(/^pull_request_template(\.md|\.txt)?$/i).flat();
  return single ?? named(/^pull_request_template\/[^/]+\.md$/i).find(({ length }) => length === 1)?.[0];
}
