import { keysAt, textAt, valueAt } from '../../core/parsed-values.ts';
import type { Project } from './project.ts';
import { PLAIN_NAME, type TestNeeds } from './python-test-needs.ts';
import type { Recipe } from './toolchain.ts';
import { textsAt } from './workspace-members.ts';

/** Each of them fills `.venv` in the project's folder, where the agent's file tools can read the packages. */
export interface Installer extends Pick<Recipe, 'bootstrap'>, Partial<Pick<Recipe, 'env' | 'offlineEnv' | 'notes'>> {
  readonly name: 'uv' | 'poetry' | 'pipenv' | 'pip';
  readonly install: readonly string[];
  /** The command that adds one more package. */
  readonly add: string;
  readonly requirementFiles?: readonly string[];
}

/** Extras and groups that tests need. Installing all of them would pull in GPU builds and pairs that conflict. */
const FOR_TESTS = /^(dev|develop|development|tests?|testing)$/;
const LIKELY_FOR_TESTS = /^(all|ci|pytest|unit[-_]?tests?|(tests?|testing)[-_].+|.+[-_](tests?|testing))$/;
const SPECIAL_TESTS = /min|lowest|oldest|gpu|cuda|mypy|typ(e|ing)|doc|e2e|integration|downstream/;
const HUGE = /^(torch|tensorflow|jax|cupy|nvidia|vllm)/i;
const REQUIREMENTS =
  /^(requirements([-_.](dev|development|tests?|testing))?|(dev|tests?|testing)[-_]requirements|requirements\/(base|common|main|default|requirements|dev|development|(requirements[-_])?(tests?|testing))|tests?\/requirements)\.txt$/;
const LIKELY_REQUIREMENTS =
  /^(requirements[-_./](ci|local|pytest|prod|production)|(ci|tests?)\/requirements[-_](dev|tests?))\.txt$/;
/** With several projects, another one's environment may be first on PATH. */
const ACTIVATE = 'export PATH="$PWD/.venv/bin:$PATH"';
const NEW_ENVIRONMENT = ['python3 -m venv .venv', ACTIVATE];
const PIP = 'python3 -m pip install';

export async function installerOf(project: Project, manifest: unknown, needs: TestNeeds): Promise<Installer> {
  if (project.has('uv.lock')) return uv(project, manifest, needs);
  if (project.has('poetry.lock') || valueAt(manifest, 'tool', 'poetry')) return poetry(manifest, needs);
  if (project.has('Pipfile')) return pipenv(project, manifest, needs);
  const isUv =
    valueAt(manifest, 'tool', 'uv', 'workspace') || (valueAt(manifest, 'tool', 'uv') && valueAt(manifest, 'project'));
  return isUv ? uv(project, manifest, needs) : pip(project, manifest, needs);
}

/** A command with all that tests are likely to need. Should that conflict, it falls back on what they surely need. */
function widest(command: (likely: boolean) => string): string[] {
  const attempts = new Set([command(true), command(false)]);
  return attempts.size === 1 && attempts.has('') ? [] : [[...attempts].map((each) => each || 'true').join(' || ')];
}

/** The extras or groups of a table to install. `stated` are those that tox or the like asks for. */
function forTests(table: unknown, likely: boolean, stated: readonly string[] = []): string[] {
  const isLikely = (name: string) =>
    stated.includes(name) ||
    (LIKELY_FOR_TESTS.test(name) && !SPECIAL_TESTS.test(name) && !textsAt(table, name).some((each) => HUGE.test(each)));
  return keysAt(table).filter((name) => PLAIN_NAME.test(name) && (FOR_TESTS.test(name) || (likely && isLikely(name))));
}

const extrasOf = (manifest: unknown) => valueAt(manifest, 'project', 'optional-dependencies');
const groupsOf = (manifest: unknown) => valueAt(manifest, 'dependency-groups');

function uv(project: Project, manifest: unknown, needs: TestNeeds): Installer {
  const sync = (likely: boolean) =>
    [
      // The cache records the addresses of private indexes, and is a second copy of every package.
      'uv sync --no-cache',
      ...(project.has('uv.lock') ? ['--frozen'] : []),
      ...(valueAt(manifest, 'tool', 'uv', 'workspace') ? ['--all-packages'] : []),
      ...forTests(extrasOf(manifest), likely, needs.extras).map((extra) => `--extra ${extra}`),
      ...forTests(groupsOf(manifest), likely, needs.groups).map((group) => `--group ${group}`),
    ].join(' ');
  return {
    name: 'uv',
    bootstrap: [...installTool('uv'), ...NEW_ENVIRONMENT],
    install: widest(sync),
    add: 'uv pip install --no-cache',
    env: { UV_LINK_MODE: 'copy' },
    offlineEnv: { UV_OFFLINE: '1', UV_NO_SYNC: '1' },
  };
}

