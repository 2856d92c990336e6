import { posix } from 'node:path';
import semver from 'semver';
import { keysAt, textAt, valueAt } from '../../core/parsed-values.ts';
import { packageManagerOf } from '../toolchains/node-package-managers.ts';
import { nodeMembers } from '../toolchains/node-workspace.ts';
import type { Project } from '../toolchains/project.ts';
import {
  command,
  notFromRegistry,
  type PackageManager,
  parsedJson,
  type Stage,
  type Versions,
  type Wanted,
} from './manager.ts';

const NAME = /^(@[a-z0-9][\w.~-]*\/)?[a-z0-9][\w.~-]*$/i;
const LISTS = ['devDependencies', 'optionalDependencies', 'dependencies'] as const;
/** Some versions run a git dependency's `prepare` whatever they are told, so they get no shell and no git either. */
const NO_SCRIPTS =
  'export npm_config_ignore_scripts=true npm_config_script_shell=false npm_config_git=false YARN_ENABLE_SCRIPTS=false';

/** pnpm adds nothing to packages from another store, and on the host runner each copy of the home folder has its own path. */
const OWN_STORE = String.raw`const [fs, file] = [require("fs"), "node_modules/.modules.yaml"];
const moved = (text) => text.replace(/(storeDir[^/\n]*).*(?=\/\.pnpm-store\/)/, (_, key) => key + process.env.HOME);
if (fs.existsSync(file)) fs.writeFileSync(file, moved(fs.readFileSync(file, "utf8")));`;

interface Dialect {
  /** The first that is there counts. */
  readonly lockfiles: readonly string[];
  readonly add: string;
  readonly withoutLockfile?: string;
  readonly flags: Readonly<Record<'devDependencies' | 'optionalDependencies' | 'exact', string>>;
}

const SAVE = { devDependencies: '--save-dev', optionalDependencies: '--save-optional', exact: '--save-exact' };
const SHORT = { devDependencies: '--dev', optionalDependencies: '--optional', exact: '--exact' };
// biome-ignore format: one package manager a line reads as a table
const DIALECTS = {
  npm: { lockfiles: ['npm-shrinkwrap.json', 'package-lock.json'], add: 'npm install --ignore-scripts --save --include=dev', withoutLockfile: '--no-package-lock', flags: SAVE },
  pnpm: { lockfiles: ['pnpm-lock.yaml'], add: 'pnpm add --ignore-scripts --ignore-workspace-root-check', flags: SAVE },
  yarn: { lockfiles: ['yarn.lock'], add: 'yarn add --ignore-scripts --ignore-workspace-root-check', withoutLockfile: '--no-lockfile', flags: SHORT },
  berry: { lockfiles: ['yarn.lock'], add: 'yarn add --mode=skip-build', flags: SHORT },
  bun: { lockfiles: ['bun.lock', 'bun.lockb'], add: 'bun add --ignore-scripts', flags: SHORT },
} satisfies Record<string, Dialect>;

