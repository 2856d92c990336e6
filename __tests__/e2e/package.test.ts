// The package as it is installed, away from this checkout and its development packages.
import { chownSync, cpSync, globSync, realpathSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { startInstalledRegistry } from '../support/installed-registry.ts';
import { bootstrapped, engineEnv, freePort, projectRoot, serving, testImage } from '../support/machine.ts';
import { commitFiles, createRepository, git, temporaryFolder, writeFiles } from '../support/repository.ts';

const registry = await startInstalledRegistry();
const cache = temporaryFolder();
afterAll(() => registry.close());

const npm = (cwd: string, ...args: string[]) =>
  execa(
    'npm',
    [...args, `--registry=${registry.url}`, `--cache=${cache}`, '--no-audit', '--no-fund', '--no-update-notifier'],
    { cwd },
  );
const write = (path: string) => ({ tool_calls: [{ name: 'write_file', input: { path, content: 'x' } }] });

async function tarball() {
  const folder = temporaryFolder();
  return join(folder, (await npm(projectRoot, 'pack', '--silent', '--pack-destination', folder)).stdout);
}

async function gitUrl() {
  const repo = createRepository();
  for (const name of ['package.json', 'package-lock.json', 'action.yml', 'dist', 'examples'])
    cpSync(join(projectRoot, name), join(repo, name), { recursive: true });
  commitFiles(repo, {});
  return `git+file://${repo}`;
}

describe.each([
  ['the packed tarball, on Node 24', tarball, process.execPath],
  ['a git URL, on Node 20', gitUrl, bootstrapped('VIBE_NODE20')],
])('installed from %s', (_, source, node) => {
  const project = temporaryFolder();
  const replies = join(project, 'replies.json');
  const options = (env = {}) => ({
    cwd: project,
    extendEnv: false,
    env: { ...engineEnv(), TMPDIR: temporaryFolder(), ...env },
  });
  const vibe = (args: string[], env = {}) =>
    execa(node, [realpathSync(join(project, 'node_modules/.bin/vibe-runner')), ...args], options(env));

  beforeAll(async () => {
    const script = [
      write('CHANGELOG.md'),
      write('notes.md'),
      { tool_calls: [{ name: 'bash', input: { command: 'ls' } }] },
      'Done.',
    ];
    writeFiles(project, { 'package.json': '{ "type": "module" }', 'replies.json': JSON.stringify(script) });
    await npm(project, 'install', await source());
  }, 300_000);

  test('demo says that the model is a script, and shows a denial, the fix and the pull request', async () => {
    const { stdout } = await vibe(['demo', '--image', testImage]);
    expect(stdout).toMatch(
      /a script plays the model[^]*Verification passed[^]*Config guard[^]*curl[^]*Branch: +vibe\/fix-the-median/,
    );
  });

  test('run makes a branch', async () => {
    const repo = createRepository();
    await vibe(['run', 'Notes', '--repo', repo, '--provider', 'script', '--model', replies, '--runner', 'host']);
    expect(git(repo, 'show', 'vibe/notes:notes.md')).toBe('x');
  });

  test('serve answers, and stops on SIGTERM', async () => {
    const port = await freePort();
    const env = {
      VIBE_WEBHOOK_SECRET: 'a-webhook-secret',
      GITHUB_TOKEN: 'a-github-token',
      GITHUB_API_URL: registry.url,
      GITHUB_SERVER_URL: registry.url,
    };
    const service = vibe(
      [
        'serve',
        '--port',
        `${port}`,
        '--data-dir',
        temporaryFolder(),
        '--provider',
        'script',
        '--model',
        replies,
        '--image',
        testImage,
      ],
      env,
    );
    const stop = await serving(service, async () => (await fetch(`http://127.0.0.1:${port}/healthz`)).ok, 'SIGTERM');
    await stop();
    expect((await service).exitCode).toBe(0);
  });

  test("a TypeScript project builds against the library's types, and plugs in its own hook and runner", async () => {
    const compilerOptions = { strict: true, module: 'nodenext', target: 'es2023', types: [] };
    writeFiles(project, { 'tsconfig.json': JSON.stringify({ compilerOptions, files: ['example.ts'] }) });
    cpSync(
      join(project, 'node_modules/vibe-runner/examples/library/own-hook-and-runner.ts'),
      join(project, 'example.ts'),
    );
    await execa(join(projectRoot, 'node_modules/.bin/tsc'), { cwd: project });

    const repo = createRepository();
    const program = `import * as e from './example.js'; console.log(await e.tidy(...process.argv.slice(1)), e.mayReboot, Object.keys(await import('vibe-runner')).join())`;
    const { stdout } = await execa(node, ['--input-type=module', '-e', program, repo, replies], options());
    expect(stdout).toMatch(/Leave the changelog alone[^]*There is no shell here to run: ls/);
    expect(stdout).toContain(
      'success on vibe/tidy-the-notes in no-shell false VibeError,judgeCommand,publishProposal,runTask',
    );
    expect(git(repo, 'diff', '--name-only', 'main', 'vibe/tidy-the-notes')).toBe('notes.md');
  });
});

describe("the CLI's compile cache", () => {
  /** Runs a copy of the CLI under a umask that hides nothing, and gives the modes of the folders that it made. */
  async function foldersMade(owner?: number) {
    const [home, dist] = [temporaryFolder(), 'vibe-runner/dist'];
    cpSync(join(projectRoot, 'dist'), join(home, dist), { recursive: true });
    cpSync(join(projectRoot, 'package.json'), join(home, 'vibe-runner/package.json'));
    symlinkSync(join(projectRoot, 'node_modules'), join(home, 'node_modules'));
    if (owner !== undefined) chownSync(join(home, dist), owner, owner);
    await execa('sh', ['-c', 'umask 0; exec "$@"', 'sh', process.execPath, join(home, dist, 'cli.js'), '--version']);
    const folders = globSync(['node_modules/', 'node_modules/.cache/**/'], { cwd: join(home, 'vibe-runner') });
    return folders.map((folder) => (statSync(join(home, 'vibe-runner', folder)).mode & 0o777).toString(8));
  }

  test('can be written by its owner alone', async () => {
    expect(await foldersMade()).toEqual(['755', '755', '755', '755']);
  });

  (process.getuid?.() === 0 ? test : test.skip)("is not left in another user's installation", async () => {
    expect(await foldersMade(65_534)).toEqual([]);
  });
});
