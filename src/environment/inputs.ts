// What a setup reads, for the cache's key.
import { posix } from 'node:path';
import type { Fact, Step } from './facts.ts';
import type { Part } from './parts.ts';

/** Installs a package manager, as the workflow reader writes it. */
const GETS_TOOL = /^if ! command -v [\w-]+ >\/dev\/null; then\n( {2}.*\n)+fi$/;
const FLAGS = String.raw`( --?[a-z][\w-]*(=[\w,-]+| (?!-)[\w,-]+)?)*`;
const READS_MANIFESTS = [
  new RegExp(
    `^((npm|pnpm|yarn|bun) (ci|i|install)|yarn|go mod download|cargo fetch|uv sync|(poetry|bundle) install)${FLAGS}$`,
  ),
  /^npm install --global --prefix "\$HOME\/\.local"( --userconfig \.npmrc)? [\w@.-]+$/,
];
const ELSEWHERE = / (-C|-w|--(dir|directory|cwd|prefix|project|gemfile|manifest-path))[ =](?!")/;

/** Undefined unless every step is a plain install, which reads what the manifests' own setup would. */
export function inputsOf(parts: readonly Part[], steps: readonly Fact<Step>[]): string[] | undefined {
  if (parts.some(({ recipe }) => recipe.inputs === undefined)) return undefined;
  const inputs = [...new Set(parts.flatMap(({ recipe }) => recipe.inputs ?? []))];
  const isPlain = ({ value: { script, folder } }: Fact<Step>): boolean => {
    if (GETS_TOOL.test(script)) return true;
    const here = parts.filter(({ project }) => project.folder === folder);
    if (READS_MANIFESTS.some((pattern) => pattern.test(script)))
      return !ELSEWHERE.test(script) && here.some(({ recipe }) => recipe.programs.includes(script.split(' ')[0] ?? ''));
    const [, words] = /^(?:python3? -m )?pip3? install ([\w .,/[\]"'<>=~-]+)$/.exec(script) ?? [];
    // The project itself, a package from the index, or a list that the manifests' setup reads too.
    return (
      words !== undefined &&
      words
        .replace(/["']/g, '')
        .split(' ')
        .every((word) =>
          /^\.(\[[\w,-]+\])?$/.test(word)
            ? here.some(({ recipe }) => recipe.setup.some((line) => /(-e|--editable) '?\./.test(line)))
            : /^[\w-]+(\[[\w,-]+\])?([<>=~]=?\d[\w.,<>=]*)?$/.test(word) || inputs.includes(posix.join(folder, word)),
        )
    );
  };
  return steps.every(isPlain) ? inputs : undefined;
}
