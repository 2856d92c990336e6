// Ways to make offline what setup built, for a repository whose `prepare` does not say.
import { posix } from 'node:path';
import { quote } from 'shell-quote';
import type { RepositoryFiles } from '../core/workspace.ts';
import { classify } from './stated/classify.ts';
import { splitScript } from './stated/shell.ts';

/** npm runs the first two as part of an install. */
const BUILD_SCRIPTS = ['prepare', 'postinstall', 'build'];
const NEEDS_NETWORK = /^(curl|wget|git|apt(-get)?)$/;

/** Scripts to try, the likeliest first. Each removes `builds`, so one that does not make them again fails the checks. */
export async function rebuildScripts(
  setup: string,
  builds: readonly string[],
  files: RepositoryFiles,
): Promise<string[]> {
  const commands = splitScript(setup, { folder: '', env: {}, paths: new Set(files.paths) }) ?? [];
  const own = commands.filter(
    ({ words }) =>
      classify(words, { scripts: new Map(), isInterpreted: true }) !== 'install' && !NEEDS_NETWORK.test(words[0] ?? ''),
  );
  const ofSetup = own.map(({ text, folder, variables }) => inFolder(folder ?? '', [...variables, text].join('\n')));
  const ofPackages = await Promise.all(
    [...new Set(builds.map((path) => posix.dirname(path)))].map(async (folder) => {
      const manifest = (await files.read(posix.join(folder, 'package.json'))) ?? '';
      const name = BUILD_SCRIPTS.find((each) => manifest.includes(`"${each}":`));
      return name ? [inFolder(folder === '.' ? '' : folder, `npm run ${name}`)] : [];
    }),
  );
  return [ofPackages.flat(), ofSetup]
    .filter((lines) => lines.length > 0)
    .map((lines) => [`rm -rf -- ${quote([...builds])}`, ...lines].join('\n'));
}

function inFolder(folder: string, script: string): string {
  return folder === '' ? script : `(\ncd ${quote([`./${folder}`])}\n${script}\n)`;
}
