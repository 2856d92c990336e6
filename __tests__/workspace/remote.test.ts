import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { fetchCommits } from '../../src/workspace/remote.ts';
import { adoptObjectFormat, createBareRepository, openRepository } from '../../src/workspace/repository.ts';
import { temporaryFolder } from '../support/repository.ts';
import { env, openTask, repositoryWith, sh } from './rig.ts';

const TOKEN = 'the-token-of-this-run';
const BASIC = Buffer.from(`x-access-token:${TOKEN}`).toString('base64');

let origin: string;
let host: string;
let head: string;
/** The Authorization headers of each request. */
let requests: (string[] | undefined)[];

const server = createServer((request, response) => {
  requests.push(request.headersDistinct.authorization);
  const listing = request.method === 'GET';
  response.setHeader('content-type', `application/x-git-upload-pack-${listing ? 'advertisement' : 'result'}`);
  const args = ['upload-pack', '--stateless-rpc', ...(listing ? ['--advertise-refs'] : []), origin];
  const git = spawn('git', args, { env: { ...env, GIT_PROTOCOL: 'version=2' } });
  request.pipe(git.stdin);
  git.stdout.pipe(response);
});
const remote = () => ({ url: `${host}/owner/repo.git`, token: async () => TOKEN });

beforeAll(async () => {
  origin = repositoryWith();
  head = sh(
    origin,
    `git config uploadpack.allowFilter true; echo b > a.txt; git commit -qam Second
     git checkout -q -b ahead; echo c > a.txt; git commit -qam Third; git rev-parse HEAD; git checkout -q main`,
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
});
beforeEach(() => void (requests = []));
afterAll(() => void server.close());

function clone(flags: string, script = ':') {
  const repo = temporaryFolder();
  sh(
    repo,
    `git clone -q --single-branch ${flags} file://${origin} .; git config remote.origin.url ${host}/owner/repo; ${script}`,
  );
  return repo;
}

test.each([
  ['in its configuration', () => `git config http.${host}/.extraheader 'AUTHORIZATION: basic stored'`],
  ['for the whole address', () => `git config http.${remote().url}.extraheader 'AUTHORIZATION: basic stored'`],
  [
    'in an included file',
    () => `git config -f .git/credentials http.${host}/.extraheader 'AUTHORIZATION: basic stored'
      git config includeIf.gitdir:$PWD/.git.path credentials`,
  ],
])('a checkout that stored a token %s sends one header, ours, which reaches no file', async (_, store) => {
  const repo = clone('', store());
  await fetchCommits(await openRepository(repo, env), remote(), [head]);

  expect([...new Set(requests.map(String))]).toEqual([`Basic ${BASIC}`]);
  expect(sh(repo, `grep -rl -e ${TOKEN} -e ${BASIC} . || true`)).toBe('');
});

test.each([
  ['a full clone stays full', '', 'false\n3'],
  ['a shallow clone gets no history', '--depth 1', 'true\n1'],
  ['a partial clone gets the files', '--filter=blob:none', 'false\n3'],
])('%s, and no ref moves', async (_, flags, shape) => {
  const repo = clone(flags);
  const refs = sh(repo, 'git show-ref --head');
  await fetchCommits(await openRepository(repo, env), remote(), [head]);

  expect(sh(repo, `git rev-parse --is-shallow-repository; git rev-list --count ${head}`)).toBe(shape);
  expect(sh(repo, `git show ${head}:a.txt; git show-ref --head`)).toBe(`c\n${refs}`);
  expect([...new Set(requests.map(String))]).toEqual([`Basic ${BASIC}`]);
});

test('with no checkout at all, one fetch is enough for a task', async () => {
  const repository = await createBareRepository(temporaryFolder(), env);
  await fetchCommits(repository, remote(), [head], { shallow: true });
  requests = [];
  await fetchCommits(repository, remote(), [head]);
  const { finish } = await openTask(repository.commonDir, { task: { startCommit: head }, keepBranch: false });

  expect(await finish('echo d >> a.txt')).toMatchObject({ files: [{ path: 'a.txt', added: 1, removed: 0 }] });
  expect(requests).toEqual([]);
});

test('a repository that holds objects keeps its format, whatever id it is asked for', async () => {
  const { git } = await createBareRepository(temporaryFolder(), env);
  const blob = await git.run(['hash-object', '-w', '--stdin'], { input: 'kept' });
  await adoptObjectFormat(git, '1'.repeat(64));
  expect(await git.run(['cat-file', 'blob', blob])).toBe('kept');
});
