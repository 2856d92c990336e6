import { describe, expect, test } from '@jest/globals';
import { readStatedEnvironment } from '../../../src/environment/stated/read.ts';
import { CI, scripts, statedBy, statedIn, values, workflow } from './stated.ts';

const SAVED = `on: [pull_request]
env: &shared
  MODE: test
jobs:
  unit:
    runs-on: ubuntu-latest
    env: *shared
    steps:
      - uses: actions/setup-python@v5
        with:
          python-version: 3.10
      - run: |
          pip install\t-r requirements.txt
          pytest
`;

describe('files as people save them', () => {
  test.each([
    ['plain', SAVED],
    ['BOM and CRLF', `\uFEFF${SAVED.replaceAll('\n', '\r\n')}`],
  ])('%s', async (_, text) => {
    const stated = await statedIn({ '.gitea/workflows/ci.yaml': text });
    expect(values(stated.tools)).toEqual([{ name: 'python', version: '3.10' }]);
    expect(values(stated.env)).toEqual([['MODE', 'test']]);
    expect(stated.verify).toEqual([
      { value: { script: 'pytest', folder: '' }, source: { file: '.gitea/workflows/ci.yaml', line: 14 } },
    ]);
  });

  const bomb = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join()}]`);
  const axes = Object.fromEntries('abcdefghijkl'.split('').map((key) => [key, [1, 2, 3, 4]]));
  test.each([
    ['tabs for indentation', SAVED.replace('  unit', '\tunit'), 'malformed'],
    ['a huge file', `${SAVED}#${'x'.repeat(300_000)}`, 'too large'],
    ['an alias bomb', `${SAVED}a0: &a0 x\n${bomb.join('\n')}`, 'expands too far'],
    ['an alias inside itself', `${SAVED}a: &a [*a]`, 'expands too far'],
    ['deep nesting', `a: ${'['.repeat(20_000)}`, 'Not read'],
    ['a huge matrix', workflow({ strategy: { matrix: axes }, steps: [{ run: 'pytest' }] }), 'matrix is too large'],
    ['a command from another job', workflow({ steps: [{ run: 'pytest ${{ needs.a.outputs.b }}' }] }), 'No workflow'],
    ['a workflow that calls itself', workflow({ uses: `./${CI}` }), 'No workflow'],
    ['an empty file', '', 'No workflow'],
  ])('%s gives a note and no facts', async (_, text, note) => {
    const { notes, unread: _unread, ...facts } = await statedIn({ [CI]: text });
    expect(notes.join()).toContain(note);
    expect(Object.values(facts).flat()).toEqual([]);
  });

  test('reads a bounded number of files, none where there is no source, and survives a failed read', async () => {
    let reads = 0;
    const read = () => Promise.reject(new Error(`read ${++reads} failed`));
    await readStatedEnvironment({ paths: ['package.json'], executables: [], read });
    expect(reads).toBe(0);
    const paths = Array.from({ length: 500 }, (_, n) => `.github/workflows/w${n}.yml`);
    expect((await readStatedEnvironment({ paths, executables: [], read })).verify).toEqual([]);
    expect(reads).toBe(20);
  });
});

