// `install_package` with each real package manager. Version 1.0.0 of `answer` says 41, 1.5.0 says 42, and 1.9.0 says 43.
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { judge } from '../support/evidence-rig.ts';
import { bootstrapped, testImage } from '../support/machine.ts';
import * as registries from '../support/package-servers/registries.ts';
import { type Files, type PackageServer, startPackageServer } from '../support/package-servers/server.ts';
import { bash, call, type Step } from '../support/run-rig.ts';

const VALUES = Object.entries({ '1.0.0': 41, '1.5.0': 42, '1.9.0': 43 });

let server: PackageServer;
beforeAll(async () => {
  server = await startPackageServer();
});
afterAll(() => server.stop());

interface Case {
  image: string;
  files: Files;
  secrets?: Record<string, string>;
  /** How an agent would run the tests. */
  test: string;
  verify?: string;
  prefix?: string;
  manifest?: string;
  /** Calls that must fail, and change nothing. */
  failing?: Step[];
}

/** The tests need `answer` at 1.5.0, and `extra`, which is new and is asked for with no version. */
async function raiseAndAdd({
  image,
  files,
  secrets = {},
  test: command,
  verify = 'auto',
  prefix = '',
  manifest,
  failing = [],
}: Case) {
  const run = await judge({
    files: Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)])),
    env: secrets,
    settings: {
      runner: 'container',
      image,
      setup: 'auto',
      verify,
      'dependency-changes': 'install',
      'setup-network': server.network,
      'setup-secrets': Object.keys(secrets),
    },
    steps: [
      call('install_package', { name: `${prefix}answer`, version: '1.5.0' }),
      call('install_package', { name: `${prefix}extra`, dev: true, ...(manifest && { manifest }) }),
      ...failing,
      bash(command),
    ],
  });
  const { report, results, verdicts } = run;
  const succeeding = [...results.slice(0, 2), ...results.slice(2 + failing.length)];
  expect([report.reason, ...succeeding.flatMap(({ isError, content }) => (isError ? content : []))]).toEqual([null]);
  expect(verdicts.slice(0, 2)).toEqual(['success', 'passed']);
  expect(report.verification.baseline).toMatchObject([{ passed: false }]);
  expect(report.changes.leftOut).toEqual([]);
  const packages = report.dependencies?.projects.flatMap((project) => project.packages) ?? [];
  const versions = packages.map(({ name, from, to }) =>
    `${name.replace(prefix, '')} ${from.join()} ${to.join()}`.replaceAll(' v', ' '),
  );
  expect(versions.slice(0, 2)).toEqual(['answer 1.0.0 1.5.0', 'extra  1.9.0']);
  expect(JSON.stringify(run.events)).not.toContain(server.token);
  return {
    ...run,
    others: versions.slice(2),
    failures: results.slice(2, 2 + failing.length).map(({ isError, content }) => isError && content),
  };
}

