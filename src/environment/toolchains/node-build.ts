import { posix } from 'node:path';
import { textAt, valueAt } from '../../core/parsed-values.ts';
import { expandedScript, NODE_TEST_FILE } from './node-tests.ts';
import { dependenciesOf, type Package, type Packages } from './node-workspace.ts';
import type { Project } from './project.ts';
import { words } from './toolchain.ts';

const OUTPUTS = words('dist build lib out cjs esm');
const MOST_TESTS_READ = 12;
const RELATIVE_PATH = /['"`](\.\.?(?:\/[\w./-]{0,200})?)['"`]/g;

/** The folders that a build would write, with a final slash: the usual names, where the commit has none such. */
function buildOutputs(project: Project, { prefix }: Package): string[] {
  const folders = OUTPUTS.map((name) => `${prefix}${name}/`);
  return folders.filter((folder) => !project.paths.some((path) => path.startsWith(folder)));
}

/** The outputs that the tests read and do not build themselves. */
export async function outputsThatTestsNeed(project: Project, { root, members }: Packages): Promise<string[]> {
  if (/\b(run|yarn|pnpm|run-s|turbo) build\b/.test(expandedScript(root, 'test'))) return [];
  const all = [root, ...members];
  const used = new Set(all.flatMap(dependenciesOf));
  const tests = project.paths.filter((path) => NODE_TEST_FILE.test(path));
  const step = Math.ceil(tests.length / MOST_TESTS_READ);
  const sample = await Promise.all(
    tests.filter((_, index) => index % step === 0).map(async (path) => ({ path, text: await project.text(path) })),
  );
  const imported = sample.flatMap(({ path, text }) =>
    [...text.matchAll(RELATIVE_PATH)].map(([, target = '']) => posix.join(posix.dirname(path), target, '/')),
  );
  const aliased = await mapsNamesToSource(project);
  return all.flatMap((each) => {
    const name = textAt(each.manifest, 'name') ?? '';
    const importedByName = used.has(name) || (name !== '' && sample.some(({ text }) => importsPackage(text, name)));
    const importedWhole = imported.includes(each.prefix || './') || (importedByName && !aliased);
    const entries = JSON.stringify(words('main module exports bin').map((key) => valueAt(each.manifest, key)));
    const script = expandedScript(each, 'test');
    return buildOutputs(project, each).filter((folder) => {
      const named = new RegExp(`(^|[\\s"'])(\\./)?${posix.basename(folder)}/`);
      return (
        named.test(script) || imported.some((path) => path.startsWith(folder)) || (importedWhole && named.test(entries))
      );
    });
  });
}

/** Whether the test runner is told to resolve package names to source files. */
async function mapsNamesToSource(project: Project): Promise<boolean> {
  const configs = project.paths.filter((path) => /^(vitest|vite|jest)\.config\.\w+$/.test(path)).slice(0, 3);
  const texts = await Promise.all(configs.map((path) => project.text(path)));
  return texts.some((text) => /\b(alias|moduleNameMapper|tsconfigPaths)\b/.test(text));
}

function importsPackage(source: string, name: string): boolean {
  return ['from ', 'require(', 'import('].some((start) =>
    [`'${name}'`, `"${name}"`, `'${name}/`, `"${name}/`].some((quoted) => source.includes(start + quoted)),
  );
}