describe('the job and its cell', () => {
  test('prefers unit tests on Linux for pushes', async () => {
    const job = (run: string, os = 'ubuntu-latest') => ({ 'runs-on': os, steps: [{ run }] });
    const jobs = { e2e: job('pytest a'), tests: job('pytest b', 'windows-latest'), check: job('pytest c') };
    const stated = await statedIn({
      [CI]: JSON.stringify({ on: 'push', jobs }),
      '.github/workflows/test.yml': JSON.stringify({ on: { push: { tags: ['v*'] } }, jobs: { test: job('pytest d') } }),
    });
    expect([stated.job?.value, scripts(stated.verify)]).toEqual(['check', ['pytest c']]);
  });

  test.each([
    [{ python: ['3.9', '3.12', '3.13t', 'pypy3.11', '3.15-dev'] }, '3.12'],
    [{ python: ['3.11', '3.12'], db: ['mysql', 'sqlite'], exclude: [{ python: '3.12', db: 'sqlite' }] }, '3.11 sqlite'],
    [{ python: ['3.11', '3.12'], include: [{ python: '3.12', experimental: true }, { db: 'file' }] }, '3.11 file'],
    [{ include: [{ python: '3.13', os: 'macos-14' }, { python: '3.10' }] }, '3.10'],
  ])('chooses a plain cell of %j', async (matrix, cell) => {
    const job = { strategy: { matrix }, 'runs-on': "${{ matrix.os || 'ubuntu-latest' }}" };
    const { verify } = await statedBy(['pytest ${{ matrix.python }} ${{ matrix.db }}'], job);
    expect(scripts(verify)).toEqual([`pytest ${cell}`]);
  });

  test('follows reusable workflows and composite actions with their inputs', async () => {
    const steps = [{ uses: './.github/actions/node', with: { version: '${{ inputs.node }}' } }, { run: 'npm test' }];
    const inner = [
      { uses: 'actions/setup-node@v4', with: { 'node-version': '${{ inputs.version }}' } },
      { run: 'npm ${{ inputs.verb }}', shell: 'bash' },
    ];
    const stated = await statedIn({
      [CI]: workflow({ uses: './.github/workflows/called.yml', with: { node: 22 } }),
      '.github/workflows/called.yml': JSON.stringify({ on: { workflow_call: {} }, jobs: { run: { steps } } }),
      '.github/actions/node/action.yml': JSON.stringify({
        inputs: { verb: { default: 'ci' } },
        runs: { steps: inner },
      }),
    });
    expect([values(stated.tools), scripts(stated.setup)]).toEqual([[{ name: 'node', version: '22' }], ['npm ci']]);
  });

  test('builds what the job downloads from an earlier one', async () => {
    const build = { steps: [{ run: 'npm run build' }, { uses: 'actions/upload-artifact@v4' }] };
    const unit = { needs: 'build', steps: [{ uses: 'actions/download-artifact@v4' }, { run: 'npm test' }] };
    const { prepare } = await statedIn({ [CI]: JSON.stringify({ on: 'push', jobs: { build, unit } }) });
    expect(scripts(prepare)).toEqual(['npm run build']);
  });

  test('works out conditions', async () => {
    const conditions = [
      "runner.os == 'Windows'",
      "steps.c.outputs.cache-hit != 'true'",
      'failure()',
      "github.ref == 'x' && env.A == 'b'",
      "${{ env.A == 'a' }}",
    ];
    const { verify } = await statedBy(
      conditions.map((condition, n) => ({ if: condition, run: `pytest ${n}` })),
      { env: { A: 'a' } },
    );
    expect(scripts(verify)).toEqual(['pytest 1', 'pytest 4']);
  });

  test('drops and names variables that cannot be known', async () => {
    const grown = Array.from({ length: 20 }).reduce<string>((inner) => `format('{0}{0}{0}{0}', ${inner})`, "'x'");
    const env = {
      ROOT: '${{ github.workspace }}/a',
      TOKEN: '${{ secrets.T }}',
      KEY: "${{ secrets.K || 'dummy' }}",
      BIG: `\${{ ${grown} }}`,
    };
    const stated = await statedBy(
      [
        'echo "A=$ROOT/b" >> "$GITHUB_ENV"\necho "NOW=$(date)" >> $GITHUB_ENV',
        { run: 'npm ci', env: { B: 'b c' } },
        { run: 'npm test', env: { C: 1, COPY: '${{ env.TOKEN }}' } },
      ],
      { env },
    );
    expect(Object.fromEntries(values(stated.env))).toEqual({
      ROOT: '/workspace/a',
      KEY: 'dummy',
      A: '/workspace/a/b',
      C: '1',
    });
    expect(scripts(stated.setup)).toEqual(["export B='b c'\nnpm ci"]);
    expect(stated.notes.map((note) => /Dropped (\w+)/.exec(note)?.[1])).toEqual(['TOKEN', 'BIG', 'NOW', 'COPY']);
  });
});
