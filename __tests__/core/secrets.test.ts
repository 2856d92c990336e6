import { expect, test } from '@jest/globals';
import { cleanStrings, createMasker, secretsIn } from '../../src/core/secrets.ts';

const SECRET = 'own/secret+0123456789';
const masker = createMasker([SECRET, 'none', undefined]);

test.each(['', 'a', 'ab', 'x-access-token:'])('a secret is masked inside base64 after %j', (before) => {
  const masked = masker.maskSecrets(Buffer.from(`${before}${SECRET}!`).toString('base64'));
  expect(masked).toContain('***');
  expect(masked.length).toBeLessThan(before.length * 2 + 10);
});

test.each([
  [`key ${SECRET}.`, 'key ***.'],
  [`?k=${encodeURIComponent(SECRET)}`, '?k=***'],
  ['sk-ant-api03-abcdefgh', '***'],
  ['Authorization: Bearer abc.def-ghi', 'Authorization: Bearer ***'],
  ['AUTHORIZATION: basic eDpzZWNyZXQ=', 'AUTHORIZATION: basic ***'],
  ['a?token=abc&api_key=def&access_token=ghi x', 'a?token=***&api_key=***&access_token=*** x'],
  [`ghp_${'a'.repeat(36)}, ghs_12345_eyJhbGciOi.eyJpc3Mi.c2ln-x, github_pat_${'b'.repeat(40)}`, '***, ***, ***'],
  ['postgres://me:p@ssw0rd@example.invalid/a', 'postgres://***@example.invalid/a'],
  ['https://me:hunter2@example.invalid/a@b', 'https://***@example.invalid/a@b'],
  [
    'a task-runner-config on vibe/sk-learn-upgrade, none left',
    'a task-runner-config on vibe/sk-learn-upgrade, none left',
  ],
])('%s is masked to %s', (text, expected) => {
  expect(masker.maskSecretsAndPatterns(text)).toBe(expected);
});

test('source code that the model reads loses only our own secrets', () => {
  const code = 'fetch(url + "?token=abc", { headers: { a: "Bearer abcdefgh" } })';
  expect(masker.maskSecrets(`${code} ${SECRET}`)).toBe(`${code} ***`);
});

test('data is cleaned at any depth, keys too', () => {
  expect(
    cleanStrings({ [SECRET]: [{ a: SECRET, b: 1, c: null }] }, (text) => masker.maskSecretsAndPatterns(text)),
  ).toEqual({
    '***': [{ a: '***', b: 1, c: null }],
  });
});

test.each([
  ['NPM_USER', 'deployer', false],
  ['ANY', 'Jenkins', false],
  ['DB_PASSWORD', 'postgres', false],
  ['MAVEN_USERNAME', 'ci-deploy.bot2', false],
  ['GITHUB_ACTOR', 'administrator', false],
  ['NPM_EMAIL', 'builds@example.invalid', false],
  ['PIP_INDEX_URL', 'https://packages.example.invalid:8443/simple/', false],
  ['PIP_INDEX_URL', 'https://me:hunter@packages.example.invalid/simple/', true],
  ['PIP_INDEX_URL', 'https://packages.example.invalid/aB3dE9fGh1/simple/', true],
  ['TOKEN_AS_USER', 'ghx91Lk20aQ7', true],
  ['DB_PASSWORD', 'correct-horse-battery', true],
  ['DB_PASSWORD', 'xkqjzvbwpr', true],
])('%s=%s is searched for: %s', (name, value, searched) => {
  expect(secretsIn(name, value).includes(value)).toBe(searched);
});
