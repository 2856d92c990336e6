import { keysAt, valueAt } from '../../core/parsed-values.ts';
import type { Project } from '../toolchains/project.ts';
import { python } from '../toolchains/python.ts';
import { command, notFromRegistry, type PackageManager, type Wanted } from './manager.ts';
import { canonical, finalRange, PYTHON_NAMES, rangeOf, withRange } from './python-manifests.ts';
import { lockedVersions, parsedToml } from './toml.ts';

const LOCK = 'uv lock --no-cache --no-build';
/** The project itself is installed already, and building it would run code. */
const SYNC = 'uv sync --no-cache --no-build --frozen --inexact --no-install-workspace --no-compile-bytecode';
const SELECTION = /--all-(extras|groups|packages)\b|--(extra|group|package)[ =][\w.-]+/g;

export async function uvManager(project: Project): Promise<PackageManager> {
  const isMember = await python.members?.(project);
  const members = project.foldersWith('pyproject.toml').filter((folder) => isMember?.(folder));
  const [root, lockfile] = [project.fromRoot('pyproject.toml'), project.fromRoot('uv.lock')];
  return {
    ...PYTHON_NAMES,
    name: 'uv',
    folder: project.folder,
    manifests: [root, ...members.map((folder) => project.fromRoot(`${folder}/pyproject.toml`))],
    lockfiles: project.has('uv.lock') ? [lockfile] : [],
    manifestFor: () => root,
    async install(stage, wanted) {
      const before = lockedVersions(await stage.read(lockfile));
      const originals = new Map<string, string>();
      for (const each of wanted) {
        const text = await stage.read(each.manifest);
        if (hasOtherSource(text, each)) throw notFromRegistry(each);
        if (!originals.has(each.manifest)) originals.set(each.manifest, text);
        await stage.edit(each.manifest, (now) => withRange(now, each, () => rangeOf(each)));
      }
      const unfrozen = 'unset UV_FROZEN UV_LOCKED';
      await stage.run(
        project.folder,
        unfrozen,
        `${LOCK} ${command(...wanted.map(({ name }) => `--upgrade-package=${name}`))}`,
      );

      // The lockfile now has the versions, and keeps them when the manifests get their lasting ranges.
      const lowest = new Map(lockedVersions(await stage.read(lockfile)).toReversed());
      for (const [manifest, text] of originals) await stage.edit(manifest, () => text);
      for (const each of wanted) {
        const version = lowest.get(canonical(each.name)) ?? '0';
        await stage.edit(each.manifest, (text) => withRange(text, each, (old) => finalRange(each, version, old)));
      }
      const asInSetup = /\buv sync\b[^\n|&;]*/.exec(stage.setup)?.[0].match(SELECTION)?.join(' ') ?? '';
      await stage.run(project.folder, unfrozen, LOCK, `${SYNC} ${asInSetup}`);
      return { before, after: lockedVersions(await stage.read(lockfile)) };
    },
  };
}

function hasOtherSource(text: string, { name }: Wanted): boolean {
  const sources = valueAt(parsedToml(text), 'tool', 'uv', 'sources');
  return keysAt(sources).some(
    (key) => canonical(key) === canonical(name) && !JSON.stringify(valueAt(sources, key)).includes('"index"'),
  );
}