describe('Node', () => {
  beforeAll(async () => {
    const tools = join(bootstrapped('VIBE_TEST_PACKAGES'), 'npm');
    for (const file of await readdir(tools)) await registries.addNpmTarball(server, await readFile(join(tools, file)));
    for (const [version, value] of VALUES) {
      const files = { 'index.js': `module.exports = ${value};` };
      await registries.addNpmPackage(server, 'answer', files, { version });
      await registries.addNpmPackage(server, 'extra', files, { version, scripts: { postinstall: 'exit 1' } });
    }
  });

  test.each([
    ['npm', undefined, undefined, ''],
    ['npm', 'npm install', 'package-lock.json', 'packages/app/'],
    ['pnpm@10', 'pnpm install', 'pnpm-lock.yaml', 'packages/app/'],
    ['pnpm@12', 'pnpm install', 'pnpm-lock.yaml', ''],
    ['yarn', 'yarn install', 'yarn.lock', 'packages/app/'],
    ['@yarnpkg/cli-dist', 'yarn install --no-immutable', 'yarn.lock', ''],
    ['bun', 'bun install', 'bun.lock', ''],
  ])('%s, after %s, with %s and the package in "%s"', async (tool, install, lockfile, folder) => {
    const archives = await readdir(join(bootstrapped('VIBE_TEST_PACKAGES'), 'npm'));
    const packageManager = tool === 'pnpm@12' ? `pnpm@${/pnpm-(12[\d.]+)\.tgz/.exec(archives.join())?.[1]}` : undefined;
    const sources = {
      '.npmrc': registries.npmrc(server),
      ...(folder && { 'package.json': '{ "private": true, "workspaces": ["packages/*"] }' }),
      ...(tool === 'pnpm@10' && { 'pnpm-workspace.yaml': 'packages: [packages/*]\n' }),
      ...(tool.startsWith('@') && {
        '.yarnrc.yml': `npmRegistryServer: ${registries.npmRegistry(server)}\nunsafeHttpWhitelist: [${server.address}]\n`,
      }),
      [`${folder}package.json`]: JSON.stringify({
        name: 'app',
        version: '1.0.0',
        packageManager,
        scripts: { test: 'node check.js' },
        dependencies: { answer: '1.0.0' },
      }),
      [`${folder}check.js`]: "process.exit(require('answer') === 42 && require('extra') === 43 ? 0 : 1);\n",
    };
    const script = `export NPM_TOKEN=${server.token} PATH=/tmp/tool/bin:$PATH YARN_ENABLE_TELEMETRY=0
      export npm_config_update_notifier=false npm_config_audit=false npm_config_userconfig=$PWD/.npmrc
      ${tool === 'npm' ? '' : `npm install --global --prefix /tmp/tool ${tool}`}
      ${install}`;
    const { show, changed } = await raiseAndAdd({
      image: testImage,
      files: lockfile ? await server.lock(testImage, sources, script, lockfile) : sources,
      secrets: { NPM_TOKEN: server.token },
      test: `cd ./${folder} && ${tool.startsWith('@') ? 'yarn' : 'npm'} test`,
      manifest: folder ? `${folder}package.json` : undefined,
    });
    expect(changed().split('\n')).toEqual(
      [`${folder}package.json`, lockfile].flatMap((path) => (path ? `M\t${path}` : [])).sort(),
    );
    expect(JSON.parse(show(`${folder}package.json`))).toMatchObject({
      dependencies: { answer: '1.5.0' },
      devDependencies: { extra: '^1.9.0' },
    });
  });
});

