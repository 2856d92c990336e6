import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { buildSync } from 'esbuild';
import { projectRoot } from '../support/machine.ts';
import { rigs } from './rig.ts';

const rig = rigs(afterEach);
const utf16 = (text: string) => Buffer.from(`\ufeff${text}`, 'utf16le');
const latin1 = (text: string) => Buffer.from(text, 'latin1');

test.each<[string, string | Buffer, string, string, string | Buffer, boolean?]>([
  ['dollar signs are text', 'a b c', 'b', '$& $1', 'a $& $1 c'],
  ['CRLF is matched by LF', 'a\r\nb\r\nc\r\n', 'a\nb', 'a\nx\nb', 'a\r\nx\r\nb\r\nc\r\n'],
  ['LF is matched by CRLF', 'a\nb\n', 'a\r\nb', 'x\r\ny', 'x\ny\n'],
  ['new lines take the ending', 'a\r\nb', 'b', 'b\nc', 'a\r\nb\r\nc'],
  ['a match that starts with LF', 'a\r\nb\r\n', '\nb', '\nx\nb', 'a\r\nx\r\nb\r\n'],
  ['a match that ends with CR', 'a\r\nb\r\n', 'a\r', 'x\r', 'x\r\nb\r\n'],
  ['mixed endings stay', 'a\r\nb\nc\r\nd\r\n', 'a\nb\nc\nd', 'a\nb\nc\nx', 'a\r\nb\nc\r\nx\r\n'],
  ['trailing space of untouched lines stays', 'z \na  \nb\t\nc \n', 'a\nb\nc', 'a\nx\nc', 'z \na  \nx\nc \n'],
  ['trailing space that the file lacks', 'a\nb\nc', 'a \nb ', 'x\ny', 'x\ny\nc'],
  ['an exact match wins', 'a \nb\na\nb\n', 'a\nb', 'x', 'a \nb\nx\n'],
  ['replace_all over mixed endings', 'a\nb a\r\nb', 'a\nb', 'x', 'x x', true],
  ['a BOM', '\ufeffé a', 'a', 'b', '\ufeffé b'],
  ['UTF-16LE', utf16('é\r\na'), 'é\na', '😀\nb', utf16('😀\r\nb')],
  ['UTF-16BE', utf16('é a').swap16(), 'a', 'ü', utf16('é ü').swap16()],
  ['characters whose last byte is 0xA0', 'à \nà\nb', 'à\nà', 'à\n😀', 'à \n😀\nb'],
  ['a lone surrogate in UTF-16', utf16('\ud83d a'), 'a', 'b', utf16('\ud83d b')],
  ['a BOM, CRLF and invalid bytes', latin1('\xef\xbb\xbf\xff\r\na'), 'a', 'b\nc', latin1('\xef\xbb\xbf\xff\r\nb\r\nc')],
  ['ASCII in Latin-1', latin1('caf\xe9 = 1'), '= 1', '= 2', latin1('caf\xe9 = 2')],
])('edit_file: %s', async (_, before, old_string, new_string, after, ...rest) => {
  const { call, bytes } = rig({ f: before });
  const result = await call('edit_file', { path: 'f', old_string, new_string, replace_all: rest[0] === true });
  expect(result).toMatchObject({ isError: false });
  expect(bytes('f').toString('hex')).toBe(Buffer.from(after).toString('hex'));
});

test.each<[string, string | Buffer, string, string, RegExp]>([
  ['two matches', 'a\nb\na\n', 'a', 'x', /2 places.*line 1, 3.*replace_all/],
  ['overlapping matches', 'aaa', 'aa', 'x', /2 places/],
  ['two near misses', 'a \nb\na\t\nb\n', 'a\nb', 'x', /2 places/],
  ['other indentation', 'x\nif a:\n\treturn 1\n', 'if a:\n    return 1', 'y', /closest[^]*3\t\treturn 1/],
  ['a typo', `${'pad\n'.repeat(50)}const total = sum(items);\n`, 'const totl = sum(item)', 'y', /51\tconst total/],
  ['no change', 'a', 'a', 'a', /as it is/],
  ['an empty old_string', 'a', '', 'b', /write_file/],
  ['half a character', '😀', '\ud83d', 'b', /surrogate/],
  ['non-ASCII in Latin-1', latin1('caf\xe9 a'), 'a', 'ü', /Latin-1/],
  ['the second byte of a Shift JIS character', latin1('\x95\\'), '\\', '/', /Shift JIS/],
  ['UTF-32', latin1('\xff\xfe\0\0a\0\0\0'), 'a', 'b', /UTF-32/],
  ['UTF-16 with no mark', Buffer.from('abc', 'utf16le'), 'a', 'b', /UTF-16 without/],
  ['a binary file', latin1('\x89PNG\0\0a'), 'a', 'b', /binary/],
])('edit_file leaves the file alone on %s', async (_, before, old_string, new_string, message) => {
  const { call, bytes } = rig({ f: before });
  const result = await call('edit_file', { path: 'f', old_string, new_string });
  expect(result).toEqual({ isError: true, content: expect.stringMatching(message) });
  expect(bytes('f').equals(Buffer.from(before))).toBe(true);
});

