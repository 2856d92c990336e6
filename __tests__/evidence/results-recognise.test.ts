import { expect, test } from '@jest/globals';
import { runnerOf } from '../../src/evidence/results/recognise.ts';
import { splitIntoSteps } from '../../src/evidence/steps.ts';

test.each([
  ['node --import tsx --test test/a.ts', 'node:test'],
  ['CI=1 cross-env TZ=UTC npx jest@29 --ci', 'jest'],
  ['node --experimental-vm-modules node_modules/jest/bin/jest.js', 'jest'],
  ['pnpm -C web exec vitest run', 'vitest'],
  ['nyc --reporter lcov mocha', 'mocha'],
  ['uv run --group dev python -W error -m pytest', 'pytest'],
  ['python3.12 -m coverage run --source app -m unittest discover', 'unittest'],
  ['python manage.py test', 'unittest'],
  ['go -C api test -race ./...', 'go test'],
  ['cargo +nightly test --workspace', 'cargo test'],
  ['sh ./mvnw -pl core clean test', 'maven'],
  ['./gradlew --offline :core:test --tests A', 'gradle'],
  ['ctest --test-dir build', 'ctest'],
  ['php -d memory_limit=1G vendor/bin/phpunit --log-junit out.xml', 'junit'],
  ['bundle exec rspec --format RspecJunitFormatter', 'junit'],
  ['cargo nextest run', 'junit'],
])('%s is %s and nothing else', (command, runner) => {
  expect(runnerOf(command.split(' '))).toBe(runner);
});

test.each([
  'node test.js',
  'node script.js --test',
  'c8 --check-coverage mocha',
  'vitest --typecheck',
  'pytest --cov-fail-under=90',
  'python -c pytest',
  'python manage.py check',
  'npm run jest',
  'go vet ./...',
  'cargo test --no-run',
  'mvn verify',
  'gradle check',
  'make test',
  'tox',
  'rspec --fail-fast',
  'dotnet build',
  'bundle exec rake',
  'A=1',
])('%s can fail for another reason than a test', (command) => {
  expect(runnerOf(command.split(' '))).toBeUndefined();
});

test.each([
  ['mvn --offline package', { 'mvn --offline package': true, 'mvn --offline package -DskipTests': false }],
  ['mvn package -DskipTests', { 'mvn package -DskipTests': false }],
  ['mvn package checkstyle:check', { 'mvn package checkstyle:check': false }],
  ['mvn -pl package test', { 'mvn -pl package test': true }],
])('%s is split into its tests and the rest', async (command, parts) => {
  const { steps } = await splitIntoSteps(command, { read: async () => undefined });
  expect(steps.map(({ script, isRunner }) => [script, isRunner])).toEqual(Object.entries(parts));
});
