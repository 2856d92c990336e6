import { describe, expect, test } from '@jest/globals';
import { instructionsHook } from '../../src/hooks/instructions.ts';
import { templateHook } from '../../src/hooks/template.ts';

type Files = Record<string, string>;

const commitOf = (files: Files) => ({
  paths: Object.keys(files),
  executables: [],
  read: async (path: string) => files[path],
});
const promptFor = async (files: Files, agent = 'main') => instructionsHook(commitOf(files)).augmentPrompt?.(agent);
const rulesFor = async (files: Files, input: unknown, agent = 'main') =>
  (await instructionsHook(commitOf(files)).rulesFor?.(agent, 'tool', input)) ?? [];
/** The rules in these tests are words in capitals. */
const rulesIn = (text = '') => text.match(/^[A-Z]+$/gm) ?? [];

describe('the prompt', () => {
  test.each<[string, Files, string[]]>([
    [
      "each tool's general file",
      {
        '.github/copilot-instructions.md': 'COPILOT',
        '.claude/CLAUDE.md': 'CLAUDE',
        'AGENTS.md': 'AGENTS',
        '.claude/rules/style.md': 'RULE',
        '.github/instructions/all.instructions.md': '---\napplyTo: "**"\n---\nALL',
        '.github/instructions/attached.instructions.md': 'ATTACHED',
      },
      ['AGENTS', 'CLAUDE', 'COPILOT', 'RULE', 'ALL'],
    ],
    ['an override in place of AGENTS.md', { 'AGENTS.md': 'OLD', 'AGENTS.override.md': 'NEW' }, ['NEW']],
    ['a copy once', { 'AGENTS.md': 'SAME\n', 'CLAUDE.md': '\uFEFFSAME\r\n' }, ['SAME']],
    ['an import of AGENTS.md once', { 'AGENTS.md': 'SAME', 'CLAUDE.md': '@AGENTS.md' }, ['SAME']],
    [
      'imports from beside their importer, in a circle too',
      { 'CLAUDE.md': 'See @docs/a.md.', 'docs/a.md': 'A\n@b.md', 'docs/b.md': 'B\n@../CLAUDE.md', 'b.md': 'NO' },
      ['A', 'B'],
    ],
    [
      'no import from code, a comment, an address or outside the commit',
      { 'CLAUDE.md': '`@a.md`\n```\n@a.md\n```\n<!--\nNO\n@a.md -->\nme@a.md @/a.md @../a.md @~/a.md', 'a.md': 'NO' },
      [],
    ],
    ['nothing of a folder or a dependency', { 'a/AGENTS.md': 'NO', 'node_modules/AGENTS.md': 'NO' }, []],
  ])('has %s', async (_, files, rules) => {
    expect(rulesIn(await promptFor(files))).toEqual(rules);
  });

  test('has nothing where there is nothing to say', async () => {
    expect(await promptFor({ 'AGENTS.md': '\n', 'README.md': 'NO' })).toBeUndefined();
  });

  test('cuts a long file, says where the rest is, and keeps the short one', async () => {
    const prompt = await promptFor({ 'AGENTS.md': 'rule\n'.repeat(100_000), 'CLAUDE.md': 'SHORT' });
    expect(prompt?.length).toBeLessThan(33_000);
    expect(prompt).toMatch(/line 6400. Read AGENTS.md for the rest[^]*SHORT$/);
  });

  test('follows excludeAgent', async () => {
    const not = (who: string, rule: string) => `---\napplyTo: '**'\nexcludeAgent: ${who}\n---\n${rule}`;
    const files = {
      '.github/instructions/a.instructions.md': not('code-review', 'CODING'),
      '.github/instructions/b.instructions.md': not('coding-agent', 'REVIEWING'),
    };
    expect(rulesIn(await promptFor(files))).toEqual(['CODING']);
    expect(rulesIn(await promptFor(files, 'review'))).toEqual(['REVIEWING']);
  });
});

describe('a call', () => {
  const files = {
    'AGENTS.md': 'ROOT',
    'packages/till/CLAUDE.md': 'TILL',
    'packages/AGENTS.md': 'PACKAGES',
    'my docs/AGENTS.md': 'DOCS',
    '.github/instructions/ts.instructions.md': '\uFEFF---\r\napplyTo: **/*.{ts,tsx}, bin/*\r\n---\r\nTYPES',
    '.claude/rules/api.md': '---\npaths:\n  - "api/**"\n---\nAPI',
  };

  test.each<[unknown, string[]]>([
    [{ path: 'packages/till/a.js' }, ['PACKAGES', 'TILL']],
    [{ path: '/workspace/api/../packages/till' }, ['PACKAGES', 'TILL']],
    [{ path: 'packages/tiller/a.js' }, ['PACKAGES']],
    [{ path: 'api/a.tsx' }, ['API', 'TYPES']],
    [{ path: 'bin/run' }, ['TYPES']],
    [{ command: 'cd packages && cat till/a.js' }, ['PACKAGES', 'TILL']],
    [{ command: 'ls', cwd: 'packages' }, ['PACKAGES']],
    [{ command: 'cat "my docs/a.md"' }, ['DOCS']],
    [{ path: '/tmp/a.ts' }, []],
    [{ path: 'README.md' }, []],
    ['{broken', []],
  ])('with %j brings %j', async (input, rules) => {
    expect((await rulesFor(files, input)).flatMap(({ text }) => rulesIn(text))).toEqual(rules);
  });
});

test.each([
  ['a comment after a glob', 'applyTo:\n  - **/*.ts # code'],
  ['a list with no quotes', 'applyTo: [**/*.js, **/*.ts] # code'],
  ['a list with no brackets', `applyTo: "lib/**", 'src/**'`],
  ['a no-break space', 'applyTo:\u00a0src/**'],
  ['another field that is not YAML', 'description: Rules: for code\napplyTo: src/**\nname: [a'],
])('front matter with %s gives its globs', async (_, fields) => {
  const files = { '.github/instructions/a.instructions.md': `---\n${fields}\n---\nRULE` };
  expect((await rulesFor(files, { path: 'src/a.ts' })).flatMap(({ text }) => rulesIn(text))).toEqual(['RULE']);
  expect(await rulesFor(files, { path: 'README.md' })).toEqual([]);
});

describe('the pull request template', () => {
  const templateFor = async (files: Files, agent = 'main') => templateHook(commitOf(files)).augmentPrompt?.(agent);

  test.each<[Files, string[]]>([
    [{ 'docs/pull_request_template.md': 'NO', '.github/PULL_REQUEST_TEMPLATE.md': 'FORM' }, ['FORM']],
    [{ '.gitea/pull_request_template.md': '\uFEFFFORM\r\n' }, ['FORM']],
    [{ '.github/PULL_REQUEST_TEMPLATE/only.md': 'FORM' }, ['FORM']],
    [{ '.github/PULL_REQUEST_TEMPLATE/a.md': 'NO', '.github/PULL_REQUEST_TEMPLATE/b.md': 'NO' }, []],
    [{ 'vendor/pull_request_template.md': 'NO' }, []],
  ])('of %j is %j', async (files, rules) => {
    expect(rulesIn(await templateFor(files))).toEqual(rules);
  });

  test('is only for the agent whose summary is published', async () => {
    expect(await templateFor({ 'pull_request_template.md': 'FORM' }, 'review')).toBeUndefined();
  });
});
