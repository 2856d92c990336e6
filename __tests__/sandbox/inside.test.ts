// The whole product on each engine, asked from inside what it got.
import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { removeFolder } from '../../src/core/folders.ts';
import { RUN_LABEL } from '../../src/sandbox/container/flags.ts';
import { asNonRoot, nonRootFolder } from '../support/machine.ts';
import { commitFiles, git, writeFiles } from '../support/repository.ts';
import { shell, startCli, tool } from './cli-rig.ts';
import { filesHolding, sleeper } from './traces.ts';

/** In no pattern of the masker, and unknown to it, so a leak would show as it is. */
const HIDDEN = 'hidden-7c1e5a';

const FACTS = String.raw`
echo "interfaces: $(sed -n 's/^ *\([^ :]*\):.*/\1/p' /proc/net/dev | grep -vE '^(tunl|sit|gre|gretap|erspan|ip6?_vti|ip6tnl|ip6gre)0$' | xargs)"
echo "capabilities: $(sed -n 's/^Cap...:\s*//p' /proc/self/status | sort -u | xargs)"
grep NoNewPrivs /proc/self/status
echo "uid: $(id -u)"
{ touch /usr/new /vibe/objects/0/new; chmod 666 /workspace/.git; } 2>&1 | grep -c 'Read-only file system' | sed 's/^/read-only: /'
cp /bin/true /tmp/program && /tmp/program && echo 'tmp: runs programs'
echo 'stderr: opens' >/dev/stderr
echo "sockets: $(find /run /var /tmp /dev /vibe /workspace -type s 2>/dev/null | wc -l)"
`;

const SEARCH = String.raw`
env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline | tr '\0' '\n'; git config --list
grep -rIs -e 'hidde[n]-' -e 's[k]-test-' /workspace /vibe /tmp /run /etc /var/tmp
echo searched
`;

const GIT = `
git status --short; git log --format=%s; git diff
git stash --quiet && cat notes.txt && git stash pop --quiet && git commit --quiet --all --message=Inside && git log --format=%s -1
`;

const AWKWARD = `
echo more >>made/by-tool.txt && echo by-command >made/by-command.txt
mkdir -p locked/deep "$HOME/cache/deep" && echo kept >locked/deep/file && chmod 500 locked/deep "$HOME/cache/deep"
`;

const folders: string[] = [];
afterAll(() => Promise.all(folders.map((folder) => removeFolder(folder))));

test.each([
  ['docker', 'docker', false],
  ['podman', 'podman', false],
  ['rootless podman', 'podman', true],
])('%s isolates the agent, on a path with spaces, commas and quotes', async (_, engine, rootless) => {
  const top = nonRootFolder('vibe-test-');
  folders.push(top);
  const [repo, temporary] = [join(top, 'my repo, "one"'), join(top, "it's tmp, too")];
  for (const folder of [repo, temporary]) mkdirSync(folder);
  git(repo, 'init', '--quiet', '--initial-branch=main');
  const scripts = { 'facts.sh': FACTS, 'search.sh': SEARCH, 'git.sh': GIT, 'awkward.sh': AWKWARD };
  commitFiles(repo, { 'notes.txt': 'before\n', ...scripts }, 'Start');
  git(repo, 'config', 'http.https://forge.invalid/.extraheader', `X-Credential: ${HIDDEN}`);
  const proxy = `http://${HIDDEN}.invalid`;
  writeFiles(top, { 'docker/config.json': JSON.stringify({ proxies: { default: { ftpProxy: proxy } } }) });
  const chown = (owner: string) => execa('chown', ['-R', owner, top]);
  if (rootless) await chown(`--reference=${top}`);
  const left = sleeper();
  let run = '';
  let remaining: string[] | undefined;

  const replies = [
    shell('sh facts.sh'),
    shell('sh search.sh'),
    tool('write_file', { path: 'notes.txt', content: 'after\n' }),
    shell('sh git.sh'),
    tool('write_file', { path: 'made/by-tool.txt', content: 'by-tool\n' }),
    shell('sh -e awkward.sh'),
    tool('edit_file', { path: 'made/by-command.txt', old_string: 'by-command', new_string: 'edited' }),
    shell(`echo again >>made/by-command.txt; setsid ${left.command} &`),
  ];
  const cli = await startCli({
    repo,
    temporary,
    flags: { engine },
    env: {
      OTHER: HIDDEN,
      ftp_proxy: proxy,
      GITHUB_TOKEN: `token-${crypto.randomUUID()}`,
      DOCKER_CONFIG: join(top, 'docker'),
    },
    launch: rootless ? asNonRoot : undefined,
    replies({ results }) {
      [run = ''] = cli.runs();
      remaining = left.running();
      return replies[results.length] ?? { text: 'Done.' };
    },
  });
  const { exitCode, stderr } = await cli.child;
  expect({ exitCode, stderr }).toMatchObject({ exitCode: 0 });

  const [facts, search, , inGit] = cli.server.requests.at(-1)?.results ?? [];
  expect(facts).toMatch(
    /^interfaces: lo\ncapabilities: 0+\nNoNewPrivs:\s+1\nuid: [1-9]\d*\nread-only: 3\ntmp: runs programs\nstderr: opens\nsockets: 0\n/,
  );
  expect(search).toContain('GIT_TERMINAL_PROMPT=0');
  expect(search).toContain('searched');
  // One of the run's own secrets would arrive masked.
  expect(search).not.toMatch(/hidden-|\*\*\*|ANTHROPIC|GITHUB_TOKEN/);
  expect(inGit).toMatch(/^ M notes.txt\nStart\ndiff --git[^]*-before\n\+after\nbefore\nInside\nExit code: 0/);
  expect(remaining).toEqual([]);
  expect(cli.report().sandbox.engine).toMatch(rootless ? /^podman .*\(rootless\)$/ : new RegExp(`^${engine} `));

  const listing = ['ps', '--all', '--quiet', `--filter=label=${RUN_LABEL}=${run}`];
  expect(run).not.toBe('');
  expect((await (rootless ? asNonRoot(engine, listing) : execa(engine, listing))).stdout).toBe('');
  expect(readdirSync(temporary).filter((name) => name.startsWith('vibe-'))).toEqual([]);
  expect(filesHolding(top, cli.server.apiKey)).toEqual([]);
  await chown(String(process.getuid?.()));
  expect(
    git(repo, 'show', 'vibe/task:made/by-tool.txt', 'vibe/task:made/by-command.txt', 'vibe/task:locked/deep/file'),
  ).toBe('by-tool\nmore\nedited\nagain\nkept');
  expect(git(repo, 'worktree', 'list').split('\n')).toHaveLength(1);
  expect(git(repo, 'status', '--short')).toBe('');
});
