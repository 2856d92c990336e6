import { keysAt, textAt, valueAt } from '../../core/parsed-values.ts';
import type { Project } from './project.ts';
import type { Recipe } from './toolchain.ts';

/** Each of them fills `.venv` in the project's folder, where the agent's file tools can read the packages. */
export interface Installer extends Partial<Pick<Recipe, 'env' | 'offlineEnv' | 'notes'>> {
  readonly name: 'uv' | 'poetry' | 'pip';
  /** Gets the installer and the environment ready. */
  readonly prepare: readonly string[];
  readonly install: readonly string[];
  /** The command that adds one more package. */
  readonly add: string;
}

/** Extras and groups that tests need. Installing all of them would pull in GPU builds and pairs that conflict. */
const FOR_TESTS = ['dev', 'develop', 'test', 'tests', 'testing'];
const REQUIREMENTS =
  /^(requirements([-_.](dev|tests?|testing))?|(dev|tests?)[-_]requirements|requirements\/(base|common|dev|tests?|testing)|tests?\/requirements)\.txt$/;
const NEW_ENVIRONMENT = ['python3 -m venv .venv', 'hash -r'];

export async function installerOf(project: Project, manifest: unknown): Promise<Installer> {
  if (project.has('uv.lock')) return uv(project, manifest);
  if (project.has('poetry.lock') || valueAt(manifest, 'tool', 'poetry')) return poetry(manifest);
  return valueAt(manifest, 'tool', 'uv') && valueAt(manifest, 'project')
    ? uv(project, manifest)
    : pip(project, manifest);
}

function forTests(manifest: unknown, ...table: string[]): string[] {
  return FOR_TESTS.filter((name) => keysAt(manifest, ...table).includes(name));
}

function uv(project: Project, manifest: unknown): Installer {
  const options = [
    ...(project.has('uv.lock') ? ['--frozen'] : []),
    ...(valueAt(manifest, 'tool', 'uv', 'workspace') ? ['--all-packages'] : []),
    ...forTests(manifest, 'project', 'optional-dependencies').map((extra) => `--extra ${extra}`),
    ...forTests(manifest, 'dependency-groups').map((group) => `--group ${group}`),
  ];
  return {
    name: 'uv',
    prepare: installTool('uv'),
    // The cache records the addresses of private indexes, and is a second copy of every package.
    install: [['uv sync --no-cache', ...options].join(' '), 'hash -r'],
    add: 'uv pip install --no-cache',
    env: { UV_LINK_MODE: 'copy' },
    offlineEnv: { UV_OFFLINE: '1', UV_NO_SYNC: '1' },
  };
}

function poetry(manifest: unknown): Installer {
  const extras = [
    ...forTests(manifest, 'project', 'optional-dependencies'),
    ...forTests(manifest, 'tool', 'poetry', 'extras'),
  ];
  const options = [
    ...extras.map((extra) => `--extras ${extra}`),
    ...forTests(manifest, 'tool', 'poetry', 'group').map((group) => `--with ${group}`),
  ];
  return {
    name: 'poetry',
    prepare: [...installTool('poetry'), ...NEW_ENVIRONMENT],
    install: [
      ['poetry install --no-root', ...options].join(' '),
      // Many applications are no package and do not say so.
      `poetry install --only-root || echo 'The project itself is not installed, only its dependencies.'`,
      'rm -rf "$HOME/.cache/pypoetry"',
    ],
    add: 'python3 -m pip install',
    env: { POETRY_VIRTUALENVS_IN_PROJECT: 'true', POETRY_NO_INTERACTION: '1', POETRY_KEYRING_ENABLED: 'false' },
  };
}

async function pip(project: Project, manifest: unknown): Promise<Installer> {
  const groups = forTests(manifest, 'dependency-groups');
  const targets = [
    ...project.paths.filter((path) => REQUIREMENTS.test(path)).map((path) => `-r ${path}`),
    ...groups.map((group) => `--group ${group}`),
  ];
  const install = [
    ...(groups.length > 0 ? [`python3 -m pip install 'pip>=25.1'`] : []),
    ...(targets.length > 0 ? [`python3 -m pip install ${targets.join(' ')}`] : []),
    // On its own, since one requirement with a hash makes pip refuse an editable one.
    ...(await installProject(project, manifest)),
  ];
  const unread = project.has('Pipfile') || project.paths.some((path) => /^requirements.*\.txt$/.test(path));
  return {
    name: 'pip',
    prepare: NEW_ENVIRONMENT,
    install,
    add: 'python3 -m pip install',
    notes:
      install.length === 0 && unread ? ['The Python dependencies are in no file that `auto` reads. Set `setup`.'] : [],
  };
}

async function installProject(project: Project, manifest: unknown): Promise<string[]> {
  const isPackage = project.has('setup.py') || valueAt(manifest, 'build-system') !== undefined;
  if (!isPackage && !textAt(manifest, 'project', 'name')) return [];
  const legacy = `${await project.text('setup.py')}\n${await project.text('setup.cfg')}`;
  const extras = new Set([
    ...forTests(manifest, 'project', 'optional-dependencies'),
    // Only running setup.py would tell. A wrong guess costs a warning from pip.
    ...FOR_TESTS.filter(
      (name) => legacy.includes('extras_require') && new RegExp(`\\b${name}["']? ?[:=]`).test(legacy),
    ),
  ]);
  return [`python3 -m pip install -e '.${extras.size > 0 ? `[${[...extras].join(',')}]` : ''}'`];
}

/** Into an environment of its own, so that its dependencies cannot disturb the project's. */
function installTool(name: 'uv' | 'poetry'): string[] {
  return [
    `if ! command -v ${name} >/dev/null; then`,
    `  python3 -m venv "$HOME/.${name}-tool"`,
    `  "$HOME/.${name}-tool/bin/python" -m pip install --quiet ${name}`,
    '  mkdir -p "$HOME/.local/bin"',
    `  ln -s ../../.${name}-tool/bin/${name} "$HOME/.local/bin/${name}"`,
    'fi',
  ];
}
