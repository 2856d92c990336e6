import { expect, test } from '@jest/globals';
import { testImage as image } from '../support/machine.ts';
import { mixedLines, UNITTEST_FILES } from './results-python.ts';
import { project } from './results-rig.ts';

const good = 'tests/test_good.py | Good.test_passes | passed';
const timeless = (text: string) => text.replace(/in [\d.]+s/, '').trim();

test('gives each result and the same output, with the same ids when only one file runs', async () => {
  const app = await project({ ...UNITTEST_FILES, 'tests/test_broken.py': 'import absent\n' }, { image });
  const all = await app.compare('PYTHONPATH=src python3 -m unittest');
  const lines = ['tests/test_broken.py | (file) | load', good, ...mixedLines('.')];
  expect(all).toMatchObject({ passed: false, runners: ['unittest'], problem: undefined, lines });
  expect(all.messageOf('Mixed.test_asserts')).toBe('AssertionError: 41 != 42');
  expect(timeless(all.tail)).toBe(timeless(all.plainOutput));
  const one = await app.run('python3 -m unittest --failfast', { only: ['tests/test_mixed.py'] });
  expect(one).toMatchObject({ problem: undefined, lines: mixedLines('.'), ids: all.ids.slice(2) });
  expect(await app.run('python3 -m unittest --failfast')).toMatchObject({ problem: undefined, lines: all.lines });
});

test("tests see no hook, the repository's sitecustomize runs, and a runner that a test starts is not recorded", async () => {
  const files = {
    ...UNITTEST_FILES,
    'src/sitecustomize.py': 'OWN = True\n',
    'outer.py': `import os, subprocess, sys, unittest
class Outer(unittest.TestCase):
    def test_starts(self):
        self.assertNotRegex(repr([os.environ, sys.path]), "(?i)vibe.test.hooks")
        self.assertEqual(os.environ["PYTHONPATH"], "src")
        self.assertTrue(sys.modules["sitecustomize"].OWN)
        self.assertEqual(subprocess.call(["python3", "-m", "unittest"]), 1)
        unittest.TestSuite([Outer("fail")]).run(unittest.TestResult())
unittest.main()
`,
  };
  const app = await project(files, { image, env: { PYTHONPATH: 'src' } });
  expect(await app.run('python3 outer.py')).toMatchObject({
    passed: true,
    problem: undefined,
    lines: ['outer.py | Outer.test_starts | passed'],
  });
});

test('a class that cannot be set up is a failure, and an early exit is a problem', async () => {
  const head = 'import os, unittest\nclass A(unittest.TestCase):\n';
  const files = {
    'test_setup.py': `${head}    @classmethod\n    def setUpClass(cls): raise OSError()\n    def test_a(self): pass\n`,
    'test_exit.py': `${head}    def test_a(self): os._exit(0)\n`,
  };
  const app = await project(files, { image });
  expect(await app.run('python3 -m unittest test_setup')).toMatchObject({
    problem: undefined,
    lines: ['test_setup.py | A.test_a | error'],
  });
  expect(await app.run('python3 -m unittest test_exit')).toMatchObject({
    passed: true,
    problem: expect.stringContaining('no end'),
  });
});

test('a skipped test is recorded in a class that has a method called test_case', async () => {
  const text = "import unittest\nclass A(unittest.TestCase):\n    def test_case(self): self.skipTest('later')\n";
  const app = await project({ 'test_a.py': text }, { image });
  expect(await app.run('python3 -m unittest')).toMatchObject({
    problem: undefined,
    lines: ['test_a.py | A.test_case | skipped'],
  });
});
