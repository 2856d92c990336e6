import { expect, test } from '@jest/globals';
import { secretsIn } from '../../src/core/secret-values.ts';
import { cleanStrings, createMasker } from '../../src/core/secrets.ts';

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

test.each([
  'Add Bearer authentication to sk-dropdown-menu',
  'Send an Authorization: Bearer header, as Bearer token-based clients do',
  'connect(token=user.token, api_key=get_key()) or token=None or --token=$TOKEN',
  'Clone ssh://git@example.invalid/a.git with sk-learn-compatible tools',
])('%s stays as it is', (text) => {
  expect(masker.maskSecretsAndPatterns(text)).toBe(text);
});

test.each([
  [
    'https://deployer:Zq8w%40rTy71@index.example.invalid/simple',
    ['Zq8w@rTy71', 'Zq8w%40rTy71', btoa('deployer:Zq8w@rTy71')],
    ['deployer', 'index.example.invalid'],
  ],
  ['https://deployer:hunter@index.example.invalid/simple', ['login deployer password hunter'], ['hunter', 'deployer']],
  ['https://aB3dE9fGh1xY@index.example.invalid/', ['aB3dE9fGh1xY'], ['index.example.invalid']],
  [
    'https://corp-123456789012.d.example.invalid/aB3dE9fGh1xY/simple',
    ['aB3dE9fGh1xY'],
    ['corp-123456789012', 'simple'],
  ],
  ['deployer:correct-horse-battery', ['correct-horse-battery'], ['deployer']],
  [`Basic ${btoa('deployer:Zq8wrTy71')}`, ['Zq8wrTy71'], ['deployer', 'Basic']],
  [
    '{"http-basic":{"repo.example.invalid":{"username":"deployer","password":"correct-horse"}}}',
    ['correct-horse'],
    ['deployer', 'username'],
  ],
  [
    'registry=https://npm.example.invalid/\n//npm.example.invalid/:_authToken=npm_Zq8wrTy71',
    ['npm_Zq8wrTy71'],
    ['npm.example.invalid'],
  ],
  ['Zq8w"rTy71', [Buffer.from('Zq8w"rTy71').toString('hex'), String.raw`Zq8w\"rTy71`], []],
])('the parts of %j are secrets too', (secret, parts, ordinary) => {
  const { maskSecrets } = createMasker([secret]);
  expect(parts.map(maskSecrets)).toEqual(parts.map(() => '***'));
  expect(ordinary.map(maskSecrets)).toEqual(ordinary);
});

test('a private key inside a secret is masked, and the lines that every certificate has are not', () => {
  const line = 'MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjAgEAAoIBAQC7VJTUt9Us8cKj';
  const key = `-----BEGIN PRIVATE KEY-----\n${line}\n-----END PRIVATE KEY-----\n`;
  const { maskSecrets } = createMasker([JSON.stringify({ type: 'service_account', private_key: key })]);
  expect(maskSecrets(`-----BEGIN CERTIFICATE----- ${line} -----END CERTIFICATE-----`)).toBe(
    '-----BEGIN CERTIFICATE----- *** -----END CERTIFICATE-----',
  );
});
