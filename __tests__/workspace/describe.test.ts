import { expect, test } from '@jest/globals';
import { writeFiles } from '../support/repository.ts';
import { openTask, repositoryWith, sh } from './rig.ts';

test('files that configure tools are committed and flagged, and others are not flagged', async () => {
  const manifest = (more: object) => JSON.stringify({ version: '1', scripts: { test: 'jest', lint: 'x' }, ...more });
  const repo = repositoryWith(
    {
      'package.json': manifest({}),
      'quiet/package.json': manifest({}),
      'pyproject.toml': '[project]\nname = "a"\n',
      'old.sh': '',
    },
    'chmod +x old.sh; ln -s a old-link',
  );
  const { root, finish } = await openTask(repo);
  const byName = {
    'web/pnpm-lock.yaml': 'lockfile',
    'Cargo.lock': 'lockfile',
    '.npmrc': 'package manager settings',
    '.gitattributes': 'git settings',
    '.husky/pre\ncommit': 'git hook manager',
    '.vscode/tasks.json': 'editor or shell tasks',
    'api.Dockerfile': 'container build',
    'docs/AGENTS.md': 'agent instructions',
    'web/.github/instructions/ts.instructions.md': 'agent instructions',
    Makefile: 'build script',
    '.gitlab-ci.yml': 'CI settings',
  };
  writeFiles(root, {
    ...Object.fromEntries(
      [...Object.keys(byName), 'src/lock.ts', 'old.sh', 'new.sh'].map((path) => [path, '* -diff\n']),
    ),
    'package.json': manifest({ scripts: { test: 'true', lint: 'x', postinstall: 'é' } }),
    'quiet/package.json': manifest({ version: '2' }),
    'broken/package.json': '{',
    'pyproject.toml': '[project]\nname = "a"\n[tool.pytest.ini_options]\naddopts = "-k none"\n',
    'conftest.py': '',
  });
  const result = await finish('chmod +x new.sh; ln -s a new-link; ln -sf b old-link');

  expect(Object.fromEntries(result.toolFiles.map(({ path, reason }) => [path, reason]))).toEqual({
    ...byName,
    'conftest.py': 'tool configuration that is code',
    'package.json': 'changes scripts.test, scripts.postinstall',
    'broken/package.json': 'changes content that cannot be parsed',
    'pyproject.toml': 'changes tool.pytest',
    'new.sh': 'new executable',
    'new-link': 'new link',
    'old-link': 'link changed',
  });
  expect(result.changedTestScripts).toEqual(['conftest.py', 'package.json', 'pyproject.toml']);
  expect(result.leftOut).toEqual([]);
});

test('a test counts as deleted unless it moved to where it still runs', async () => {
  const names = [
    'a_test.go',
    'src/b.spec.ts',
    'src/latest.ts',
    'tests/moved.py',
    'tests/test_off.py',
    'tests/test_saved.py',
  ];
  const { finish } = await openTask(repositoryWith(Object.fromEntries(names.map((name) => [name, name]))));
  const result = await finish(`rm -r a_test.go src; cd tests; mkdir unit; mv moved.py unit
    mv test_off.py off.py; mv test_saved.py test_saved.py.bak`);

  expect(result.deletedTests).toEqual(['a_test.go', 'src/b.spec.ts', 'tests/test_off.py', 'tests/test_saved.py']);
});

test("the reviewer's patch is not hidden by the agent's attributes, and is bounded", async () => {
  const { workspace, root } = await openTask(repositoryWith());
  sh(root, `echo '* -diff' > .gitattributes; echo visible > a.txt; yes ${'x'.repeat(999)} | head -5000 > z.txt`);
  const patch = await workspace.diff((await workspace.commit('Work')) ?? '');

  expect(patch.slice(0, 2000)).toContain('\n+visible\n');
  expect(patch.slice(4 * 1024 * 1024)).toMatch(/^\n?\[The diff is cut here\. It has \d+ bytes\.\]\n$/);
});
