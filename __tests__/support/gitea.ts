import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { asNonRoot, freePort, nonRootFolder, serving } from './machine.ts';

const OWNER = 'owner';
const PASSWORD = 'only-for-tests';

export interface GiteaRepository {
  owner: string;
  name: string;
  /** `owner/name` */
  fullName: string;
  defaultBranch: string;
  /** The one commit. */
  sha: string;
  cloneUrl: string;
  /** With the owner's token in it, for a test's own git commands. */
  authenticatedUrl: string;
}

interface NewRepository {
  name: string;
  /** A file that begins with `#!` is executable. */
  files: Record<string, string>;
  defaultBranch?: string;
  private?: boolean;
}

export type Gitea = Awaited<ReturnType<typeof startGitea>>;

/** A real Gitea on a loopback port. `token` belongs to `owner`, an administrator who owns the repositories. */
export async function startGitea() {
  const folder = nonRootFolder('vibe-gitea-');
  const port = await freePort();
  const serverUrl = `http://127.0.0.1:${port}`;
  const apiUrl = `${serverUrl}/api/v1`;
  const config = join(folder, 'app.ini');
  const gitea = (...args: string[]) => asNonRoot('gitea', ['--work-path', folder, '--config', config, ...args]);

  // Gitea writes generated secrets back into the file, so it has to own it.
  await asNonRoot('tee', [config], { input: configuration(folder, port) });
  await gitea('migrate');
  const account = ['--username', OWNER, '--password', PASSWORD, '--email', `${OWNER}@example.test`];
  await gitea('admin', 'user', 'create', '--admin', '--must-change-password=false', ...account);
  const stopServer = await serving(gitea('web'), async () => (await fetch(`${apiUrl}/version`)).ok, 'SIGKILL');

  async function newToken(user: string, scopes = ['all']): Promise<string> {
    const body = { name: randomBytes(4).toString('hex'), scopes };
    return (await request('POST', `${apiUrl}/users/${user}/tokens`, body, `Basic ${btoa(`${user}:${PASSWORD}`)}`)).sha1;
  }
  const token = await newToken(OWNER);

  /** Gives the parsed body, and throws an error with `status` unless the call succeeded. `path` follows `apiUrl`. */
  const api = (method: string, path: string, body?: unknown, as: string = token) =>
    request(method, apiUrl + path, body, `token ${as}`);

  async function createUser(name: string): Promise<{ name: string; token: string }> {
    const email = `${name}@example.test`;
    await api('POST', '/admin/users', { username: name, email, password: PASSWORD, must_change_password: false });
    return { name, token: await newToken(name) };
  }

  async function createRepository(wanted: NewRepository): Promise<GiteaRepository> {
    const { name, files, defaultBranch = 'main' } = wanted;
    const fullName = `${OWNER}/${name}`;
    const cloneUrl = `${serverUrl}/${fullName}.git`;
    const authenticatedUrl = cloneUrl.replace('//', `//${OWNER}:${token}@`);
    await api('POST', '/user/repos', { name, default_branch: defaultBranch, private: wanted.private ?? false });
    const sha = await pushFiles(await mkdtemp(join(folder, 'seed-')), files, authenticatedUrl, defaultBranch);
    // Gitea takes in a push after answering it, and until then its API fails on the branch.
    while ((await api('GET', `/repos/${fullName}`)).empty) await sleep(50);
    return { owner: OWNER, name, fullName, defaultBranch, sha, cloneUrl, authenticatedUrl };
  }

  async function addCollaborator(
    repository: { fullName: string },
    user: string,
    permission: 'read' | 'write' | 'admin' = 'write',
  ): Promise<void> {
    await api('PUT', `/repos/${repository.fullName}/collaborators/${user}`, { permission });
  }

  async function stop(): Promise<void> {
    await stopServer();
    // A git process that Gitea started may still be writing.
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  }

  return { serverUrl, apiUrl, owner: OWNER, token, api, newToken, createUser, createRepository, addCollaborator, stop };
}

async function request(method: string, url: string, body: unknown, authorization: string) {
  const response = await fetch(url, {
    method,
    headers: { authorization, 'content-type': 'application/json' },
    ...(body === undefined ? {} : { body: JSON.stringify(body) }),
  });
  const text = await response.text();
  if (!response.ok) {
    throw Object.assign(new Error(`${method} ${url}: ${response.status} ${text.slice(0, 2000)}`), {
      status: response.status,
    });
  }
  return response.headers.get('content-type')?.includes('json') && text ? JSON.parse(text) : text;
}

async function pushFiles(cwd: string, files: Record<string, string>, url: string, branch: string): Promise<string> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(cwd, path)), { recursive: true });
    await writeFile(join(cwd, path), content, { mode: content.startsWith('#!') ? 0o755 : 0o644 });
  }
  const git = execa({ cwd, env: { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' } });
  await git`git init --initial-branch ${branch}`;
  await git`git add --all --force`;
  await git`git -c user.name=${OWNER} -c user.email=${OWNER}@example.test commit --allow-empty --message Start`;
  await git`git push ${url} ${branch}`;
  return (await git`git rev-parse HEAD`).stdout;
}

function configuration(folder: string, port: number): string {
  return `
RUN_MODE = prod
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
PATH = ${folder}/gitea.db
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 60000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2$1$16
[webhook]
ALLOWED_HOST_LIST = loopback
[oauth2]
ENABLED = false
[actions]
ENABLED = false
[indexer]
ISSUE_INDEXER_TYPE = db
[queue]
TYPE = channel
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Error
`;
}