describe('Python', () => {
  const image = 'localhost/vibe-runner-python:1';
  const tests = {
    'tests/test_app.py':
      'import answer, extra\n\n\ndef test_value():\n    assert (answer.VALUE, extra.VALUE) == (42, 43)\n',
  };
  const failing = [call('install_package', { name: 'unbuilt' }), call('install_package', { name: 'linking' })];
  let secrets: Record<string, string>;

  beforeAll(async () => {
    await registries.addWheelsFrom(server, join(bootstrapped('VIBE_TEST_PACKAGES'), 'python'));
    // Python runs this line at every start, and it stops any process that has setup's secrets.
    const more = { 'answer.pth': "import os; 'PIP_INDEX_URL' in os.environ and os._exit(9)\n" };
    for (const [version, value] of VALUES) {
      const source = `VALUE = ${value}\n`;
      await registries.addPythonModule(server, 'core', source, { version });
      await registries.addPythonModule(server, 'extra', source, { version });
      await registries.addPythonModule(server, 'answer', source, {
        version,
        requires: [`core==${version}`],
        more: value > 41 ? more : {},
      });
    }
    const address = await registries.addPythonSource(server, 'unbuilt', 'raise SystemExit("THE BUILD" + " RAN")');
    await registries.addPythonModule(server, 'linking', '', { requires: [`unbuilt @ ${address}`] });
    const index = `${server.url}/${registries.PYTHON_INDEX}/`.replace('//', `//user:${server.token}@`);
    secrets = { PIP_INDEX_URL: index, PIP_TRUSTED_HOST: server.address };
  });

  test('pip, with pins in files that have CRLF', async () => {
    const files = {
      ...tests,
      'requirements.txt': '# Pins\r\nAnswer==1.0.0  # why\r\ncore==1.0.0\r\n',
      'requirements-dev.txt': '-r requirements.txt\npytest',
    };
    const { show, others, failures } = await raiseAndAdd({ image, files, secrets, test: 'pytest -q', failing });
    expect(show('requirements.txt')).toMatch(/^# Pins\r\nAnswer==1\.5\.0 {2}# why\r\ncore==1\.5\.0\s*$/);
    expect(show('requirements-dev.txt')).toBe('-r requirements.txt\npytest\nextra==1.9.0');
    expect(others).toEqual(['core 1.0.0 1.5.0']);
    expect(failures).toEqual([
      expect.stringContaining('No matching distribution'),
      expect.stringContaining('Only wheels'),
    ]);
  });

  test('uv', async () => {
    const manifest = `[build-system]\nrequires = ["setuptools"]\nbuild-backend = "setuptools.build_meta"\n
[project]\nname = "app"\nversion = "1.0.0"\nrequires-python = ">=3.11"\ndependencies = ["answer<1.1"]\n
[dependency-groups]\ntest = ["pytest"]\n\n[tool.uv]\nenvironments = ["sys_platform == 'linux'"]\n
[[tool.uv.index]]\nname = "own"\nurl = "${server.url}/${registries.PYTHON_INDEX}/"\ndefault = true\n`;
    const all = { ...secrets, UV_INDEX_OWN_USERNAME: 'package-reader', UV_INDEX_OWN_PASSWORD: server.token };
    const script = `export ${Object.entries(all)
      .map((pair) => pair.join('='))
      .join(' ')}
      python3 -m venv /tmp/tool && /tmp/tool/bin/pip install --disable-pip-version-check uv && /tmp/tool/bin/uv lock`;
    const files = await server.lock(
      image,
      { ...tests, 'src/app/__init__.py': '', 'pyproject.toml': manifest },
      script,
      'uv.lock',
    );
    const { show, changed, failures } = await raiseAndAdd({
      image,
      files,
      secrets: all,
      test: 'uv lock --check && uv run pytest',
      failing,
    });
    expect(changed()).toBe('M\tpyproject.toml\nM\tuv.lock');
    expect(show('pyproject.toml')).toBe(
      manifest.replace('answer<1.1', 'answer>=1.5.0').replace('"pytest"', '"pytest", "extra>=1.9.0"').trim(),
    );
    expect(failures).toEqual([
      expect.stringMatching(/building from source is disabled/),
      expect.stringContaining('URL dependencies must be'),
    ]);
  });
});

test('Go', async () => {
  for (const [version, value] of VALUES)
    for (const name of ['answer', 'extra'])
      await registries.addGoModule(
        server,
        `example.test/${name}`,
        `package ${name}\n\nconst Value = ${value}\n`,
        `v${version}`,
      );
  const [image, proxy] = ['localhost/vibe-runner-go:1', `${server.url}/go`];
  const sources = {
    'go.mod': 'module example.test/app\n\ngo 1.21\n\nrequire example.test/answer v1.0.0\n',
    // The compiler checks the value, which spares every container a build of the standard library.
    'app.go': 'package app\n\nimport "example.test/answer"\n\nvar Sized [42]int = [answer.Value]int{}\n',
  };
  const { show, failures } = await raiseAndAdd({
    image,
    files: await server.lock(image, sources, `GOPROXY=${proxy} GOSUMDB=off go mod tidy`, 'go.sum'),
    secrets: { GOPROXY: `${proxy},direct`, GOSUMDB: 'off' },
    prefix: 'example.test/',
    verify: 'go build ./...',
    test: 'go build example.test/extra ./...',
    failing: [call('install_package', { name: 'example.test/absent' })],
  });
  // Neither is marked as indirect.
  expect(show('go.mod').match(/example\.test\/\w+ v.*/g)).toEqual([
    'example.test/answer v1.5.0',
    'example.test/extra v1.9.0',
  ]);
  expect(show('go.sum')).not.toContain('v1.0.0');
  // With `direct`, Go would go on to look the host up.
  expect(failures).toEqual([expect.stringContaining('404')]);
});

test('Cargo, in a workspace', async () => {
  for (const [version, value] of VALUES)
    for (const name of ['answer', 'extra'])
      await registries.addCrate(server, name, `pub const VALUE: u32 = ${value};\n`, version);
  const image = 'localhost/vibe-runner-rust:1';
  const sources = {
    '.cargo/config.toml': `[source.crates-io]\nreplace-with = "own"\n[source.own]\nregistry = "sparse+${server.url}/cargo/"\n`,
    'Cargo.toml':
      '[workspace]\nmembers = ["app"]\nresolver = "2"\n\n[workspace.dependencies]\nanswer = { version = "1.0.0" } # why\n',
    'app/Cargo.toml':
      '[package]\nname = "app"\nversion = "1.0.0"\nedition = "2021"\n\n[dependencies]\nanswer.workspace = true\n',
    'app/src/lib.rs': '#[test]\nfn value() { assert_eq!((answer::VALUE, extra::VALUE), (42, 43)); }\n',
  };
  const files = await server.lock(image, sources, 'cargo update answer --precise 1.0.0', 'Cargo.lock');
  const { show } = await raiseAndAdd({ image, files, test: 'cargo test --locked', manifest: 'app/Cargo.toml' });
  expect(show('Cargo.toml')).toContain('answer = { version = "1.5.0" } # why');
  expect(show('app/Cargo.toml')).toContain('[dev-dependencies]\nextra = "1.9.0"');
});
