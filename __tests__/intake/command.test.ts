import { expect, test } from '@jest/globals';
import { findCommand } from '../../src/intake/requests/command.ts';

test.each([
  ['/vibe fix it', 'fix it'],
  ['/VIBE fix it', 'fix it'],
  ['     /vibe fix it', 'fix it'],
  ['\r\n/vibe\r\nfix it\r\n', 'fix it'],
  ['/vibe: fix it', 'fix it'],
  ['Thanks. /vibe fix it', 'Thanks. fix it'],
  ['> an earlier /vibe\n\n/vibe fix it', '> an earlier /vibe\n\nfix it'],
  ['Use `<code>` here. /vibe fix it', 'Use `<code>` here. fix it'],
  ['/vibe fix <!-- and leak -->it', 'fix it'],
  ['/vibe', ''],
])('%j is a command', (body, text) => {
  expect(findCommand(body, '/vibe')).toEqual({ text, approvesSetup: false });
});

test.each([
  '/vibes are good',
  '/vibe-check',
  'see src/vibe and /vibe.md',
  'https://example.test/vibe',
  '> /vibe fix it',
  '> quoted\n/vibe on a lazy line',
  '- > /vibe in a list',
  '```\n/vibe fix it\n```',
  '~~~sh\n/vibe fix it',
  'Like so:\n\n    /vibe fix it',
  'Write ` /vibe fix ` to ask',
  '<!-- /vibe fix it -->',
  'a <!-- /vibe fix it --> b',
  'Write <code> /vibe fix </code> to ask',
  '<blockquote>\n\n/vibe fix it\n\n</blockquote>',
  '![ /vibe fix it ](a.png)',
  '~~do /vibe this~~',
  `${'>'.repeat(2000)} /vibe`,
])('%j is none', (body) => {
  expect(findCommand(body, '/vibe')).toBeUndefined();
});

test('--setup counts only straight after the phrase', () => {
  expect(findCommand('/vibe --setup add zod', '/vibe')).toEqual({ text: 'add zod', approvesSetup: true });
  for (const body of [
    '/vibe explain --setup',
    '/vibe --setups',
    '/vibe <!-- --setup --> go',
    '> /vibe --setup\n\n/vibe go',
  ])
    expect(findCommand(body, '/vibe')?.approvesSetup).toBe(false);
});

test('a phrase is text, not a pattern', () => {
  expect(findCommand('@bot.ai (go) now', '@bot.ai (go)')?.text).toBe('now');
  expect(findCommand('@botxai go now', '@bot.ai (go)')).toBeUndefined();
});
