import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { execa } from 'execa';
import { testImage } from '../machine.ts';

export type Files = Record<string, string | Uint8Array>;
export type PackageServer = Awaited<ReturnType<typeof startPackageServer>>;

export type Registry = Pick<PackageServer, 'url' | 'token' | 'folder' | 'add' | 'stop'>;

/** Matches a server's token without being it. */
export const TOKEN_SHAPE = 'pkgtoken[0-9a-f]{16}';

const LIMITS = ['--ulimit=nofile=4096:4096', '--ulimit=nproc=4096:4096'];

export async function writeFiles(folder: string, files: Files): Promise<void> {
  for (const [path, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), content);
  }
}

/** The same files on loopback, for the host runner. */
export async function startLoopbackRegistry(): Promise<Registry> {
  const token = `pkgtoken${randomBytes(8).toString('hex')}`;
  const folder = await mkdtemp(join(tmpdir(), 'vibe-packages-'));
  await cp(new URL('serve.mjs', import.meta.url), join(folder, 'serve.mjs'));
  const server = execa('node', ['serve.mjs', '0', '127.0.0.1'], { cwd: folder, env: { TOKEN: token }, reject: false });
  const [line] = await once(server.stdout, 'data');
  async function stop(): Promise<void> {
    server.kill();
    await server;
    await rm(folder, { recursive: true, force: true });
  }
  const url = `http://127.0.0.1:${/\d+/.exec(stripVTControlCharacters(String(line)))?.[0]}`;
  return { url, token, folder, add: (files) => writeFiles(folder, files), stop };
}

/** A file server in a podman container, on a new internal network that has no route to anywhere else. */
export async function startPackageServer() {
  const name = `vibe-packages-${randomBytes(4).toString('hex')}`;
  const token = `pkgtoken${randomBytes(8).toString('hex')}`;
  const folder = await mkdtemp(join(tmpdir(), 'vibe-packages-'));
  const podman = (...args: string[]) => execa('podman', args).then(({ stdout }) => stdout);
  const run = (...args: string[]) => podman('run', '--pull=never', `--network=${name}`, ...LIMITS, ...args);

  async function stop(): Promise<void> {
    await podman('rm', '--force', '--ignore', '--time=0', name);
    await podman('network', 'rm', name);
    await rm(folder, { recursive: true, force: true });
  }

  async function start(): Promise<string> {
    await cp(new URL('serve.mjs', import.meta.url), join(folder, 'serve.mjs'));
    const options = ['--detach', `--name=${name}`, `--env=TOKEN=${token}`, `--volume=${folder}:/srv:ro`];
    await run(...options, testImage, 'node', '/srv/serve.mjs');
    while (!(await podman('logs', name)).includes('ready')) await sleep(100);
    return podman('inspect', '--format={{range .NetworkSettings.Networks}}{{.IPAddress}}{{end}}', name);
  }

  await podman('network', 'create', '--internal', '--disable-dns', name);
  const address = await start().catch(async (error: unknown) => {
    await stop();
    throw error;
  });

  /** The project's files plus `lockfile`, as the real tool writes it when `script` runs against this server. */
  async function lock(image: string, files: Files, script: string, lockfile: string): Promise<Files> {
    const project = await mkdtemp(join(folder, 'project-'));
    await writeFiles(project, files);
    await run('--rm', `--volume=${project}:/project`, '--workdir=/project', '--entrypoint=sh', image, '-ec', script);
    return { ...files, [lockfile]: await readFile(join(project, lockfile)) };
  }

  const add = (files: Files) => writeFiles(folder, files);
  return { network: name, address, url: `http://${address}:8080`, token, folder, add, lock, stop };
}
