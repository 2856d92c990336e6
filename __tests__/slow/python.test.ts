import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { planFor } from '../environment/repository.ts';
import { bootstrapped } from '../support/machine.ts';
import { addPythonModule, addWheelsFrom, PYTHON_INDEX } from '../support/package-servers/registries.ts';
import { expectOfflineFix } from '../support/package-servers/scenario.ts';
import { type Files, type PackageServer, startPackageServer } from '../support/package-servers/server.ts';

const image = 'localhost/vibe-runner-python:1';
const SOURCES = {
  'src/app/__init__.py': 'import answer\n\nVALUE = answer.VALUE + 1\n',
  'tests/test_app.py': 'import app\n\n\ndef test_value():\n    assert app.VALUE == 42\n',
};
const PROJECT = `
[build-system]
requires = ["setuptools"]
build-backend = "setuptools.build_meta"

[project]
name = "app"
version = "1.0.0"
requires-python = ">=3.11"
dependencies = ["answer"]
`;
const FIX = { path: 'src/app/__init__.py', verify: 'python3 -m pytest' };

let server: PackageServer;
let index: string;
let forPip: { secrets: Record<string, string>; flags: string[] };

beforeAll(async () => {
  server = await startPackageServer();
  await addWheelsFrom(server, join(bootstrapped('VIBE_TEST_PACKAGES'), 'python'));
  await addPythonModule(server, 'answer', 'VALUE = 42\n');
  index = `${server.url}/${PYTHON_INDEX}/`;
  forPip = {
    secrets: { PIP_INDEX_URL: index.replace('//', `//user:${server.token}@`) },
    flags: ['--env', `PIP_TRUSTED_HOST=${server.address}`],
  };
});
afterAll(() => server.stop());

async function locked(files: Files, tool: string, credentials: Record<string, string>, lockfile = `${tool}.lock`) {
  const secrets = { ...forPip.secrets, ...credentials };
  const script = `${Object.entries(secrets)
    .map(([name, value]) => `export ${name}=${value}`)
    .join('\n')}
    python3 -m venv /tmp/tool
    /tmp/tool/bin/pip install --disable-pip-version-check --trusted-host ${server.address} ${tool}
    /tmp/tool/bin/${tool} lock`;
  return { ...forPip, image, secrets, files: await server.lock(image, files, script, lockfile) };
}

test('pip, with an editable package and a private index', async () => {
  const files = { ...SOURCES, 'pyproject.toml': PROJECT };
  await expectOfflineFix(server, { image, files, ...forPip }, { ...FIX, toolchain: /pip/, test: 'pytest -q' });
});

test('uv, in an image that has no uv', async () => {
  const manifest = `${PROJECT}
[dependency-groups]
test = ["pytest; sys_platform == 'linux'"]

[tool.uv]
environments = ["sys_platform == 'linux'"]

[[tool.uv.index]]
name = "own"
url = "${index}"
default = true
`;
  const credentials = { UV_INDEX_OWN_USERNAME: 'package-reader', UV_INDEX_OWN_PASSWORD: server.token };
  const scenario = await locked({ ...SOURCES, 'pyproject.toml': manifest }, 'uv', credentials);
  await expectOfflineFix(server, scenario, { ...FIX, toolchain: /uv/, test: 'uv run pytest' });
});

test('Poetry, in an image that has no Poetry', async () => {
  const manifest = `
[tool.poetry]
name = "app"
version = "1.0.0"

[tool.poetry.dependencies]
python = "^3.11"
answer = "^1.0"

[[tool.poetry.source]]
name = "own"
url = "${index}"
`;
  const credentials = {
    POETRY_HTTP_BASIC_OWN_USERNAME: 'package-reader',
    POETRY_HTTP_BASIC_OWN_PASSWORD: server.token,
  };
  const scenario = await locked({ ...SOURCES, 'pyproject.toml': manifest }, 'poetry', credentials);
  await expectOfflineFix(server, scenario, { ...FIX, toolchain: /poetry/, test: 'poetry run pytest' });
});

test('Pipenv, in an image that has no Pipenv', async () => {
  const files = {
    'app.py': SOURCES['src/app/__init__.py'],
    'tests/test_app.py': SOURCES['tests/test_app.py'],
    Pipfile: `[[source]]
name = "own"
url = "${index.replace('//', '//user:${INDEX_TOKEN}@')}"
verify_ssl = false

[packages]
answer = "*"
`,
  };
  const scenario = await locked(files, 'pipenv', { INDEX_TOKEN: server.token }, 'Pipfile.lock');
  await expectOfflineFix(server, scenario, {
    ...FIX,
    path: 'app.py',
    toolchain: /pipenv/,
    test: 'pipenv run python -m pytest',
  });
});

test.each([
  ['tox.ini', '[testenv]\ndeps =\n  answer>=1\n  pytest\n  lint: absent\ncommands = pytest -q {posargs:tests}\n'],
  [
    'noxfile.py',
    'import nox\n\n@nox.session\ndef tests(session):\n    session.install("answer>=1", "pytest")\n    session.run("pytest", "-q", "tests", *session.posargs)\n',
  ],
])('%s gives the command and the test dependencies', async (file, text) => {
  const files = { ...SOURCES, 'pyproject.toml': PROJECT.replace('["answer"]', '[]'), [file]: text };
  const fix = { ...FIX, toolchain: /pip/, test: 'pytest -q', verify: 'python3 -m pytest -q tests' };
  await expectOfflineFix(server, { image, files, ...forPip }, fix);
});

test.each(['src/app', 'app'])('an editable install of %s follows a copy of the project', async (folder) => {
  const files = { [`${folder}/__init__.py`]: 'VALUE = "original"\n', 'pyproject.toml': PROJECT };
  const { setup } = await planFor(files);
  const script = `export PIP_INDEX_URL=${forPip.secrets.PIP_INDEX_URL} PIP_TRUSTED_HOST=${server.address}
${setup}
cp -a /project /tmp/copy
echo 'VALUE = "copy"' >/tmp/copy/${folder}/__init__.py
cd /
/tmp/copy/.venv/bin/python -B -c 'import app; print(app.VALUE)' >/project/value`;
  const { value = '' } = await server.lock(image, files, script, 'value');
  expect(Buffer.from(value).toString()).toBe('copy\n');
});
