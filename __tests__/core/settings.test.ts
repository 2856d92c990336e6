import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { parseConfigFile } from '../../src/core/settings/config-file.ts';
import { parseLayer, resolveSettings } from '../../src/core/settings/layers.ts';
import { publicName } from '../../src/core/settings/names.ts';
import { SETTING_KEYS, SETTINGS } from '../../src/core/settings/schema.ts';
import { decodeTextFile } from '../../src/core/text-file.ts';
import { VERSION } from '../../src/core/version.ts';

const inputs = (raw: Record<string, unknown>) => parseLayer(raw, { trusted: true, cite: (name) => name });
const file = (content: string | Buffer, trusted = false) =>
  parseConfigFile(decodeTextFile(Buffer.from(content), 'config.toml'), { name: 'config.toml', trusted });

const CLEAN =
  'max-turns = 40\nlabels = ["bot", "déjà vu"]\ndraft = true\nverify-baseline = "require"\nverify = """\nnpm test\nnpm run lint\n"""\n';

test.each([
  ['a BOM', `\uFEFF${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le').swap16()],
  ['a replacement character', `# \uFFFD\n${CLEAN}`],
  ['underscores and capitals', CLEAN.replace('max-turns', 'Max_Turns').replace('require', 'REQUIRE')],
  ['quoted values', CLEAN.replace('40', '"40"').replace('true', '"Yes"')],
  ['a string for a list', CLEAN.replace('["bot", "déjà vu"]', '"bot, déjà vu,"')],
  ['a list for a script', CLEAN.replace(/"""[^]*"""/, '["npm test", "npm run lint"]')],
])('a config file with %s reads like a clean one', (_, content) => {
  expect(file(content).settings).toEqual({
    maxTurns: 40,
    labels: ['bot', 'déjà vu'],
    draft: true,
    verifyBaseline: 'require',
    verify: 'npm test\nnpm run lint',
  });
});

test.each([
  ['draft = true\nmax-truns = 3', /line 2: max-truns is not a setting\. Did you mean max-turns\?/],
  ['\n\nmax-turns = "many"', /line 3: max-turns must be a whole number.*"many"/],
  ['max-cost-usd = "1,5"', /must be a number above 0/],
  ['draft = "ture"', /draft must be true or false/],
  ['verify-baseline = "requier"', /nearest: require/],
  ['draft = true\nlabel = “vibe”', /line 2: .*straight quotes/],
  ['draft = true\nlabel\u00a0= "vibe"', /line 2: .*no-break space.*U\+00A0/],
  ['```toml\ndraft = true\n```', /line 1: .*Markdown fence/],
  ['max-turns = 1\nmax_turns = 2', /set twice/],
  ['allowed-commands = "git, ANY"', /cannot be "any"/],
  ['allowed-commands = "npm test"', /program names without arguments/],
  ['pr-title = "{titel}"', /may use only \{title\}/],
  ['[[schedules]]\nname = "a"', /name, cron and prompt/],
  [Buffer.from('draft = true\nlabel = "d\xe9j\xe0"', 'latin1'), /line 2: this is not UTF-8/],
  [Buffer.from('draft = true', 'utf16le'), /line 1: .*byte order mark\. Save the file as UTF-8/],
  [`# ${'x'.repeat(1024 * 1024)}`, /over the limit of 1 MB/],
])('a bad config file is refused with the line and the cause (%#)', (content, message) => {
  expect(() => file(content)).toThrow(message);
});

test("the repository's file cannot set what reaches in or out, and the operator's can", () => {
  const names = SETTING_KEYS.filter((key) => SETTINGS[key].operatorOnly).map(publicName);
  expect(names).toEqual(
    expect.arrayContaining(['base-url', 'mounts', 'runner', 'plugins', 'protected-files', 'config-guard']),
  );
  for (const name of names) expect(() => file(`${name} = "x"`)).toThrow(/cannot be set by the repository's own file/);
  expect(file('runner = "host"\napi-key = "abcdefghij"', true)).toMatchObject({
    settings: { runner: 'host' },
    warnings: [expect.stringContaining('plain text')],
  });
});

test("only the operator can name an image among the machine's files", () => {
  for (const image of ['tarball:/var/backups/home.tar', 'oci-archive:/srv/a.tar', 'dir:images/a']) {
    expect(() => file(`image = "${image}"`)).toThrow("this machine's files");
    expect(file(`image = "${image}"`, true).settings).toEqual({ image });
  }
  expect(file('image = "docker:27-cli"').settings).toEqual({ image: 'docker:27-cli' });
});

test('later layers win, an empty input is unset, and false is a value', () => {
  const settings = resolveSettings(
    file('max-turns = 7\ndraft = true\nlabel = "ai"').settings,
    inputs({ 'max-turns': ' ', draft: 'false' }),
  );
  expect(settings).toMatchObject({ maxTurns: 7, draft: false, label: 'ai', maxCostUsd: 5 });
});

test('lists split at commas only where a comma separates', () => {
  expect(
    inputs({
      'protected-files': 'a/{b,c}/**, d\ne',
      env: 'NO_PROXY=a,b, TZ=UTC,CI',
      mounts: '/a,b:/c\n/d:/e:rw',
      price: '$3 / $15',
      'max-tokens': '2,000,000',
      memory: '2 GiB',
    }),
  ).toEqual({
    protectedFiles: ['a/{b,c}/**', 'd', 'e'],
    env: ['NO_PROXY=a,b', 'TZ=UTC', 'CI'],
    mounts: ['/a,b:/c', '/d:/e:rw'],
    price: { input: 3, output: 15 },
    maxTokens: 2_000_000,
    memory: '2g',
  });
});

test('a refusal does not repeat a value that may be a key', () => {
  expect(() => inputs({ 'api-key-env': 'my-pasted-key' })).toThrow(/^(?!.*pasted).*not its value/);
});

test("the version is the package's", () => {
  expect(VERSION).toBe(JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8')).version);
});
