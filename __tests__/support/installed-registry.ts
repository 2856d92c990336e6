import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, dirname, join } from 'node:path';
import { createGzip } from 'node:zlib';
import { execa } from 'execa';
import { projectRoot } from './machine.ts';

const json = (...path: string[]) => JSON.parse(readFileSync(join(projectRoot, ...path), 'utf8'));

/** A loopback npm registry with the product's run-time packages as they are installed here, and no development package. */
export async function startInstalledRegistry() {
  const folders = Object.entries(json('package-lock.json').packages).flatMap(([folder, entry]) =>
    folder === '' || entry.dev || entry.optional ? [] : [folder],
  );
  const server = createServer((request, response) => {
    const wanted = decodeURIComponent(request.url ?? '').slice(1);
    const packed = folders[Number(/^tarball\/(\d+)\.tgz$/.exec(wanted)?.[1])];
    if (packed) {
      const tar = execa('tar', ['-c', '--exclude=node_modules', basename(packed)], {
        cwd: join(projectRoot, dirname(packed)),
        buffer: false,
      });
      return void tar.stdout.pipe(createGzip({ level: 0 })).pipe(response);
    }
    const versions = folders.flatMap((folder, index) => {
      const manifest = folder.endsWith(`node_modules/${wanted}`) && json(folder, 'package.json');
      return manifest ? [[manifest.version, { ...manifest, dist: { tarball: `${url}/tarball/${index}.tgz` } }]] : [];
    });
    response.writeHead(versions.length > 0 ? 200 : 404, { 'content-type': 'application/json' });
    response.end(
      JSON.stringify({
        name: wanted,
        versions: Object.fromEntries(versions),
        'dist-tags': { latest: versions[0]?.[0] },
      }),
    );
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()) };
}
