import { describe, expect, test } from '@jest/globals';
import { configText } from '../../src/cli/init/config.ts';
import { parseConfigFile } from '../../src/core/settings/config-file.ts';
import { resolveSettings } from '../../src/core/settings/layers.ts';
import { linesOf } from '../../src/environment/describe.ts';
import { likelyCause } from '../../src/environment/diagnosis.ts';
import { valuesOf } from '../../src/environment/facts.ts';
import { planEnvironment } from '../../src/environment/plan.ts';
import { provision } from '../../src/environment/provision.ts';
import { permitImage } from '../../src/service/operator-limits.ts';
import { APP, commitOf, planFor } from './repository.ts';

const CI = '.github/workflows/ci.yml';
const workflow = (job: string) => ({ [CI]: `on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n${job}` });
const steps = (...scripts: string[]) =>
  workflow(`    steps:\n${scripts.map((run) => `      - run: ${run}\n`).join('')}`);
const SHOP = {
  'package.json': APP,
  'package-lock.json': '{}',
  ...workflow(`    services:
      db:
        image: postgres:16
        env: { POSTGRES_PASSWORD: "a, b" }
        ports: ['15432:5432']
        options: --privileged --health-cmd pg_isready
    env:
      DATABASE_URL: postgres://localhost:15432/shop
      LD_PRELOAD: /workspace/a.so
    steps:
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - run: sudo apt-get install -y libvips-dev
      - run: npm ci
      - run: npm run build
      - run: npm run test:ci
`),
};