function poetry(manifest: unknown, needs: TestNeeds): Installer {
  const own = (key: string) => valueAt(manifest, 'tool', 'poetry', key);
  const install = (likely: boolean) =>
    [
      'poetry install --no-root',
      ...[extrasOf(manifest), own('extras')]
        .flatMap((table) => forTests(table, likely, needs.extras))
        .map((extra) => `--extras ${extra}`),
      ...forTests(own('group'), likely).map((group) => `--with ${group}`),
    ].join(' ');
  return {
    name: 'poetry',
    bootstrap: [...installTool('poetry'), ...NEW_ENVIRONMENT],
    install: [
      ...widest(install),
      // Many applications are no package and do not say so.
      `poetry install --only-root || echo 'The project itself is not installed, only its dependencies.'`,
      'rm -rf "$HOME/.cache/pypoetry"',
    ],
    add: PIP,
    env: { POETRY_VIRTUALENVS_IN_PROJECT: 'true', POETRY_NO_INTERACTION: '1', POETRY_KEYRING_ENABLED: 'false' },
  };
}

async function pipenv(project: Project, manifest: unknown, needs: TestNeeds): Promise<Installer> {
  return {
    name: 'pipenv',
    bootstrap: [...installTool('pipenv'), ...NEW_ENVIRONMENT],
    install: [
      project.has('Pipfile.lock') ? 'pipenv sync --dev' : 'pipenv install --dev --skip-lock',
      ...(await installProject(project, manifest, needs)),
      'rm -rf "$HOME/.cache/pipenv"',
    ],
    add: PIP,
    env: { PIPENV_VENV_IN_PROJECT: '1', PIPENV_IGNORE_VIRTUALENVS: '1', PIPENV_NOSPIN: '1' },
  };
}

async function pip(project: Project, manifest: unknown, needs: TestNeeds): Promise<Installer> {
  const files = (likely: boolean) =>
    project.paths.filter(
      (path) => REQUIREMENTS.test(path) || (likely && (LIKELY_REQUIREMENTS.test(path) || needs.files.includes(path))),
    );
  const groups = (likely: boolean) => forTests(groupsOf(manifest), likely, needs.groups);
  const requirements = (likely: boolean) => {
    const targets = [...files(likely).map((path) => `-r ${path}`), ...groups(likely).map((name) => `--group ${name}`)];
    return targets.length > 0 ? `${PIP} ${targets.join(' ')}` : '';
  };
  const packages = needs.packages.map((requirement) => `'${requirement}'`).join(' ');
  const install = [
    ...(groups(true).length > 0 ? [`${PIP} 'pip>=25.1'`] : []),
    ...widest(requirements),
    // On its own, since one requirement with a hash makes pip refuse an editable one.
    ...(await installProject(project, manifest, needs)),
    ...(packages ? [`${PIP} ${packages} || echo 'The test environment is not complete.'`] : []),
  ];
  const unread = project.paths.some((path) => /^requirements.*\.txt$/.test(path));
  return {
    name: 'pip',
    bootstrap: NEW_ENVIRONMENT,
    install,
    add: PIP,
    requirementFiles: files(true),
    notes:
      install.length === 0 && unread ? ['The Python dependencies are in no file that `auto` reads. Set `setup`.'] : [],
  };
}

async function installProject(project: Project, manifest: unknown, needs: TestNeeds): Promise<string[]> {
  const isPackage = project.has('setup.py') || valueAt(manifest, 'build-system') !== undefined;
  if (!isPackage && !textAt(manifest, 'project', 'name')) return [];
  const legacy = `${await project.text('setup.py')}\n${await project.text('setup.cfg')}`;
  // Only running setup.py would tell. A wrong guess costs a warning from pip.
  const guessed = legacy.includes('extras_require')
    ? [...legacy.matchAll(/(?:^|["'( ])([a-z][a-z_-]{1,30})["']? ?[:=]/gm)].map(([, name = '']) => name)
    : [];
  const table = Object.fromEntries(
    guessed.filter((name) => !/require|suite|package/.test(name)).map((name) => [name, []]),
  );
  return widest((likely) => {
    const extras = new Set([
      ...forTests(extrasOf(manifest), likely),
      ...forTests(table, likely),
      ...(likely ? needs.extras : []),
    ]);
    return `${PIP} -e '.${extras.size > 0 ? `[${[...extras].join(',')}]` : ''}'`;
  });
}

/** Into an environment of its own, so that its dependencies cannot disturb the project's. */
function installTool(name: 'uv' | 'poetry' | 'pipenv'): string[] {
  return [
    `if ! command -v ${name} >/dev/null; then`,
    `  python3 -m venv "$HOME/.${name}-tool"`,
    `  "$HOME/.${name}-tool/bin/python" -m pip install --quiet ${name}`,
    '  mkdir -p "$HOME/.local/bin"',
    `  ln -s ../../.${name}-tool/bin/${name} "$HOME/.local/bin/${name}"`,
    'fi',
  ];
}
