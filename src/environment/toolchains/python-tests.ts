import { PLAIN_PATH, type Project } from './project.ts';
import type { StatedTests } from './python-test-needs.ts';
import { words } from './toolchain.ts';

export const PYTEST = 'python3 -m pytest';
export const PYTHON_TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|tests|run_?tests)\.py$/;
const MOST_TESTS_READ = 20;
/** Safe between single quotes, and without them where it has no space. */
const PLAIN_WORD = /^[\w./:=,+@ -]+$/;
const RUNS_TESTS =
  /^python3 (-[bBI]+ |-[WX] ?\S+ )*(-m (pytest|unittest|nose2|django test)|\S*manage\.py test|\S*run_?tests\.py)( |$)/;

interface TestContext {
  readonly hasDependencies: boolean;
  /** What tox and nox say, where all that they install is installed. */
  readonly stated: readonly StatedTests[];
  /** The folders of a uv workspace. */
  readonly members: readonly string[];
}

export async function pythonChecks(project: Project, context: TestContext): Promise<string[]> {
  const stated = context.stated.flatMap(({ commands }) => commands.flatMap(testCommand)).at(0);
  const ignored = project.nested.map((folder) => ` --ignore=${folder}`).join('');
  if (stated) return [stated.includes(PYTEST) ? stated + ignored : stated];
  const tests = project.paths.filter((path) => PYTHON_TEST_FILE.test(path));
  if (tests.length === 0) return [];

  const memberOf = (path: string) => context.members.find((folder) => path.startsWith(`${folder}/`));
  const configured = await namesPytest(project);
  // Members often have test modules of the same name, and settings of their own.
  if (!configured && tests.every(memberOf))
    return [...new Set(tests.map(memberOf))].map((folder) => `cd ${folder} && ${PYTEST}`);
  if (configured || project.paths.some((path) => /(^|\/)(conftest\.py|pytest\.ini)$/.test(path)))
    return [PYTEST + ignored];
  // pytest runs unittest's tests too, and finds them in any layout. But it has to be downloaded.
  const unittest = context.hasDependencies ? undefined : await unittestCommand(project, tests);
  return [djangoCommand(project) ?? unittest ?? PYTEST + ignored];
}

/** A command of tox or nox as a script, if it runs tests and every word is plain. */
function testCommand(command: readonly string[]): string[] {
  if (!command.every((word) => PLAIN_WORD.test(word))) return [];
  const text = command.map((word) => (word.includes(' ') ? `'${word}'` : word)).join(' ');
  const variables = /^([A-Z_]+=\S+ )*/.exec(text)?.[0] ?? '';
  const script = text
    .slice(variables.length)
    .replace(/^(python3? -I?m )?coverage run( -[pa]| --[\w-]+(=\S+)?)*/, 'python3')
    .replace(/^python /, 'python3 ')
    .replace(/^py\.?test\b/, PYTEST)
    .replace(/^django-admin\b/, 'python3 -m django');
  return RUNS_TESTS.test(script) ? [variables + script] : [];
}

async function namesPytest(project: Project): Promise<boolean> {
  const files = await Promise.all(words('pyproject.toml setup.cfg tox.ini').map((file) => project.text(file)));
  return project.has('pytest.ini') || files.some((text) => text.includes('pytest'));
}

/** Django looks for tests below the folder that it starts in. */
function djangoCommand(project: Project): string | undefined {
  if (project.has('manage.py')) return 'python3 manage.py test';
  const [folder] = project
    .foldersWith('manage.py')
    .filter((each) => PLAIN_PATH.test(each) && !/(^|\/)(docs?|examples?|demos?)/.test(each))
    .filter((each) => project.paths.some((path) => path.startsWith(`${each}/`) && PYTHON_TEST_FILE.test(path)))
    // A package may have a module of that name. Django's script is never inside one.
    .filter((each) => !project.has(`${each}/__init__.py`))
    .sort((a, b) => a.length - b.length);
  return folder && `cd ${folder} && python3 manage.py test`;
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