describe('a workflow', () => {
  test.each([
    ['scripts/test', 'if [ -z $GITHUB_ACTIONS ]; then lint; fi', 'true'],
    ['bash ./scripts/test', 'test -n "${GITHUB_ACTIONS:-}"', 'true'],
    ['bash -e scripts/test', 'echo $GITHUB_ACTIONS', 'true'],
    ['timeout 60 scripts/test', 'echo $GITHUB_ACTIONS', 'true'],
    ['scripts/test', 'node --test', undefined],
    ['scripts/test', '[ -z "$GITHUB_ACTIONS" ] || echo done >> "$GITHUB_STEP_SUMMARY"', undefined],
    ['npm test', 'echo $GITHUB_ACTIONS', undefined],
  ])('that runs %s, where scripts/test holds %s, gets GITHUB_ACTIONS=%s', async (run, script, value) => {
    const plan = await planFor({ 'package.json': APP, 'scripts/test': script, ...steps('npm install', run) });
    expect([plan.verify, plan.env.GITHUB_ACTIONS]).toEqual([[run], value]);
  });

  test.each([
    [['npm test'], false],
    [['npx --yes mocha'], true],
    [['npm test', 'npx --yes mocha'], true],
  ])('that runs %j has checksReduced %s', async (runs, checksReduced) => {
    const plan = await planFor({ 'package.json': APP, ...steps('npm install', ...runs) });
    expect(plan).toMatchObject({ verify: ['npm test'], checksReduced });
    expect(plan.notes.join().includes('This step downloads what it needs')).toBe(checksReduced);
  });

  test('cites the step of a check that ends with another', async () => {
    const plan = await planFor({ 'package.json': APP });
    const verify = ['npm test', 'cd web\nnpm test'];
    const facts = verify.map((value, index) => ({ value, source: { file: CI, line: index + 1 } }));
    const lines = linesOf({ ...plan, verify, steps: { ...plan.steps, verify: facts } });
    expect(lines.slice(-2).map(({ source }) => source)).toEqual([`${CI}:1`, `${CI}:2`]);
  });

  test('does not list a build step that a run has dropped', async () => {
    const subjects = linesOf({ ...(await planFor(SHOP)), prepare: [] }).map(({ subject }) => subject);
    expect(subjects.slice(-2)).toEqual(['Setup', 'Verify']);
  });

  test('gives every fact, with its line', async () => {
    const plan = await planFor(SHOP);
    expect(linesOf(plan).map(({ subject, text, source }) => `${subject} ${text} @ ${source}`)).toEqual([
      'Project Node 22 (npm) @ package.json:1',
      expect.stringMatching(/^Image docker.io\/library\/node:22 @ .*ci.yml:1[56]$/),
      `Package libvips-dev @ ${CI}:17`,
      expect.stringMatching(/^Service db: postgres:16, port 15432:5432 @ .*ci.yml:[67]$/),
      `Variable DATABASE_URL=postgres://localhost:15432/shop @ ${CI}:12`,
      `Setup npm ci @ ${CI}:18`,
      `Prepare npm run build @ ${CI}:19`,
      `Verify npm run test:ci @ ${CI}:20`,
    ]);
    expect(JSON.stringify([plan.services, plan.env])).not.toMatch(/privileged|LD_PRELOAD/);
    expect(plan.passedOver.join()).toContain('LD_PRELOAD');
    expect(plan.inputs).toContain('package-lock.json');
  });

  test('yields to each setting', async () => {
    const none = { services: 'none', 'system-packages': 'none', 'test-env': 'none', prepare: 'none' };
    expect(await planFor(SHOP, none)).toMatchObject({ services: [], systemPackages: [], testEnv: [], prepare: [] });
    const more = await planFor(SHOP, {
      services: 'redis:7, postgres:17',
      'system-packages': 'auto jq',
      'test-env': 'auto, DATABASE_URL=x, LIST=a,b',
    });
    expect(valuesOf(more.services)).toEqual([
      { name: 'redis', image: 'redis:7', env: {}, ports: [] },
      { name: 'postgres', image: 'postgres:17', env: { POSTGRES_HOST_AUTH_METHOD: 'trust' }, ports: [] },
    ]);
    expect(valuesOf(more.systemPackages)).toEqual(['jq', 'libvips-dev']);
    expect(more.env).toMatchObject({ DATABASE_URL: 'x', LIST: 'a,b' });
  });

  test('whose tests download things yields to the manifests', async () => {
    const plan = await planFor({ 'setup.py': '', 'tests/test_a.py': '', ...steps('pip install tox', 'tox -e py') });
    expect(plan).toMatchObject({ verify: ['python3 -m pytest'], setup: expect.not.stringContaining('tox') });
    expect(plan.notes).toEqual([expect.stringContaining('ci.yml:7: This step downloads')]);
  });

  test('that tests one project leaves the other to its manifest', async () => {
    const files = { 'requirements.txt': 'a', 'tests/test_a.py': '', 'web/package.json': APP };
    const plan = await planFor({ ...files, ...steps('pip install -r requirements.txt', 'pytest -q') });
    expect(plan.verify).toEqual(['pytest -q', 'cd web && npm test']);
    expect(plan.setup).toMatch(/cd web\nnpm install[^]*\npip install -r requirements.txt\n/);
  });

  test.each(['make install', 'npm ci --prefix other', 'pip install -r other.txt'])(
    'that installs with `%s` may read any file',
    async (install) => {
      const plan = await planFor({ 'package.json': APP, ...steps(install, 'npm test') });
      expect([plan.setup?.includes(install), plan.inputs]).toEqual([true, undefined]);
    },
  );

  test('with a test step that needs a secret says so to the reviewer', async () => {
    const { notes } = await planFor({
      'package.json': APP,
      ...steps('npm test', 'npm run test:api ${{ secrets.KEY }}'),
    });
    expect(notes).toEqual([expect.stringContaining('Passed over `npm run test:api')]);
  });

  test('is written out by init as settings that give the same plan', async () => {
    const plan = await planFor(SHOP);
    const edited =
      configText(plan, {})
        .split('\n\n')[1]
        ?.replace(/^# Detected.*\n/, '')
        .replace(/^# /gm, '') ?? '';
    const { settings } = parseConfigFile(edited, { name: '.vibe/config.toml', trusted: false });
    const again = await planEnvironment(commitOf({ 'package.json': APP }), resolveSettings(settings));
    const facts = (each: typeof plan) => [
      each.image,
      each.setup,
      each.prepare,
      each.verify,
      ...[each.services, each.systemPackages, each.testEnv].map((list) => valuesOf<unknown>(list)),
    ];
    expect(facts(again)).toEqual(facts(plan));
  });
});

test.each([
  [{ 'test-env': 'PATH=/tmp' }, 'test-env cannot set PATH'],
  [{ 'test-env': 'HOME' }, 'nothing is taken from the host'],
  [{ 'system-packages': '-o=APT::x' }, 'Debian package names'],
  [{ services: 'oci-archive:/etc/a' }, 'not a valid image name'],
  [
    {
      services: [
        { image: 'a', ports: [80] },
        { image: 'b', ports: ['80:81'] },
      ],
    },
    'it and a both use port 80',
  ],
])('the settings %j are refused', async (settings, message) => {
  await expect(async () => planFor({}, settings)).rejects.toThrow(message);
});

describe('what cannot be had', () => {
  const MIXED = { 'requirements.txt': 'a', 'a.py': '', 'tests/test_a.py': '', 'web/package.json': APP };
  function provide(files, { lacking = [], images, ...settings } = {}) {
    const runner = {
      supportsServices: true,
      open: () => Promise.reject(new Error('Not used.')),
      prepare: async (image) =>
        lacking.some((part) => image.includes(part)) ? Promise.reject(new Error('No such image.')) : undefined,
      extendImage: async ({ systemPackages }) => ({
        image: 'derived',
        env: {},
        path: [],
        missing: systemPackages.filter((name) => lacking.includes(name)).map((name) => ({ name, reason: 'unknown' })),
      }),
    };
    return provision(commitOf(files), {
      runner,
      settings: resolveSettings(settings),
      signal: new AbortController().signal,
      permitImage: (image) => permitImage(image, { images, layers: [] }),
    });
  }

  test("the workflow's version and its package are dropped with notes", async () => {
    const plan = await provide(SHOP, { lacking: ['node:22', 'libvips-dev'] });
    expect([plan.detected, plan.systemPackages]).toEqual([['Node 24 (npm)'], []]);
    expect(plan.notes).toEqual([expect.stringContaining('node:22'), expect.stringContaining('libvips-dev')]);
  });

  test.each([{ lacking: ['node'] }, { extendImage: false }])(
    'with %j, the second project is skipped',
    async (options) => {
      const plan = await provide(MIXED, options);
      expect(plan).toMatchObject({ image: 'docker.io/library/python:3.13', verify: ['python3 -m pytest'] });
      expect(plan.notes.join()).toContain('skips Node 24 (npm) in web/');
    },
  );

  test('what a setting names stops the run, and so does having no image at all', async () => {
    await expect(provide(SHOP, { lacking: ['jq'], systemPackages: ['jq'] })).rejects.toThrow('jq could not be added');
    await expect(provide(SHOP, { extendImage: false, systemPackages: ['jq'] })).rejects.toThrow('extend-image');
    await expect(provide(SHOP, { lacking: ['node'] })).rejects.toThrow('No such image');
  });

  test("every image passes the operator's list", async () => {
    const files = {
      ...SHOP,
      [CI]: SHOP[CI].replace(
        '    services:',
        '    container: payroll\n    services:\n      own: { image: acme/secret }',
      ),
    };
    const plan = await provide(files, { systemPackages: ['none'] });
    expect([plan.image, ...valuesOf(plan.services).map(({ image }) => image)]).toEqual([
      'docker.io/library/node:22',
      'docker.io/library/postgres:16',
    ]);
    expect((await provide(SHOP, { images: ['docker.io/library/node:*'] })).services).toEqual([]);
    const services = [{ image: 'acme/secret', env: [], ports: [] }];
    await expect(provide(SHOP, { services })).rejects.toThrow('acme/secret is not permitted');
  });
});

test.each([
  ['Error: connect ECONNREFUSED 127.0.0.1:5432', /PostgreSQL.*`services`/],
  [
    'redis.exceptions.ConnectionError: Error 111 connecting to localhost:6379. Connection refused.',
    /Redis.*`services`/,
  ],
  ['bash: line 2: protoc: command not found', /protoc.*`system-packages`/],
  ['a.c:1:10: fatal error: vips/vips.h: No such file or directory', /vips\/vips.h.*`system-packages`/],
  ["Error: Cannot find module '../dist/index.js'", /`prepare`/],
  ["ModuleNotFoundError: No module named 'trio'", /trio.*`setup`/],
  ["KeyError: 'SECRET_KEY'", /SECRET_KEY.*`test-env`/],
  ['getaddrinfo EAI_AGAIN example.invalid', /network.*`setup`/],
  ['AssertionError: 5432 !== 5433', /^$/],
  ['test_env.py::test_variable PASSED', /^$/],
])('the likely cause of "%s"', (tail, cause) => {
  expect(likelyCause({ tail, exitCode: 1 })?.text ?? '').toMatch(cause);
});

test("a job's container keeps its own toolchain, and gains one that the job installs", async () => {
  const job = `    container: acme/ci
    steps:
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - run: pytest
`;
  const { image, toolchains } = await planFor({ 'requirements.txt': '', 'test_a.py': '', ...workflow(job) });
  expect([image, valuesOf(toolchains).map((each) => each.image)]).toEqual(['acme/ci', ['docker.io/library/node:22']]);
});

test.each(['\r\n', '\r'])('files whose lines end in %j give the same plan', async (ending) => {
  const files = {
    ...steps('tox'),
    'pyproject.toml': '[project]\nname = "a"\n',
    'tox.ini': '[testenv]\ndeps =\n  pytest\n  mock\ncommands = pytest -x \\\n  tests\n',
    '.tool-versions': 'nodejs 20\npython 3.11\n',
    'tests/test_a.py': '',
  };
  const saved = Object.entries(files).map(([path, text]) => [path, text.replaceAll('\n', ending)] as const);
  const plan = await planFor(Object.fromEntries(saved));
  expect(plan.image).toBe('docker.io/library/python:3.11');
  expect(plan).toEqual(await planFor(files));
});

test('a workflow that cannot be read is a note for the reviewer, and the manifests stand', async () => {
  const plan = await planFor({ 'go.mod': 'module m\n', '.github/workflows/ci.yml': 'jobs:\n\ttest: [' });
  expect(plan.verify).toEqual(['go test ./...']);
  expect(plan.notes).toEqual([expect.stringMatching(/^\.github\/workflows\/ci\.yml:1: Not read: .*malformed/)]);
});
