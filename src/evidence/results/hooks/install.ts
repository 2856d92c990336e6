import { chmod, mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { removeFolder } from '../../../core/folders.ts';
import { CARGO_SHIM } from './cargo.ts';
import { CTEST_SHIM, MAKE_SHIM } from './ctest.ts';
import { GO_SHIM, GO_TEXT } from './go.ts';
import { JEST_HOOK } from './jest.ts';
import { GRADLE_HOOK, JVM_INSTALL, MAVEN_HOOK, mavenExcludes } from './jvm.ts';
import { MOCHA_HOOK } from './mocha.ts';
import { NODE_PRELOAD, NODE_SHARED } from './node.ts';
import { NODE_TEST_HOOK } from './node-test.ts';
import { PYTEST_HOOK } from './pytest.ts';
import { PYTHON_SHARED, PYTHON_SITECUSTOMIZE } from './python.ts';
import { NODE_SHIM, PYTHON_SHIM, SHELL_SHARED, START, shim } from './shell.ts';
import { UNITTEST_HOOK } from './unittest.ts';
import { VITEST_HOOK, VITEST_LOADER } from './vitest.ts';

/** In the sandbox's home. The name never changes, because a build may remember where it found a program. */
const FOLDER = '.vibe-test-hooks';
/** Where the hooks write, from the sandbox's home. */
export const REPORTS_FOLDER = `${FOLDER}/out`;
/** The line to run before the command. */
export const START_HOOKS = `[ ! -r "$HOME/${FOLDER}/start.sh" ] || . "$HOME/${FOLDER}/start.sh"`;

const PYTHON_PROGRAMS = 'python python3 pytest py.test coverage django-admin uv poetry pipenv pdm hatch'.split(' ');
const SHIMS = {
  ...Object.fromEntries(PYTHON_PROGRAMS.map((name) => [name, PYTHON_SHIM])),
  node: NODE_SHIM,
  go: GO_SHIM,
  cargo: CARGO_SHIM,
  ctest: CTEST_SHIM,
  make: MAKE_SHIM,
  cmake: MAKE_SHIM,
};

const FILES = {
  'start.sh': START,
  'shared.sh': SHELL_SHARED,
  'go-text.awk': GO_TEXT,
  'jvm.sh': JVM_INSTALL,
  'maven.sh': MAVEN_HOOK,
  'results.gradle': GRADLE_HOOK,
  // Coverage tools and transpilers leave alone what is in a folder of this name.
  'node_modules/hooks/preload.cjs': NODE_PRELOAD,
  'node_modules/hooks/shared.cjs': NODE_SHARED,
  'node_modules/hooks/node-test.cjs': NODE_TEST_HOOK,
  'node_modules/hooks/jest.cjs': JEST_HOOK,
  'node_modules/hooks/mocha.cjs': MOCHA_HOOK,
  'node_modules/hooks/vitest.cjs': VITEST_HOOK,
  'node_modules/hooks/vitest-loader.cjs': VITEST_LOADER,
  'python/sitecustomize.py': PYTHON_SITECUSTOMIZE,
  'python/vibe_shared.py': PYTHON_SHARED,
  'python/vibe_pytest.py': PYTEST_HOOK,
  'python/vibe_unittest.py': UNITTEST_HOOK,
};

/** Writes the hooks anew, with no report in them. No command may be running in the sandbox. */
export async function installHooks(home: string, only: readonly string[] | undefined): Promise<void> {
  const folder = join(home, FOLDER);
  const files = Object.entries({
    ...FILES,
    ...Object.fromEntries(Object.entries(SHIMS).map(([name, body]) => [`bin/${name}/${name}`, shim(body)])),
    ...(only && { only: only.map((file) => `${file}\n`).join(''), 'maven-excludes': mavenExcludes(only) }),
  });
  // An earlier command may have left a link here, to make us write somewhere else.
  await removeFolder(folder);
  const folders = new Set(['.', 'out', 'bin', 'node_modules', ...files.map(([path]) => dirname(path))]);
  // The sandbox's user need not be ours, and the umask may be strict.
  for (const path of folders) {
    await mkdir(join(folder, path));
    await chmod(join(folder, path), path === 'out' ? 0o777 : 0o755);
  }
  await Promise.all(
    files.map(async ([path, text]) => {
      await writeFile(join(folder, path), text, { flag: 'wx' });
      await chmod(join(folder, path), 0o755);
    }),
  );
}
