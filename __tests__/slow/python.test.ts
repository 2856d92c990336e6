import { join } from 'node:path';
import { afterAll, beforeAll, test } from '@jest/globals';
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

async function locked(files: Files, tool: string, credentials: Record<string, string>) {
  const secrets = { ...forPip.secrets, ...credentials };
  const script = `${Object.entries(secrets)
    .map(([name, value]) => `export ${name}=${value}`)
    .join('\n')}
    python3 -m venv /tmp/tool
    /tmp/tool/bin/pip install --disable-pip-version-check --trusted-host ${server.address} ${tool}
    /tmp/tool/bin/${tool} lock`;
  return { ...forPip, image, secrets, files: await server.lock(image, files, script, `${tool}.lock`) };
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
