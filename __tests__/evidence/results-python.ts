/** Tests that both unittest and pytest can run. */
export const UNITTEST_FILES = {
  'tests/__init__.py': '',
  'tests/test_good.py': 'import unittest\nclass Good(unittest.TestCase):\n    def test_passes(self): pass\n',
  'tests/test_mixed.py': `import unittest
class Mixed(unittest.TestCase):
    def test_asserts(self): self.assertEqual(41, 42)
    def test_raises(self): raise KeyError("no such thing")
    @unittest.skip("later")
    def test_skipped(self): pass
    @unittest.expectedFailure
    def test_expected(self): self.fail()
    def test_subtests(self):
        for n in range(3):
            with self.subTest(n=n): self.assertNotEqual(n, 1)
`,
};

export const mixedLines = (separator: string) =>
  ['asserts | assertion', 'expected | skipped', 'raises | error', 'skipped | skipped', 'subtests | assertion'].map(
    (rest) => `tests/test_mixed.py | Mixed${separator}test_${rest}`,
  );
