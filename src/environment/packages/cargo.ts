import { keysAt, textAt, valueAt } from '../../core/parsed-values.ts';
import type { Project } from '../toolchains/project.ts';
import { rust } from '../toolchains/rust.ts';
import { command, notFromRegistry, type PackageManager, type Stage, type Wanted } from './manager.ts';
import { lockedVersions, parsedToml, setString } from './toml.ts';

const TABLES = ['dependencies', 'dev-dependencies', 'build-dependencies'];

export async function cargoManager(project: Project): Promise<PackageManager> {
  const isMember = await rust.members?.(project);
  const members = project.foldersWith('Cargo.toml').filter((folder) => isMember?.(folder));
  const [root, lockfile] = [project.fromRoot('Cargo.toml'), project.fromRoot('Cargo.lock')];
  return {
    name: 'Cargo',
    folder: project.folder,
    manifests: [root, ...members.map((folder) => project.fromRoot(`${folder}/Cargo.toml`))],
    lockfiles: project.has('Cargo.lock') ? [lockfile] : [],
    accepts: ({ name, version = '1' }) => /^[a-z][\w-]{0,63}$/i.test(name) && /^(\^|~|>=|=)?\d[\w.+-]*$/.test(version),
    canonical,
    manifestFor: () => root,
    declared: (_, text, name) =>
      entriesOf(text, name)
        .map(({ range }) => range)
        .join() || undefined,
    isForDevelopment: (_, text, name) => entriesOf(text, name).every(({ keys }) => keys.includes('dev-dependencies')),
    async install(stage, wanted) {
      const before = lockedVersions(await stage.read(lockfile));
      const setRange = ({ manifest, name }: Wanted, range: (old: string) => string) =>
        stage.edit(manifest, (text) =>
          entriesOf(text, name).reduce(
            (edited, entry) => setString(edited, entry.keys, range(entry.range ?? '')),
            text,
          ),
        );
      // Cargo reads `1.2.0` as "or any later 1.x", so the lockfile is made with `=1.2.0`, and then the `=` goes.
      const afterwards: [Wanted, string][] = [];
      const additions: string[] = [];
      for (const each of wanted) {
        const entries = entriesOf(await stage.read(each.manifest), each.name);
        if (entries.some(({ range, isElsewhere }) => isElsewhere || range === undefined)) throw notFromRegistry(each);
        const version = each.version ?? (await newest(stage, project.folder, each.name, entries[0]?.registry));
        const isBare = /^\d/.test(version);
        const exact = isBare ? `=${version}` : version;
        if (isBare) afterwards.push([each, (/^[=~^]/.exec(entries[0]?.range ?? '')?.[0] ?? '') + version]);
        if (entries.length > 0) await setRange(each, () => exact);
        else
          additions.push(
            command(
              'cargo',
              'add',
              `--manifest-path=${project.relative(each.manifest)}`,
              each.dev && '--dev',
              `${each.name}@${exact}`,
            ),
          );
      }
      await stage.run(project.folder, ...additions, 'cargo fetch');
      for (const [each, range] of afterwards) await setRange(each, () => range);
      return { before, after: lockedVersions(await stage.read(lockfile)) };
    },
  };
}

function canonical(name: string): string {
  return name.toLowerCase().replaceAll('_', '-');
}

/** Where a manifest states the crate's version. `workspace = true` leaves that to the root's. */
function entriesOf(text: string, name: string) {
  const manifest = parsedToml(text);
  const owners = [[], ['workspace'], ...keysAt(manifest, 'target').map((target) => ['target', target])];
  return owners
    .flatMap((owner) =>
      TABLES.flatMap((table) => keysAt(manifest, ...owner, table).map((key) => [...owner, table, key])),
    )
    .flatMap((path) => {
      const entry = valueAt(manifest, ...path);
      if (canonical(textAt(entry, 'package') ?? path.at(-1) ?? '') !== canonical(name) || valueAt(entry, 'workspace'))
        return [];
      const keys = typeof entry === 'string' ? path : [...path, 'version'];
      const isElsewhere = keysAt(entry).some((key) => key === 'path' || key === 'git');
      return { keys, range: textAt(manifest, ...keys), isElsewhere, registry: textAt(entry, 'registry') };
    });
}

/** `cargo add` keeps the version of a crate that is there, so it is asked about an empty project. */
async function newest(stage: Stage, folder: string, name: string, registry?: string): Promise<string> {
  const { absolute, path } = stage.temporary;
  const manifest = [
    '[package]',
    'name = "vibe-install"',
    'version = "0.0.0"',
    '[lib]',
    'path = "lib.rs"',
    '[workspace]',
  ];
  await stage.run(
    folder,
    `mkdir -p ${absolute} && rm -f ${absolute}/Cargo.lock && : > ${absolute}/lib.rs`,
    `${command('printf', '%s\\n', ...manifest)} > ${absolute}/Cargo.toml`,
    command('cargo', 'add', `--manifest-path=${absolute}/Cargo.toml`, registry && `--registry=${registry}`, name),
  );
  return entriesOf(await stage.read(`${path}/Cargo.toml`), name)[0]?.range ?? '*';
}
