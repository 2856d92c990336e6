import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { BELOW_COVERAGE_THRESHOLD, NO_COVERAGE_THRESHOLD } from '../../src/evidence/test-run.ts';
import { javascriptContract } from '../evidence/results-javascript.ts';
import { mixedLines, UNITTEST_FILES } from '../evidence/results-python.ts';
import { project } from '../evidence/results-rig.ts';
import { bootstrapped, testImage } from '../support/machine.ts';

const copyRunners = (folder: string, to: string) =>
  execa('cp', ['-a', join(bootstrapped('VIBE_TEST_PACKAGES'), 'runners', folder), to]);

describe.each([
  ['vitest', 'new', 'vitest run --globals'],
  ['vitest', 'old', 'vitest run --globals --pool=forks'],
  ['mocha', 'new', 'mocha'],
  ['mocha', 'new', 'c8 mocha --parallel --jobs 2'],
  ['mocha', 'old', 'nyc mocha'],
  ['jest', 'old', 'jest'],
] as const)('%s, %s: %s', (runner, age, command) => {
  javascriptContract(runner, command, (files) =>
    project(
      { 'package.json': '{}', ...files },
      { image: testImage, fill: ({ root }) => copyRunners(`${age}/node_modules`, root) },
    ),
  );
});

async function python(files: Record<string, string>) {
  const app = await project(files, {
    image: 'localhost/vibe-runner-python:1',
    path: ['/vibe/home/venv/bin'],
    fill: ({ home }) => copyRunners('python', join(home, 'packages')),
  });
  const linked = await app.run(`python3 -m venv --without-pip ~/venv
    echo ~/packages >"$(echo ~/venv/lib/python*/site-packages)/packages.pth"
    printf '#!%s/venv/bin/python\\nimport pytest\\nraise SystemExit(pytest.console_main())\\n' ~ >~/venv/bin/pytest
    chmod +x ~/venv/bin/pytest`);
  expect(linked).toMatchObject({ passed: true });
  return app;
}

describe('pytest', () => {
  const PLAIN = {
    'tests/test_plain.py': `import pytest
@pytest.fixture
def broken(): raise OSError("no disk")
@pytest.mark.parametrize("n", [1, 2])
def test_each(n): assert n == 1
def test_fixture(broken): pass
def test_no_raise():
    with pytest.raises(KeyError): pass
`,
  };
  const plain = ['each[1] | passed', 'each[2] | assertion', 'fixture | error', 'no_raise | assertion'].map(
    (rest) => `tests/test_plain.py | test_${rest}`,
  );
  const good = 'tests/test_good.py | Good::test_passes | passed';

  test.each([
    'pytest',
    'PYTHONPATH=src python -m pytest -n 2',
    'cd tests && ~/venv/bin/python -m coverage run -m pytest',
  ])('%s gives each result, with the same ids when only one file runs', async (command) => {
    const app = await python({ ...UNITTEST_FILES, ...PLAIN });
    const all = await app.compare(command);
    expect(all).toMatchObject({
      runners: ['pytest'],
      problem: undefined,
      lines: [good, ...mixedLines('::'), ...plain],
    });
    expect(all.messageOf('test_each[2]')).toContain('assert 2 == 1');
    const one = await app.run(`${command} -x`, { only: ['tests/test_plain.py'] });
    expect(one).toMatchObject({ problem: undefined, lines: plain, ids: all.ids.slice(-4) });
    expect(await app.run(`${command} -x`)).toMatchObject({ passed: false, problem: undefined, ids: all.ids });
  });

  test('a file that does not load is one failure, and the other wanted files still run', async () => {
    const app = await python({ ...UNITTEST_FILES, 'tests/test_broken.py': 'import absent\n' });
    const broken = 'tests/test_broken.py | (file) | load';
    expect(await app.compare('pytest')).toMatchObject({ lines: [broken], problem: expect.stringContaining('stopped') });
    const only = ['tests/test_broken.py', 'tests/test_good.py'];
    expect(await app.run('pytest', { only })).toMatchObject({
      passed: false,
      problem: undefined,
      lines: [broken, good],
    });
  });

  test('tests see no hook, and a pytest that a test starts is not recorded', async () => {
    const app = await python({
      'conftest.py': 'pytest_plugins = ["pytester"]\n',
      'test_outer.py': `import os
def test_starts(pytester):
    assert "vibe-test-hooks" not in repr(os.environ)
    pytester.makepyfile("def test_inner(): assert False")
    pytester.runpytest_inprocess().assert_outcomes(failed=1)
    pytester.runpytest_subprocess().assert_outcomes(failed=1)
`,
    });
    const expected = { passed: true, problem: undefined, lines: ['test_outer.py | test_starts | passed'] };
    expect(await app.run('pytest -W error')).toMatchObject(expected);
    expect(await app.run('pytest -n 2', { only: ['test_outer.py'] })).toMatchObject(expected);
  });

  test('says which test passed on a second try, and that coverage failed the run', async () => {
    const app = await python({
      'test_flaky.py':
        'tries = []\ndef test_flaky():\n    tries.append(1)\n    assert len(tries) > 1\ndef unused():\n    pass\n',
    });
    expect(await app.compare('pytest --reruns 1 --cov=. --cov-fail-under=100')).toMatchObject({
      lines: ['test_flaky.py | test_flaky | passed when retried'],
      problem: expect.stringContaining(BELOW_COVERAGE_THRESHOLD),
    });
    expect(await app.run(`${NO_COVERAGE_THRESHOLD}=1 pytest --reruns 1 --cov=. --cov-fail-under=100`)).toMatchObject({
      passed: true,
      problem: undefined,
    });
  });

  test('is found behind a launcher that clears the variables, as tox does', async () => {
    const app = await python({
      ...UNITTEST_FILES,
      'tox.ini': `[tox]\nskipsdist = true\n[testenv]\nallowlist_externals = *\ncommands = /vibe/home/venv/bin/pytest tests/test_good.py\n`,
    });
    expect(await app.compare('python -m tox -e py')).toMatchObject({ passed: true, problem: undefined, lines: [good] });
  });
});

test.each(['', ' --parallel 2'])('Django: manage.py test%s', async (flags) => {
  const app = await python({
    ...Object.fromEntries(
      Object.entries(UNITTEST_FILES).map(([path, text]) => [
        path,
        text.replace('(unittest.TestCase)', '(TestCase)').replace('\n', '\nfrom django.test import TestCase\n'),
      ]),
    ),
    'settings.py':
      'SECRET_KEY = "x"\nDATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}\n',
    'manage.py':
      'from django.core.management import execute_from_command_line\nif __name__ == "__main__": execute_from_command_line()\n',
  });
  const command = `python manage.py test --settings settings${flags}`;
  const lines = ['tests/test_good.py | Good.test_passes | passed', ...mixedLines('.')];
  expect(await app.compare(command)).toMatchObject({ runners: ['unittest'], problem: undefined, lines });
  expect(await app.run(command, { only: ['tests/test_mixed.py'] })).toMatchObject({
    problem: undefined,
    lines: mixedLines('.'),
  });
});