export async function nodeManager(project: Project): Promise<PackageManager> {
  const { name, install } = await packageManagerOf(project, await project.json('package.json'));
  const dialect: Dialect = DIALECTS[install.includes('immutable') ? 'berry' : name];
  const members = project.foldersWith('package.json').filter(await nodeMembers(project));
  const root = project.fromRoot('package.json');
  const lockfile = dialect.lockfiles.find((each) => project.has(each));
  const lockfiles = lockfile ? [project.fromRoot(lockfile)] : [];
  // pnpm fills in credentials only in a user's own file.
  const trusting = install.includes('_userconfig=') ? [`export ${install.split(' ')[0]}`] : [];
  return {
    name,
    folder: project.folder,
    manifests: [root, ...members.map((folder) => project.fromRoot(`${folder}/package.json`))],
    lockfiles,
    accepts: (request) => NAME.test(request.name) && semver.validRange(request.version ?? '*') !== null,
    canonical: (each) => each,
    manifestFor: () => root,
    declared: (_, text, each) => entryOf(text, each)?.range,
    isForDevelopment: (_, text, each) => entryOf(text, each)?.list === 'devDependencies',
    async install(stage, wanted) {
      const before = await versions(stage, project.folder, lockfiles, wanted);
      // Packages that must be raised together are named in one command.
      const batches = new Map<string, string[]>();
      for (const each of wanted) {
        const { list, range, spec } = await placeOf(stage, each);
        const flags = [
          list !== 'dependencies' && dialect.flags[list],
          semver.valid(range) !== null && dialect.flags.exact,
        ];
        const start = `${command('cd', `./${posix.dirname(project.relative(each.manifest))}`)} && ${dialect.add}`;
        const line = `${start} ${command(!lockfile && dialect.withoutLockfile, ...flags)}`;
        batches.set(line, [...(batches.get(line) ?? []), `${each.name}@${spec}`]);
      }
      const lines = [...batches].map(([line, packages]) => `(${line} ${command(...packages)})`);
      const store = name === 'pnpm' ? [command('node', '-e', OWN_STORE)] : [];
      await stage.run(project.folder, NO_SCRIPTS, ...trusting, ...store, ...lines);
      return { before, after: await versions(stage, project.folder, lockfiles, wanted) };
    },
  };
}

function entryOf(text: string, name: string) {
  const manifest = parsedJson(text);
  return LISTS.map((list) => ({ list, range: textAt(manifest, list, name) })).find(({ range }) => range !== undefined);
}

/** A package that is there stays in its list. */
async function placeOf(stage: Stage, wanted: Wanted) {
  const fresh = { list: wanted.dev ? 'devDependencies' : 'dependencies', range: undefined } as const;
  const { list, range = '' } = entryOf(await stage.read(wanted.manifest), wanted.name) ?? fresh;
  if (/[:/]/.test(range)) throw notFromRegistry(wanted);
  return { list, range, spec: wanted.version?.replace(/^v/, '') ?? 'latest' };
}

/** From the lockfile. For what that does not tell, from the installed package itself. */
async function versions(stage: Stage, folder: string, [lockfile]: readonly string[], wanted: readonly Wanted[]) {
  const locked = lockfile ? lockedVersions(lockfile, await stage.read(lockfile)) : [];
  const installed = wanted
    .filter(({ name }) => !locked.some(([each]) => each === name))
    .map(async ({ name, manifest }): Promise<Versions> => {
      for (const base of [posix.dirname(manifest), folder]) {
        const version = textAt(
          parsedJson(await stage.read(posix.join(base, 'node_modules', name, 'package.json'))),
          'version',
        );
        if (version) return [[name, version]];
      }
      const generated = ['pnpm-lock.yaml', 'yarn.lock'].map(async (file) =>
        lockedVersions(file, await stage.read(posix.join(folder, file))),
      );
      return (await Promise.all(generated)).flat().filter(([each]) => each === name);
    });
  return [...locked, ...(await Promise.all(installed)).flat()];
}

const ENTRIES: Readonly<Record<string, RegExp>> = {
  'pnpm-lock.yaml': /^ {2}'?\/?((?:@[^\s/]+\/)?[^\s@/]+)[@/](\d+\.\d+\.\d[\w.+-]*?)(?:[(_].*)?'?:/gm,
  'yarn.lock': /^"?(@?[^\s@"]+)@(?!workspace:).*:\r?\n {2}version:? "?([^\s"]+)/gm,
  'bun.lock': /^ {4}"[^"]+": \["(@?[^\s@"]+)@(\d[^"]*)"/gm,
};

export function lockedVersions(path: string, text: string): Versions {
  const pattern = ENTRIES[posix.basename(path)];
  if (pattern) return [...text.matchAll(pattern)].map(([, name = '', version = '']) => [name, version]);
  const packages = valueAt(parsedJson(text), 'packages');
  return keysAt(packages).flatMap((key): Versions => {
    const [name, version] = [/^(?:.*\/)?node_modules\/(.+)$/.exec(key)?.[1], textAt(packages, key, 'version')];
    return name && version ? [[name, version]] : [];
  });
}
