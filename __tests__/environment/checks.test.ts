import { expect, test } from '@jest/globals';
import { splitChecks } from '../../src/environment/split-checks.ts';

test.each([
  ['npm run lint', 'npm test'],
  ['CI=1 pytest -k "not slow" 2>&1', "grep -q 'a; b' out.txt || make check"],
  ['git diff --check $VIBE_BASE_SHA', './gradlew build && ./gradlew check'],
])('splits %j from %j', (first, second) => {
  expect(splitChecks(`# checks\n${first}\n\n  ${second}\n`)).toEqual([first, second]);
});

test.each([
  'cd web\nnpm test',
  'make && cd web\nnpm test',
  '"cd" web\nnpm test',
  '. .venv/bin/activate\npytest',
  'export A=1\nnpm test',
  'A=1\necho $A',
  'set -o pipefail\nnpm test | tail',
  'npm test \\\n  --silent',
  'npm run lint &&\nnpm test',
  'npm test |\ntail',
  'npm start &\nnpm test',
  'npm test || true\ntest $? = 0',
  'if test -f a\nthen make\nfi',
  'python3 <<END\nimport a\nEND',
  'echo "one\ntwo"',
  "echo 'one\n# two\n'",
  'npm test; cd web\nnpm test',
])('keeps %j whole', (script) => {
  expect(splitChecks(script)).toEqual([script]);
});
