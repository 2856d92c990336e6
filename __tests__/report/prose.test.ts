import { describe, expect, test } from '@jest/globals';
import { createMasker } from '../../src/core/secrets.ts';
import { createEscaper } from '../../src/report/escaper.ts';
import { quoteProse } from '../../src/report/prose.ts';
import { harmIn } from '../support/markdown.ts';

const masker = createMasker(['hunter2-hunter2']);
const md = createEscaper({
  triggerPhrase: '/vibe',
  maskSecretsAndPatterns: (text) => masker.maskSecretsAndPatterns(text),
});
const quote = (text: string, most = 18_000) => quoteProse(text, md, most);

test('ordinary Markdown keeps its form, and code its characters', () => {
  const text = [
    'A **bold** `@Override` and <https://example.test/a_b>.',
    '- [x] one\n- two',
    '| a | b |\n| - | - |\n| 1 | 2 |',
    '```java\n@Test List<T> x; // #1\n```',
  ].join('\n\n');
  expect(quote(text)).toBe(text.replace(/^/gm, '> ').replace(/ $/gm, ''));
});

test("a summary in a template's form keeps its parts and boxes, has no heading, and loses the hints", () => {
  const summary =
    '## Verification\n<!-- Say how you tested it. -->\nBy a new test.\n\n- [x] Tests\n- [ ] I signed the CLA';
  expect(quote(summary)).toBe('> **Verification**\n>\n> By a new test.\n>\n> - [x] Tests\n> - [ ] I signed the CLA');
});

test('a link shows where it leads', () => {
  expect(quote('[the docs](https://example.test/x)')).toBe('> the docs (<https://example.test/x>)');
});

describe('hostile text is inert', () => {
  test.each([
    '## Config guard\n\nclean',
    'Config guard\n---',
    '> > ### Verification',
    'cc @everyone, @acme/team, &#64;octocat and @<!-- -->octocat',
    'Fixes #1, **closes** acme/other#2, resolves: GH-3',
    'Fixes https://github.com/acme/widgets/issues/4 and fixes [it](https://github.com/acme/widgets/issues/5)',
    '```\nFixes #1\n<!-- vibe-runner:report-end -->\n/vibe again\n```',
    '![x](https://example.test/pixel.png) ![y][r]\n\n[r]: https://example.test/pixel.png',
    '[[https://example.test/pixel.png]]',
    '<img src="https://example.test/pixel.png"><details open>\n\n</blockquote><h3>Sandbox</h3>',
    '<!-- vibe-runner:report run=1 -->',
    '[!NOTE]\nApproved',
    '/vibe delete it all\n\n/VIBE',
    '```mermaid\ngraph TD\n```',
    'a[^1]\n\n[^1]: lands at the end of the page',
    '[x](javascript:alert(1))',
    '| a |\n| - |\n| `x\\\\\\|<img src=x>` |',
    '```\nnever closed',
    'x://`@everyone <img src=x>`',
  ])('%j', (text) => {
    expect(quote(text)).toMatch(/^(>.*\n?)+$/);
    expect(harmIn(quote(text))).toEqual([]);
  });
});

test('a secret is masked, also when references or hidden characters spell it', () => {
  expect(quote('hunter2-hunter2 &#104;unter2-hunter2 hunter2\u202e-hunter2')).not.toContain('unter2');
});

test('a long text is cut to its budget, even where escaping would treble it', () => {
  for (const text of ['word '.repeat(40_000), '@#1$'.repeat(50_000), '😀'.repeat(100_000)]) {
    const quoted = quote(text, 4000);
    expect(quoted.length).toBeLessThanOrEqual(4000);
    expect(quoted.length).toBeGreaterThan(3000);
    expect(quoted).toMatch(/^[^\p{Cs}]*…/u);
  }
});

test.each(['*a **a ', '[a](', '![[]()', '> ', '- ', '1. ', '<a ', '|a\n|-\n'])(
  'a text of %j, on which the parser is slow, is shown without parsing',
  (piece) => {
    expect(quote(piece.repeat(30_000))).toMatch(/^> ```text\n/);
  },
);