test.each<[string | Buffer, string, string | Buffer]>([
  ['\ufeffa\r\nb\r\n', 'a\nx\n', '\ufeffa\r\nx\r\n'],
  ['a\r\nb\nc\r\n', 'a\nb\nx\nc\n', 'a\r\nb\nx\r\nc\r\n'],
  ['a\n', 'a\r\n', 'a\r\n'],
  ['\ufeffa', '\ufeffé', '\ufeffé'],
  [utf16('a\r\n'), 'é\n', utf16('é\r\n')],
])('write_file keeps the style of the file that it replaces (%#)', async (before, content, after) => {
  const { call, bytes } = rig({ f: before });
  await call('write_file', { path: 'f', content });
  expect(bytes('f').toString('hex')).toBe(Buffer.from(after).toString('hex'));
});

test("edits keep owner and mode, and new entries belong to the workspace's owner", async () => {
  const { call, root } = rig({ 'run.sh': 'a' });
  if (process.getuid?.() === 0) {
    fs.chownSync(root, 1234, 2345);
    fs.chownSync(join(root, 'run.sh'), 3456, 4567);
  }
  fs.chmodSync(join(root, 'run.sh'), 0o751);
  const owner = (path: string) => [fs.statSync(join(root, path)).uid, fs.statSync(join(root, path)).gid];
  const before = owner('run.sh');
  await call('edit_file', { path: 'run.sh', old_string: 'a', new_string: 'b' });
  await call('write_file', { path: 'new/deep/file', content: '' });
  expect([owner('run.sh'), fs.statSync(join(root, 'run.sh')).mode & 0o7777]).toEqual([before, 0o751]);
  for (const path of ['new', 'new/deep', 'new/deep/file']) expect(owner(path)).toEqual(owner('.'));
});

test('a write that fails halfway leaves the old content and no other file', () => {
  const { root, text } = rig({ f: 'old' });
  const script = `import { changeFile } from './src/tools/files/writing.ts';
    const place = { base: process.argv[1], parts: ['f'], shown: 'f' };
    try { changeFile(place, {}, () => ({ bytes: Buffer.alloc(1e6) })); } catch (error) { console.log(error.message); }`;
  const stdin = { contents: script, resolveDir: projectRoot };
  const bundle = buildSync({ stdin, bundle: true, platform: 'node', write: false }).outputFiles[0]?.text ?? '';
  const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, '-e', bundle, root];
  expect(execFileSync('sh', limited, { encoding: 'utf8' })).toContain('is as it was');
  expect([text('f'), fs.readdirSync(root)]).toEqual(['old', ['f']]);
});

test.each([
  ['total = 1\u00a0000;', 'total = 1 000;', 'a no-break space (U+00A0) where old_string has a space'],
  ['total = 1 000;', 'total = 1\u202f000;', 'a space (U+0020) where old_string has a no-break space'],
  ['const user\u200bName = 1;', 'const userName = 1;', 'an invisible character (U+200B)'],
  ['const co\u00adop = 1;', 'const coop = 1;', 'an invisible character (U+00AD)'],
  ['name = "cafe\u0301";', 'name = "caf\u00e9";', 'cafe\\u0301'],
  ['name = "caf\u00e9";', 'name = "cafe\u0301";', 'caf\\u00e9'],
  ['say("it\u2019s here");', 'say("it\'s here");', '(U+2019)'],
  [`${'word\u200b '.repeat(2000)}so it\u2019s over`, "so it's over", '(U+2019)'],
  ['range = 1\u20132;', 'range = 1-2;', '(U+2013)'],
  ['const p\u0430ssword = 1;', 'const password = 1;', '(U+0430)'],
  ['if (a) {\n\treturn b;\n}', 'if (a) {\n    return b;\n}', 'line 3, the file has a tab'],
  ['\treturn value;', '    return value;', 'a tab'],
  ['one();\rtwo();', 'one();\ntwo();', 'a carriage return'],
  ['call(first,  second);', 'call(first, second);', 'a space'],
  ['  const label = format(price) + "\u00a0EUR"; // shown in the basket', '" EUR"', 'a no-break space'],
  [`${'word '.repeat(300)}price:\u00a0five ${'more '.repeat(50)}`, 'price: five', 'a no-break space'],
  ['\u304b\u3099\u3063\u3053\u3046', '\u304c\u3063\u3053\u3046', '\\u304b\\u3099'],
  ['mark = "\u2764\ufe0f";', 'mark = "\u2764";', '(U+FE0F)'],
])('an old_string that only looks the same is told the difference (%#)', async (has, old_string, named) => {
  const content = `// first\n${has}\n// last\n`;
  const { call, text } = rig({ f: content });
  const result = await call('edit_file', { path: 'f', old_string, new_string: 'new' });
  expect(result).toEqual({ isError: true, content: expect.stringContaining(named) });
  expect(text('f')).toBe(content);
});

test('a difference that is plain to see gets no remark, and a masked secret does', async () => {
  const { call } = rig(
    { f: 'limit = 10;\nkey = hunter2;\n' },
    { maskSecrets: (text) => text.replace('hunter2', '***') },
  );
  const miss = async (old_string: string) =>
    (await call('edit_file', { path: 'f', old_string, new_string: 'x=' })).content;
  expect(await miss('limit = 20;')).not.toContain('the file has');
  expect(await miss('key = ***;')).toContain('stands for a secret');
});
