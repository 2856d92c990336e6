import * as fs from 'node:fs';
import { afterEach, expect, test } from '@jest/globals';
import { rigs } from './rig.ts';

const rig = rigs(afterEach);

test('following the notes pages through every line once', async () => {
  const lines = Array.from({ length: 9000 }, (_, index) => `é😀 line ${index}`);
  const { call } = rig({ f: `\ufeff${lines.join('\r\n')}` });
  const read: string[] = [];
  for (let offset = 1; offset; ) {
    const { content } = await call('read_file', { path: 'f', offset });
    expect(content.length).toBeLessThanOrEqual(30_000);
    read.push(...content.split('\n').filter((line) => !line.startsWith('[')));
    offset = Number(/of 9000\. Continue with offset=(\d+)/.exec(content)?.[1]);
  }
  expect(read).toEqual(lines.map((line, index) => `${index + 1}\t${line}`));
});

test.each<[string | Buffer, object, RegExp]>([
  ['', {}, /is empty/],
  ['a\nb\nc\n', { offset: 2, limit: 1 }, /^2\tb\n\[Lines 2-2 of 3/],
  ['a\n', { offset: 5 }, /has 1 line, so/],
  [`${'x'.repeat(5e6)}\nnext`, { limit: null }, /^1\tx{2000}…\n2\tnext\n\[Lines are cut/],
  [Buffer.from('\ufeffé\r\n', 'utf16le'), {}, /^1\té$/],
  [Buffer.from('caf\xe9', 'latin1'), {}, /Latin-1/],
  [Buffer.from([1, 0, 0, 2]), {}, /binary/],
])('read_file explains what it shows (%#)', async (f, input, expected) => {
  expect((await rig({ f }).call('read_file', { path: 'f', ...input })).content).toMatch(expected);
});

const tree = {
  '.gitignore': '*.log\nbuild\n/top.txt\n',
  '.git/config': 'hit',
  'a.log': 'hit',
  'top.txt': 'hit',
  'build/out.log': 'hit',
  'pkg/.gitignore': '!keep.log\n!build\nlocal/\n',
  'pkg/build/in.ts': 'hit',
  'pkg/build/no.log': 'hit',
  'pkg/keep.log': 'hit',
  'pkg/local/x.ts': 'hit',
  'pkg/top.txt': 'hit',
  'z.ts': 'hit',
};

test.each<[string, object, string]>([
  ['grep', { pattern: 'hit', output_mode: 'files_with_matches' }, 'pkg/build/in.ts pkg/keep.log pkg/top.txt z.ts'],
  ['grep', { pattern: 'hit', path: 'pkg/build' }, 'pkg/build/in.ts:1:hit'],
  ['grep', { pattern: 'hit', path: 'build' }, 'build/out.log:1:hit'],
  ['grep', { pattern: 'HIT', case_insensitive: true, glob: '*.ts', output_mode: 'count' }, 'pkg/build/in.ts:1 z.ts:1'],
  ['grep', { pattern: '(?i)H[[:alpha:]]T', glob: '!pkg/**' }, 'z.ts:1:hit'],
  ['glob', { pattern: '**/*.{ts,log}' }, 'pkg/build/in.ts pkg/keep.log z.ts'],
  ['glob', { pattern: '*.ts' }, 'z.ts'],
  ['glob', { pattern: '/workspace/pkg/*/*.ts' }, 'pkg/build/in.ts'],
  ['glob', { pattern: 'top.txt', path: 'pkg' }, 'pkg/top.txt'],
  ['list_dir', { path: 'pkg' }, '.gitignore build/ keep.log local/ (ignored) top.txt'],
])('%s %j honours nested ignore files', async (tool, input, expected) => {
  expect((await rig(tree).call(tool, input)).content.replaceAll('\n', ' ')).toBe(expected);
});

test('grep shows context, and the matching part of a long line', async () => {
  const { call } = rig({ f: '1\nhit\n3\n4\n5\nhit\nhit\n', long: `${'x'.repeat(9000)}needle${'x'.repeat(9000)}` });
  const { content } = await call('grep', { pattern: 'hit', context: 1 });
  expect(content).toBe('f-1-1\nf:2:hit\nf-3-3\n--\nf-5-5\nf:6:hit\nf:7:hit');
  expect((await call('grep', { pattern: '.*needle' })).content).toMatch(/^long:1:…x+needlex+…\n\[Lines are cut/);
  expect(await call('grep', { pattern: 'a(' })).toEqual({
    isError: true,
    content: expect.stringContaining('backslash'),
  });
});

test('cut output says how to get the rest', async () => {
  const { call } = rig(Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`f${index}`, 'hit'])));
  expect((await call('grep', { pattern: 'hit' })).content).toMatch(/Cut after 500 lines, .* Narrow/);
  expect((await call('glob', { pattern: '*' })).content).toMatch(/Cut after 500 files, .* Narrow/);
  expect((await call('list_dir', {})).content).toMatch(/Cut after 1000 entries, .* Lower/);
});

test.each([
  ['grep', '(a+)+b'],
  ['glob', `**/${'*a'.repeat(20)}b`],
])('%s is interrupted on %s, and leaves nothing open', async (tool, pattern) => {
  const { call, root } = rig({ [`deep/${'a'.repeat(100)}`]: 'a'.repeat(100) });
  expect(await call(tool, { pattern })).toEqual({ isError: true, content: expect.stringContaining('too long') });
  const open = fs.readdirSync('/proc/self/fd').map((fd) => `/proc/self/fd/${fd}`);
  expect(open.filter((fd) => fs.existsSync(fd) && fs.readlinkSync(fd).startsWith(root))).toEqual([]);
});

test('a pattern that overflows the stack is an error result', async () => {
  const { call } = rig({ f: 'ab'.repeat(2e6) });
  expect(await call('grep', { pattern: '^(?:(a)|(b)|(c)|(d))*x' })).toMatchObject({ isError: true });
});

test('odd lines in an ignore file, and odd names, break no search', async () => {
  const odd = ['\ufeff*.log', '[z-a]', '[', 'a\\', '(', '[[:foo:]]', '\\\\[', '!', '/', '[\\]', '[a-\\]'];
  const { call } = rig({ '.gitignore': odd.join('\r\n'), 'a.log': 'hit', '...': 'hit', 'x\ny': 'hit', ' /b': 'hit' });
  expect((await call('grep', { pattern: 'hit', output_mode: 'count' })).content).toBe(' /b:1\n...:1\n"x\\ny":1');
  expect((await call('glob', { pattern: 'x*' })).content).toBe('"x\\ny"');
});

test.each(
  [
    ['a\n'.repeat(600), 'Cut after 500 lines, the most that one result holds'],
    [`${'a'.repeat(400)}\n`.repeat(100), 'at the bound of 30,000 characters'],
    ['a'.repeat(600), 'cut at 500 characters'],
    [`${'b'.repeat(5_000_000)}a`, 'first 4 million characters'],
  ].map(([text = '', bound = '']) => [bound, text]),
)('grep names the bound that it met: %s', async (bound, text) => {
  expect((await rig({ f: text }).call('grep', { pattern: 'a' })).content).toContain(bound);
});
