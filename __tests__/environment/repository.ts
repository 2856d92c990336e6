import { decodeText } from '../../src/core/text-file.ts';
import type { RepositoryFiles } from '../../src/core/workspace.ts';
import type { StatedTool } from '../../src/environment/facts.ts';
import { planEnvironment } from '../../src/environment/plan.ts';
import type { Recipe } from '../../src/environment/toolchains/toolchain.ts';
import { detectToolchains } from '../../src/environment/toolchains/toolchains.ts';
import { parseLayer, resolveSettings } from '../../src/core/settings/layers.ts';

export type Contents = Record<string, string | object>;

/** A commit with these files. An object is written as JSON; a file that begins with `#!` is executable. */
export function commitOf(contents: Contents): RepositoryFiles {
  const texts = new Map(
    Object.entries(contents).map(([path, text]) => [
      path,
      typeof text === 'string' ? decodeText(Buffer.from(text)) : JSON.stringify(text),
    ]),
  );
  const paths = [...texts.keys()];
  const executables = paths.filter((path) => texts.get(path)?.startsWith('#!'));
  return { paths, executables, read: async (path) => texts.get(path) };
}

export function planFor(contents: Contents, settings: Record<string, unknown> = {}) {
  return planEnvironment(
    commitOf(contents),
    resolveSettings(parseLayer(settings, { trusted: true, cite: (name) => name })),
  );
}

/** The recipe of the largest project. */
export async function recipeFor(contents: Contents, stated?: StatedTool): Promise<Recipe> {
  const [first] = await detectToolchains(commitOf(contents));
  if (!first) throw new Error('No project was detected.');
  const source = { file: 'ci.yml', line: 1 };
  return first.toolchain.recipe(first.project, {
    automatic: true,
    ...(stated && { stated: { value: stated, source } }),
  });
}

export const APP = { scripts: { test: 'jest' }, devDependencies: { jest: '30' } };
