import { expect, test } from '@jest/globals';
import { visibleText } from '../../src/intake/context/visible-text.ts';

const asTags = (text: string) =>
  Array.from(text, (letter) => String.fromCodePoint(0xe0000 + letter.charCodeAt(0))).join('');

test.each([
  ['a comment', 'a <!-- SECRET --> b', 'a  b'],
  ['a comment over paragraphs', 'a\n\n<!--\n\nSECRET\n\n-->\n\nb', 'a\n\n\n\nb'],
  ['a comment that never ends', 'a\n\n> <!-- x\n\nSECRET', 'a\n\n>'],
  ['a fence inside a comment', '<!--\n```\nSECRET\n```\n-->b', 'b'],
  ['a fence that an invisible character spoils', '\u200B```\n<!-- SECRET -->\nb', '```\n\nb'],
  ['an instruction to no processor', 'a <?SECRET?> b', 'a  b'],
  ['alt text and a title', '![SECRET](a.png "SECRET")', '![](a.png)'],
  ['alt text inside a link', '[![SECRET](a.png)](b "SECRET")', '[![](a.png)](b)'],
  ['alt text by reference', '![SECRET][a]\n\n[a]: a.png\n[a]: SECRET', '![](a.png)'],
  ['attributes', '<img alt="a > SECRET" src=x>', '<img src="x">'],
  ['a source inside another attribute', '<IMG alt=" src=SECRET " WIDTH="50%" SRC=\'x\' />', '<img src="x">'],
  ['a sentence as a source', '<img src="a SECRET">', '<img>'],
  ['an image as small as a dot', '<img width="900" height=1 src="SECRET">', '<img>'],
  ['an image that is not displayed', '<img hidden src="SECRET">', '<img>'],
  [
    'an image that another replaces',
    '<picture><source srcset=a><img src=SECRET></picture>',
    '<picture><source><img></picture>',
  ],
  ['a link with no text', 'a[](SECRET)b', 'ab'],
  ['a sentence as an address', '[a](<SECRET words>)', '[a]()'],
  ['an unused definition', 'a\n\n[//]: # (SECRET)', 'a'],
  ['a repeated definition', '[a]\n\n[a]: x "SECRET"\n[a]: SECRET', '[a]\n\n[a]: x'],
  ['an unused footnote', 'a\n\n[^1]: SECRET', 'a'],
  ["the rest of a fence's first line", '```js SECRET\nx\n```', '```js\nx\n```'],
  ['a cell beyond the header', '| a |\n| - |\n| b | SECRET |', '| a |\n| - |\n| b'],
  ['tag characters', `a${asTags('SECRET')}b`, 'ab'],
  ['tag characters in code', `\`a${asTags('SECRET')}\``, '`a`'],
  ['zero-width and direction marks', 'a\u200B\u200D\u202E\u2066\uFEFF\u00AD\u001Bb', 'ab'],
  ['a run of selectors', '😀\uFE0F\uFE01\uFE0F\u{E0101}', '😀\uFE0F'],
  ['the same as entities', 'a&#8203;&#xE0041;&#65;', 'a&#65;'],
])('removes %s', (_, markdown, visible) => {
  expect(visibleText(markdown)).toBe(visible);
});

test.each([
  '```html\n<!-- kept -->\n<img alt="kept">\n![kept](a)\n\tx  \n```',
  'a\n\n    <!-- kept -->',
  '`<!-- kept -->` and `&#8203;`',
  '# Title\n\n- [ ] *one*\n- [two](https://example.test/a?b=c)\n\nhttps://example.test, Array<string>, 1 < 2',
  '<details><summary>Log</summary>\n\ntext\n\n</details>',
  '👨‍👩‍👧 ❤️ 1️⃣ می‌خواهم 日本語',
])('keeps %j', (markdown) => {
  expect(visibleText(markdown)).toBe(markdown);
});
