import { describe, expect, test } from '@jest/globals';
import { mergeManifest, savedLike } from '../../../src/environment/packages/merge.ts';
import { finalRange, rangeOf, withRange } from '../../../src/environment/packages/python-manifests.ts';
import { setString } from '../../../src/environment/packages/toml.ts';

describe("merging with the agent's edits", () => {
  const json = (value: object) => `${JSON.stringify(value, null, '\t')}\n`;

  test('package.json keeps its other fields, its removals and its indentation', () => {
    const before = json({ dependencies: { a: '1', gone: '1' } });
    const agents = json({ scripts: { lint: 'b' }, dependencies: { a: '1' } });
    const installed = json({ dependencies: { a: '2', gone: '1' }, devDependencies: { b: '3' } });
    expect(mergeManifest('package.json', { before, agents, installed }).text).toBe(
      json({ scripts: { lint: 'b' }, dependencies: { a: '2' }, devDependencies: { b: '3' } }),
    );
    expect(() => mergeManifest('package.json', { before, agents: '{', installed })).toThrow('does not parse');
  });

  test.each([
    ['neighbouring lines', 'a==1\nb==1  # why\n', 'a==2\nb==1\n', 'a==2\nb==1  # why\n', []],
    ['the same line', 'a==9\nb==1\n', 'a==2\nb==1\n', 'a==2\nb==1\n', ['a==9']],
    ['the same new package', 'a==1\nb==1\nc\nd\n', 'a==1\nb==1\nc==3\n', 'a==1\nb==1\nd\nc==3\n', ['c']],
    ['one new line in two places', 'a==1\nc==3\nb==1\n', 'a==1\nb==1\nc==3\n', 'a==1\nc==3\nb==1\n', []],
    ['one new package in two places', 'C_d\na==1\nb==1\n', 'a==1\nb==1\nc-d==3\n', 'a==1\nb==1\nc-d==3\n', ['C_d']],
    ['a removal', 'a==1\n', 'a==2\nb==1\n', 'a==2\n', []],
  ])('a list of lines, with %s', (_, agents, installed, text, replaced) => {
    expect(mergeManifest('requirements.txt', { before: 'a==1\nb==1\n', agents, installed })).toEqual({
      text,
      replaced,
    });
  });

  test('a package may be new in two lists', () => {
    const lists = (own: string, dev: string) => `[dependencies]\n${own}a = "1"\n[dev-dependencies]\nb = "1"\n${dev}`;
    const added = 'c = "1"\n';
    const sides = { before: lists('', ''), agents: lists('', added), installed: lists(added, '') };
    expect(mergeManifest('Cargo.toml', sides)).toEqual({ text: lists(added, added), replaced: [] });
  });

  test('a file keeps its byte order mark and its line endings', () => {
    expect(savedLike(Buffer.from('\uFEFFa\r\n'), 'a\nb\n').toString()).toBe('\uFEFFa\r\nb\r\n');
    expect(savedLike(Buffer.from('a\n'), 'a\nb\n').toString()).toBe('a\nb\n');
  });
});

describe('Python requirements', () => {
  function edit(manifest: string, text: string, dev = false): string {
    const wanted = { name: 'my-lib', manifest, dev };
    return withRange(text, wanted, (old) => finalRange(wanted, '2.0', old));
  }

  test('a version becomes the range that the tool promises', () => {
    const versions = [undefined, '2', '2.1.0', 'v2.1.0', '^2.1', '^0.4.2', '>=2'];
    expect(versions.map((version) => rangeOf({ name: 'a', version }))).toEqual([
      '',
      '==2.*',
      '==2.1.0',
      '==2.1.0',
      '>=2.1,==2.*',
      '>=0.4.2,==0.4.*',
      '>=2',
    ]);
  });

  test.each([
    ['My_Lib[fast]==1 ; os_name == "posix"  # why\n', 'My_Lib[fast]==2.0 ; os_name == "posix"  # why\n'],
    ['my-lib~=1.0\nmy-lib-more==1\n', 'my-lib~=2.0\nmy-lib-more==1\n'],
    ['my-lib>=1,<2\n', 'my-lib>=2.0\n'],
    ['# my-lib==1\nother', '# my-lib==1\nother\nmy-lib==2.0\n'],
  ])('in a requirements file: %j', (text, edited) => {
    expect(edit('requirements.txt', text)).toBe(edited);
  });

  test.each([
    ['dependencies = [\n  "a",  # why\n]\n', false, 'dependencies = [\n  "a",  # why\n  "my-lib>=2.0",\n]\n'],
    ['dependencies = []\n', false, 'dependencies = ["my-lib>=2.0"]\n'],
    [
      'keywords = ["my-lib"]\ndependencies = ["my-lib"]\n',
      false,
      'keywords = ["my-lib"]\ndependencies = ["my-lib>=2.0"]\n',
    ],
    ['name = "a"\n\n[tool.b]\n', false, 'name = "a"\ndependencies = [\n    "my-lib>=2.0",\n]\n\n[tool.b]\n'],
    ['name = "a"\n', true, 'name = "a"\n\n[dependency-groups]\ndev = [\n    "my-lib>=2.0",\n]\n'],
  ])('in pyproject.toml: %j', (text, dev, edited) => {
    expect(edit('pyproject.toml', `[project]\n${text}`, dev)).toBe(`[project]\n${edited}`);
  });

  test.each([
    ['requirements.txt', 'my-lib @ file:///a\n', 'from a registry'],
    ['requirements.txt', 'my-lib==1 \\\n  --hash=sha256:00\n', 'holds hashes'],
    ['requirements.txt', 'my-lib==1; os_name == "nt"\nmy-lib==1.5; os_name != "nt"\n', 'different systems'],
    ['pyproject.toml', '[project]\ndynamic = ["dependencies"]\n', 'does not list'],
  ])('what cannot be edited rightly is left to a person: %s, %j', (manifest, text, message) => {
    expect(() => edit(manifest, text)).toThrow(message);
  });
});

test('of several equal strings in a TOML file, only the one that is meant changes', () => {
  const text = (version: string) =>
    `# "1"\n[package]\nversion = "1"\n[dependencies]\na = "1"\nb = { version = "${version}" }\n`;
  expect(setString(text('1'), ['dependencies', 'b', 'version'], '2')).toBe(text('2'));
});
