import { textAt } from '../../core/parsed-values.ts';
import type { Project } from './project.ts';
import { installerOf } from './python-installers.ts';
import { type Toolchain, words } from './toolchain.ts';
import { chooseVersion, exactVersion, versionFiles, versionInRange } from './versions.ts';

const DEFAULT = '3.13';
const LINES = [DEFAULT, '3.12', '3.11', '3.10', '3.9', '3.8', '3.14'];
const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|tests)\.py$/;
const MOST_TESTS_READ = 20;

const PROGRAMS = words(`
  python python3 pip pip3 pytest py.test coverage tox nox ruff black isort flake8 pylint mypy pyright
  sphinx-build django-admin alembic cython`);

export const python: Toolchain = {
  tool: 'python',
  image: 'python',
  programs: ['python', 'python3', 'pip', 'pip3'],
  sources: /\.pyi?$/,
  detects: (project) =>
    project.has(...words('pyproject.toml setup.py setup.cfg Pipfile pytest.ini tox.ini')) ||
    project.paths.some((path) => /^requirements([\w.-]*|\/[\w.-]+)\.txt$/.test(path)) ||
    // A handful of scripts with tests needs no manifest.
    (project.folder === '' && project.paths.some((path) => /^(tests?\/)?test_[^/]*\.py$/.test(path))),

  async recipe(project) {
    const manifest = await project.toml('pyproject.toml');
    const { version, notes } = await pythonVersion(project, manifest);
    const installer = await installerOf(project, manifest);
    const verify = await testCommand(project, installer.install.length > 0);
    const pytest = verify === PYTEST ? [`python3 -c 'import pytest' 2>/dev/null || ${installer.add} pytest`] : [];
    const installs = [...installer.install, ...pytest];
    return {
      name: `Python ${version} (${installer.name})`,
      tag: version,
      needs: 'python3',
      source: project.source('pyproject.toml'),
      systemPackages: [],
      bootstrap: installer.prepare,
      inputs: undefined,
      prepare: [],
      setup: installs,
      verify: verify ? [verify] : [],
      programs: [...PROGRAMS, `python${version.split('.').slice(0, 2).join('.')}`, installer.name].concat(
        words('.venv/bin/python .venv/bin/pytest'),
      ),
      env: {
        // Bytecode is trusted by size and second, so a quick edit of the same length would run stale code.
        PYTHONDONTWRITEBYTECODE: '1',
        PIP_DISABLE_PIP_VERSION_CHECK: '1',
        PIP_NO_INPUT: '1',
        PIP_NO_CACHE_DIR: '1',
        ...installer.env,
      },
      offlineEnv: { PIP_NO_INDEX: '1', ...installer.offlineEnv },
      path: [project.absolute('.venv/bin')],
      ignore: words(`
        .venv/ __pycache__/ *.pyc *.egg-info/ .pytest_cache/ .mypy_cache/ .ruff_cache/ .hypothesis/ .tox/ .nox/
        .coverage htmlcov/`),
      notes: notes.concat(installer.notes ?? []),
    };
  },
};

async function pythonVersion(project: Project, manifest: unknown) {
  const required =
    textAt(manifest, 'project', 'requires-python') ?? textAt(manifest, 'tool', 'poetry', 'dependencies', 'python');
  const hints = [
    ...(await versionFiles(project, ['.python-version'], ['python'])),
    { file: 'pyproject.toml', text: required },
  ];
  return chooseVersion(hints, (text) => exactVersion(text) ?? versionInRange(text, LINES), DEFAULT);
}

const PYTEST = 'python3 -m pytest';

async function testCommand(project: Project, hasDependencies: boolean): Promise<string | undefined> {
  const tests = project.paths.filter((path) => TEST_FILE.test(path));
  if (tests.length === 0) return undefined;
  if (await configuresPytest(project)) return PYTEST;
  if (project.has('manage.py')) return 'python3 manage.py test';
  // pytest runs unittest's tests too, and finds them in any layout. But it has to be downloaded.
  return (hasDependencies ? undefined : await unittestCommand(project, tests)) ?? PYTEST;
}

async function configuresPytest(project: Project): Promise<boolean> {
  if (project.paths.some((path) => /(^|\/)(conftest\.py|pytest\.ini)$/.test(path))) return true;
  const files = await Promise.all(words('pyproject.toml setup.cfg tox.ini').map((file) => project.text(file)));
  return files.some((text) => text.includes('pytest'));
}

/** Only where discovery is sure to find every test: one folder of files that all use unittest. */
async function unittestCommand(project: Project, tests: readonly string[]): Promise<string | undefined> {
  const folder = ['', 'tests/', 'test/'].find((prefix) =>
    tests.every((path) => path.startsWith(prefix) && /^test\w*\.py$/.test(path.slice(prefix.length))),
  );
  if (folder === undefined || tests.length > MOST_TESTS_READ) return undefined;
  const sources = await Promise.all(tests.map((path) => project.text(path)));
  if (!sources.every((source) => source.includes('unittest') && !source.includes('pytest'))) return undefined;
  const discoverable = folder === '' || project.has(`${folder}__init__.py`);
  return `python3 -m unittest discover${discoverable ? '' : ` -s ${folder}`}`;
}
