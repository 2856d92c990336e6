import { textAt } from '../../core/parsed-values.ts';
import { PLAIN_PATH, type Project } from './project.ts';
import { pythonInputs } from './python-inputs.ts';
import { installerOf } from './python-installers.ts';
import { noxTests } from './python-nox.ts';
import { hatchAndPdmTests, testNeeds } from './python-test-needs.ts';
import { PYTHON_TEST_FILE, pythonChecks } from './python-tests.ts';
import { toxTests } from './python-tox.ts';
import { type Choices, type Toolchain, words } from './toolchain.ts';
import { chooseVersion, exactVersion, statedVersion, versionFiles, versionInRange } from './versions.ts';
import { memberMatcher, textsAt } from './workspace-members.ts';

const DEFAULT = '3.13';
const LINES = [DEFAULT, '3.12', '3.11', '3.10', '3.9', '3.8', '3.14'];
const MANIFESTS = words('pyproject.toml setup.py setup.cfg Pipfile pytest.ini tox.ini noxfile.py');
const REQUIREMENTS = /^requirements([\w.-]*|\/[\w.-]+)\.txt$/;

const PROGRAMS = words(`
  python python3 pip pip3 pytest py.test coverage tox nox ruff black isort flake8 pylint mypy pyright
  sphinx-build django-admin alembic cython`);

/** An editable install records where the source was. A check may get a copy in another place, and must test that. */
const RELOCATE = `python3 - <<'PYTHON'
import glob, os, re
here = re.escape(os.getcwd())
for files, old, new in [
    ('*.pth', '(?m)^' + here + '(?=/|$)', '../../../..'),
    ('__editable__*.py', "'" + here + '/', "__import__('sys').prefix[:-len('.venv')] + '"),
]:
    for path in glob.glob('.venv/lib/*/site-packages/' + files):
        text, count = re.subn(old, new, open(path, errors='surrogateescape').read())
        if count: open(path, 'w', errors='surrogateescape').write(text)
PYTHON`;

/** Another's install may have copied the project, and tests would then run that copy whatever the agent changes. */
const MAKE_EDITABLE = `python3 - <<'PYTHON'
import glob, json, os, shutil, subprocess, urllib.parse
here = os.getcwd()
for file in glob.glob('*/lib/*/site-packages/*/direct_url.json') + glob.glob('.*/lib/*/site-packages/*/direct_url.json'):
    origin = json.load(open(file))
    path = urllib.parse.unquote(origin['url'][len('file://'):])
    if not (path + '/').startswith(here + '/') or origin.get('dir_info', {}).get('editable'): continue
    if 'dir_info' not in origin and not path.startswith(here + '/dist/'): continue
    python = file.split('/')[0] + '/bin/python'
    pip = ['uv', 'pip', 'install', '--python', python] if shutil.which('uv') else [python, '-m', 'pip', 'install']
    subprocess.check_call(pip + ['--no-deps', '--editable', path if 'dir_info' in origin else here])
PYTHON`;

export const python: Toolchain = {
  tool: 'python',
  image: 'python',
  programs: words('python python3 pip pip3'),
  sources: /\.pyi?$/,
  manifest: /\/(pyproject\.toml|setup\.py|Pipfile|requirements([\w.-]*|\/[\w.-]+)\.txt)$/,
  detects: (project) =>
    // Inside a package, `setup.py` is an ordinary module.
    !(project.folder && project.has('__init__.py') && !project.has('pyproject.toml', 'requirements.txt')) &&
    (project.has(...MANIFESTS) ||
      project.paths.some((path) => REQUIREMENTS.test(path)) ||
      // A handful of scripts with tests needs no manifest.
      (project.folder === '' && project.paths.some((path) => /^(tests?\/)?test_[^/]*\.py$/.test(path)))),
  members: uvMembers,
  hasChecks: async (project) =>
    project.paths.some((path) => PYTHON_TEST_FILE.test(path)) ||
    (await project.syntaxNotes('pyproject.toml')).length > 0,

  async recipe(project, choices) {
    const manifest = await project.toml('pyproject.toml');
    const { version, notes } = await pythonVersion(project, manifest, choices);
    const stated = await Promise.all([
      toxTests(project, manifest),
      noxTests(project),
      hatchAndPdmTests(project, manifest),
    ]);
    const installer = await installerOf(project, manifest, testNeeds(project, manifest, stated));
    const isMember = await uvMembers(project);
    const members = project.foldersWith('pyproject.toml').filter((each) => PLAIN_PATH.test(each) && isMember(each));
    const checks = await pythonChecks(project, {
      hasDependencies: installer.install.length > 0,
      // Nothing is installed on top of a lockfile, so a command that needs more would fail.
      stated: stated.filter(({ requirements }) => installer.name === 'pip' || requirements.length === 0),
      members,
    });
    const setup = [
      ...installer.install,
      ...(checks.some((check) => check.includes('-m pytest'))
        ? [`python3 -c 'import pytest' 2>/dev/null || ${installer.add} pytest`]
        : []),
      ...(installer.install.length > 0 ? [RELOCATE] : []),
    ];
    // PATH holds every project's environment, and only one can be first.
    const activate = project.others.length > 0 && setup.length > 0 ? '. .venv/bin/activate && ' : '';
    return {
      name: `Python ${version} (${installer.name})`,
      tag: version,
      needs: 'python3',
      source: project.source(
        ...MANIFESTS,
        ...project.paths.filter((path) => REQUIREMENTS.test(path) || PYTHON_TEST_FILE.test(path)),
      ),
      systemPackages: [],
      bootstrap: installer.bootstrap,
      setup,
      afterOtherInstall: [MAKE_EDITABLE],
      inputs: await pythonInputs(project, members, installer.requirementFiles ?? []),
      prepare: [],
      verify: checks.map((check) => activate + check),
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
        .coverage htmlcov/`).concat(project.anchored('coverage.xml')),
      notes: [...(await project.syntaxNotes('pyproject.toml', 'Pipfile')), ...notes, ...(installer.notes ?? [])],
    };
  },
};

async function uvMembers(project: Project): Promise<(folder: string) => boolean> {
  const manifest = await project.toml('pyproject.toml');
  const list = (key: string) => textsAt(manifest, 'tool', 'uv', 'workspace', key);
  return memberMatcher([...list('members'), ...list('exclude').map((glob) => `!${glob}`)]);
}

async function pythonVersion(project: Project, manifest: unknown, choices: Choices) {
  const required =
    textAt(manifest, 'project', 'requires-python') ?? textAt(manifest, 'tool', 'poetry', 'dependencies', 'python');
  const hints = [
    ...statedVersion(choices, 'python'),
    ...(await versionFiles(project, ['.python-version'], ['python'])),
    { file: 'Pipfile', text: textAt(await project.toml('Pipfile'), 'requires', 'python_version') },
    { file: 'pyproject.toml', text: required },
  ];
  return chooseVersion(hints, (text) => exactVersion(text) ?? versionInRange(text, LINES), DEFAULT);
}
