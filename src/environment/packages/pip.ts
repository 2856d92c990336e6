// A wheel can hold code that Python runs at its next start, so wheels are only downloaded while there is a network.
import { textAt, valueAt } from '../../core/parsed-values.ts';
import type { Project } from '../toolchains/project.ts';
import { command, type PackageManager, parsedJson, type Stage, type Versions, type Wanted } from './manager.ts';
import { canonical, finalRange, PYTHON_NAMES, rangeOf, requirementsOf, withRange } from './python-manifests.ts';

const REQUIREMENTS =
  /^(?!docs?\/)([\w.-]*(requirements|constraints)[\w.-]*|requirements\/[\w.-]+|tests?\/requirements[\w.-]*)\.(txt|in)$/;
const FOR_DEVELOPMENT = /(^|[/_.-])(dev|development|tests?|testing)[/_.-]/;
/** pip fills in `${NAME}` in such a line, as the shell will. */
const INDEX_OPTION = /^(-i|--index-url|--extra-index-url|--trusted-host)[ =]+(\S+)/gm;
const EXACT = /^==[^,*]*$/;

/** `--only-binary` does not stop pip from building a dependency that a wheel names by its address. */
const WITHOUT_BUILDS = `import runpy, sys
def refuse(event, args):
    if event == "subprocess.Popen" and args[0] == sys.executable:
        sys.exit("A package would have to be built from source. Only wheels are installed.")
sys.addaudithook(refuse)
runpy.run_module("pip", run_name="__main__", alter_sys=True)`;

/** Setup's environment, or else the user's folder, which is where pip installs in a read-only image. */
const FIND_PYTHON = [
  'python=python3 place=--user',
  'for file in "$HOME"/*/pyvenv.cfg "$HOME"/.venv/pyvenv.cfg .*/pyvenv.cfg */pyvenv.cfg .venv/pyvenv.cfg; do',
  '  if [ -f "$file" ]; then python="${file%/*}/bin/python" place=; fi',
  'done',
  'export PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_BREAK_SYSTEM_PACKAGES=1',
  `pip() { "$python" -c '${WITHOUT_BUILDS}' "$@"; }`,
];

export async function pipManager(project: Project): Promise<PackageManager> {
  const lists = project.matching(REQUIREMENTS).sort((a, b) => a.length - b.length);
  const data = await project.toml('pyproject.toml');
  const pyproject =
    valueAt(data, 'project') || valueAt(data, 'dependency-groups') ? [project.fromRoot('pyproject.toml')] : [];
  const manifests = [...pyproject, ...lists];
  return {
    ...PYTHON_NAMES,
    name: 'pip',
    folder: project.folder,
    manifests,
    lockfiles: [],
    manifestFor({ dev }) {
      const plain = lists.filter((path) => /requirements.*\.txt$/.test(path));
      const own = plain.find((path) => FOR_DEVELOPMENT.test(project.relative(path)) === Boolean(dev));
      const [listing] = valueAt(data, 'project', 'dependencies') ? pyproject : [];
      return (dev ? (own ?? listing) : (listing ?? own)) ?? plain[0] ?? manifests[0] ?? '';
    },
    async install(stage, wanted) {
      const { absolute, path } = stage.temporary;
      const run = (...lines: string[]) => stage.run(project.folder, `mkdir -p ${absolute}`, ...FIND_PYTHON, ...lines);
      await run(`pip list --format=json > ${absolute}/installed.json`);
      const before = versionsIn(parsedJson(await stage.read(`${path}/installed.json`)));

      const { options, others } = await surroundingsOf(stage, manifests, wanted, before);
      const resolve = async (...words: string[]): Promise<Versions> => {
        await run(
          `pip install $place --dry-run --quiet --only-binary=:all: --report ${absolute}/report.json ${options} ${command(...words)}`,
        );
        return versionsIn(valueAt(parsedJson(await stage.read(`${path}/report.json`)), 'install'), 'metadata');
      };
      // pip keeps an installed version that fits, so the newest that fits each request is found first.
      const newest = await resolve(
        '--no-deps',
        '--ignore-installed',
        ...wanted.map((each) => each.name + rangeOf(each)),
      );
      const needed = await resolve(...newest.map(pinOf), ...others);
      const after = new Map([...before, ...needed]);
      await record(stage, manifests, wanted, after, needed);
      if (needed.length === 0) return { before, after: before };

      const exact = command(...needed.map(pinOf));
      await run(`pip download --quiet --no-deps --only-binary=:all: --dest ${absolute}/wheels ${options} ${exact}`);
      const offline = [
        ...FIND_PYTHON,
        `pip install $place --quiet --no-deps --no-index --only-binary=:all: --find-links ${absolute}/wheels ${exact}`,
      ];
      return { before, after: [...after], offline };
    },
  };
}

function pinOf([name, version]: Versions[number]): string {
  return `${name}==${version}`;
}

function versionsIn(list: unknown, ...keys: string[]): Versions {
  return (Array.isArray(list) ? list : []).map((each) => [
    canonical(textAt(each, ...keys, 'name') ?? ''),
    textAt(each, ...keys, 'version') ?? '',
  ]);
}

/** The files' index options, and the project's packages so that pip keeps them working. An exact pin may have to move. */
async function surroundingsOf(
  stage: Stage,
  manifests: readonly string[],
  wanted: readonly Wanted[],
  installed: Versions,
) {
  const [known, asked] = [new Map(installed), new Set(wanted.map(({ name }) => canonical(name)))];
  const [options, others]: [string[], string[]] = [[], []];
  for (const manifest of manifests) {
    const text = await stage.read(manifest);
    for (const [, option, value = ''] of text.matchAll(INDEX_OPTION))
      options.push(
        `${option} ${value
          .split(/(\$\{\w+\})/)
          .map((part, index) => (index % 2 ? `"${part}"` : command(part)))
          .join('')}`,
      );
    for (const { name, start, range, marker } of requirementsOf(manifest, text)) {
      if (asked.has(name) || (known.has(name) && !range.startsWith('@')))
        others.push(start + (asked.has(name) || EXACT.test(range) ? '' : range) + marker);
    }
  }
  return { options: options.join(' '), others: [...new Set(others)] };
}

/** Writes the requests into their manifests, and moves the exact pins of the packages that came with them. */
async function record(
  stage: Stage,
  manifests: readonly string[],
  wanted: readonly Wanted[],
  after: ReadonlyMap<string, string>,
  moved: Versions,
) {
  for (const each of wanted) {
    const version = after.get(canonical(each.name)) ?? '';
    await stage.edit(each.manifest, (text) => withRange(text, each, (old) => finalRange(each, version, old)));
  }
  for (const manifest of manifests) {
    const pinned = requirementsOf(manifest, await stage.read(manifest)).filter(({ range }) => EXACT.test(range));
    for (const [name, version] of moved.filter(([each]) => pinned.some((pin) => pin.name === each)))
      await stage.edit(manifest, (text) =>
        withRange(text, { manifest, name }, (old = '') => (EXACT.test(old) ? `==${version}` : old)),
      );
  }
}
