import { expect, test } from '@jest/globals';
import { wouldDownload } from '../../../src/environment/stated/downloads.ts';
import { scripts, statedBy, values } from './stated.ts';

test('sorts commands, and keeps their folders and variables', async () => {
  const stated = await statedBy(
    [
      'sudo apt-get update && sudo apt-get install -y libpq-dev jq=1.6',
      'npm ci && npm run lint\n(cd ../api && npm run build)\nexport A=1\nnpm test | tee log',
      { run: 'npm run build', 'working-directory': 'site' },
    ],
    { defaults: { run: { 'working-directory': './web' } } },
  );
  expect(values(stated.systemPackages)).toEqual(['libpq-dev', 'jq']);
  expect([stated.setup, stated.prepare, stated.verify].map(scripts)).toEqual([
    ['web: npm ci'],
    ['api: npm run build'],
    ['web: export A=1\nnpm test'],
  ]);
  expect(stated.notes).toEqual([expect.stringContaining('npm run lint'), expect.stringContaining('after the tests')]);
});

test.each([
  ['pip install --user ".[test]"', 'pip install -e ".[test]"'],
  ['pip install -e .', 'pip install -e .'],
  ['npm install', 'npm install --no-package-lock'],
  ['sudo npm i -g mocha', 'npm i --prefix "$HOME/.local" -g mocha'],
  ['if [ -f a.txt ]; then pip install -r a.txt; else pip install b; fi', 'pip install b'],
  ['uv run --python 3.12 --group test pytest', 'uv sync --inexact --group test'],
  ['go test ./...', 'go mod download'],
  ['yarn', 'yarn'],
])('%s is set up by %s', async (command, setup) => {
  expect(scripts((await statedBy([command, 'pytest'])).setup).at(-1)).toBe(setup);
});

test.each([
  'npm run test:types',
  'go test -bench=. ./...',
  'tox -e docs',
  'pytest --version',
  'cd /opt && pytest',
  'pytest "',
  'mvn package -DskipTests',
])('%s is no check', async (command) => expect((await statedBy([command])).verify).toEqual([]));

test.each([
  ['pytest || true', 'pytest'],
  ['python -W error -m coverage run -m pytest', 'python -W error -m coverage run -m pytest'],
  ['pytest t/{a,b}', "bash -ec 'pytest t/{a,b}'"],
  ['npm run ci', 'npm run ci'],
])('%s is checked as %s', async (command, check) => {
  const { verify } = await statedBy([command], {}, { 'package.json': '{"scripts":{"ci":"c8 mocha"}}' });
  expect(scripts(verify)).toEqual([check]);
});

test('an installation is a build step only where it goes into the checkout', async () => {
  const inside = 'cmake --install build --prefix stage';
  const { prepare } = await statedBy(['cmake --install build', 'cmake --install build --prefix /opt', inside, 'ctest']);
  expect(scripts(prepare)).toEqual([inside]);
});

test('keeps a here-document with its command', async () => {
  const { prepare } = await statedBy(['psql <<SQL\ncreate database a;\nSQL', 'pytest']);
  expect(scripts(prepare)).toEqual(['psql <<SQL\ncreate database a;\nSQL']);
});

test('reads toolchains and package managers from actions', async () => {
  const stated = await statedBy(
    [
      { uses: 'pnpm/action-setup@v4', with: { version: 9 } },
      { uses: 'actions/setup-node@v4', with: { 'node-version-file': '.nvmrc' } },
      { uses: 'dtolnay/rust-toolchain@1.80', with: { components: 'clippy, rustfmt' } },
      { uses: 'ruby/setup-ruby@v1', with: { 'ruby-version': '3.3', 'bundler-cache': true } },
      'pnpm test',
    ],
    {},
    { '.nvmrc': '\uFEFF22\r\n' },
  );
  expect(values(stated.tools)).toEqual([
    { name: 'node', version: '22' },
    { name: 'rust', version: '1.80', components: ['clippy', 'rustfmt'] },
    { name: 'ruby', version: '3.3' },
  ]);
  expect(scripts(stated.setup)).toEqual(['npm install --global --prefix "$HOME/.local" pnpm@9', 'bundle install']);
});

test.each([
  ['uv run tox -e py', true],
  ['uv run --with x pytest', true],
  ['npx ava', true],
  ['go run example.test/x@v1', true],
  ['./mvnw -B verify', true],
  ['cargo nextest run', true],
  ['npx --yes jest', false],
  ['uv run pytest', false],
  ['mvn -B test', false],
])('whether %s would download', (script, expected) => expect(wouldDownload(script, ['jest'])).toBe(expected));

test('leaves out a package from a source that the image lacks', async () => {
  const source = 'echo "deb https://example.test/gadget/ /" | sudo tee /etc/apt/sources.list.d/a.list';
  const { systemPackages } = await statedBy([source, 'sudo apt-get install zsh gadget=1.0', 'pytest']);
  expect(values(systemPackages)).toEqual(['zsh']);
});
