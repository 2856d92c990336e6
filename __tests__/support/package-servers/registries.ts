// Lays packages out on a package server the way each ecosystem's real client expects them.
import { createHash } from 'node:crypto';
import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa } from 'execa';
import { type PackageServer, type Registry, writeFiles } from './server.ts';

type Texts = Record<string, string>;

const digest = (algorithm: string, content: string | Uint8Array, encoding: 'hex' | 'base64' = 'hex') =>
  createHash(algorithm).update(content).digest(encoding);

async function tarball(top: string, files: Texts): Promise<Uint8Array> {
  const folder = await mkdtemp(join(tmpdir(), 'vibe-tarball-'));
  await writeFiles(join(folder, top), files);
  const members = Object.keys(files).map((path) => `${top}/${path}`);
  const { stdout } = await execa('tar', ['-czf', '-', ...members], { cwd: folder, encoding: 'buffer' });
  await rm(folder, { recursive: true });
  return stdout;
}

async function zip(files: Texts): Promise<Uint8Array> {
  const script = `import io, json, sys, zipfile
data = io.BytesIO()
with zipfile.ZipFile(data, 'w') as archive:
    for path, text in json.load(sys.stdin).items(): archive.writestr(path, text)
sys.stdout.buffer.write(data.getvalue())`;
  return (await execa('python3', ['-c', script], { input: JSON.stringify(files), encoding: 'buffer' })).stdout;
}

const served = (server: Registry, path: string) => readFile(join(server.folder, path), 'utf8').catch(() => '');

export const npmRegistry = (server: Registry) => `${server.url}/npm/`;

/** An `.npmrc` whose token comes from NPM_TOKEN, which the scope `@private` needs. */
export function npmrc(server: Registry): string {
  const registry = npmRegistry(server);
  return `registry=${registry}\n${registry.replace('http:', '')}:_authToken=\${NPM_TOKEN}\n`;
}

export async function addNpmTarball(server: Registry, archive: Uint8Array): Promise<void> {
  const manifest = JSON.parse((await execa('tar', ['-xzOf', '-', 'package/package.json'], { input: archive })).stdout);
  const { name, version, optionalDependencies = {} } = manifest;
  // These are pnpm's and bun's binaries. Each asks for every platform's, and the server has only this one's.
  manifest.optionalDependencies = Object.fromEntries(
    Object.entries(optionalDependencies).filter(
      ([dependency]) =>
        /linux-(x64|arm64|aarch64)$/.test(dependency) && dependency.replace('aarch', 'arm').endsWith(process.arch),
    ),
  );
  const file = `npm/${name}/-/${name.split('/').at(-1)}-${version}.tgz`;
  const dist = {
    tarball: `${server.url}/${file}`,
    shasum: digest('sha1', archive),
    integrity: `sha512-${digest('sha512', archive, 'base64')}`,
  };
  const index = `npm/${name}/index.json`;
  const earlier = JSON.parse(await readFile(join(server.folder, index), 'utf8').catch(() => '{}'));
  const packument = {
    name,
    'dist-tags': { latest: version },
    time: { ...earlier.time, [version]: '2020-01-01T00:00:00.000Z' },
    versions: { ...earlier.versions, [version]: { ...manifest, dist } },
  };
  await server.add({ [file]: archive, [index]: JSON.stringify(packument) });
}

/** The version that is added last is the newest. */
export async function addNpmPackage(server: Registry, name: string, files: Texts, fields = {}): Promise<void> {
  const manifest = JSON.stringify({ name, version: '1.0.0', ...fields });
  await addNpmTarball(server, await tarball('package', { 'package.json': manifest, ...files }));
}

/** Needs the server's token as its password. */
export const PYTHON_INDEX = 'private/simple';

async function addWheel(server: Registry, file: string, wheel: Uint8Array): Promise<void> {
  const folder = `${PYTHON_INDEX}/${file.replace(/-.*/, '').replace(/[_.]+/g, '-').toLowerCase()}`;
  const earlier = (await served(server, `${folder}/index.html`)) || '<!DOCTYPE html>';
  const page = `${earlier}<a href="${file}#sha256=${digest('sha256', wheel)}">${file}</a>`;
  await server.add({ [`${folder}/${file}`]: wheel, [`${folder}/index.html`]: page });
}

export async function addWheelsFrom(server: Registry, folder: string): Promise<void> {
  for (const file of await readdir(folder)) await addWheel(server, file, await readFile(join(folder, file)));
}

/** A package that has no wheel. Returns its address. */
export async function addPythonSource(server: Registry, name: string, setup: string): Promise<string> {
  const file = `${name}-1.0.0.tar.gz`;
  await addWheel(server, file, await tarball(`${name}-1.0.0`, { 'setup.py': setup }));
  return `${server.url}/${PYTHON_INDEX}/${name}/${file}`;
}

export async function addPythonModule(
  server: Registry,
  name: string,
  source: string,
  { version = '1.0.0', requires = [] as string[], more = {} as Texts } = {},
): Promise<void> {
  const info = `${name}-${version}.dist-info`;
  const files = {
    ...more,
    [`${name}.py`]: source,
    [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n${requires.map((each) => `Requires-Dist: ${each}\n`).join('')}`,
    [`${info}/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
  };
  const record = [...Object.keys(files), `${info}/RECORD`].map((path) => `${path},,\n`).join('');
  await addWheel(server, `${name}-${version}-py3-none-any.whl`, await zip({ ...files, [`${info}/RECORD`]: record }));
}

/** Adds it to the proxy at `/go`. */
export async function addGoModule(server: Registry, path: string, source: string, version = 'v1.0.0'): Promise<void> {
  const manifest = `module ${path}\n\ngo 1.21\n`;
  await server.add({
    [`go/${path}/@v/list`]: `${await served(server, `go/${path}/@v/list`)}${version}\n`,
    [`go/${path}/@v/${version}.info`]: `{"Version":"${version}"}`,
    [`go/${path}/@v/${version}.mod`]: manifest,
    [`go/${path}/@v/${version}.zip`]: await zip({
      [`${path}@${version}/go.mod`]: manifest,
      [`${path}@${version}/lib.go`]: source,
    }),
  });
}

/** Adds it to the sparse index at `/cargo`. The name needs four letters or more. */
export async function addCrate(server: Registry, name: string, source: string, version = '1.0.0'): Promise<void> {
  const manifest = `[package]\nname = "${name}"\nversion = "${version}"\nedition = "2021"\n`;
  const crate = await tarball(`${name}-${version}`, { 'Cargo.toml': manifest, 'src/lib.rs': source });
  const index = `cargo/${name.slice(0, 2)}/${name.slice(2, 4)}/${name}`;
  const entry = { name, vers: version, deps: [], cksum: digest('sha256', crate), features: {}, yanked: false };
  await server.add({
    'cargo/config.json': JSON.stringify({ dl: `${server.url}/crates` }),
    [index]: `${await served(server, index)}${JSON.stringify(entry)}\n`,
    [`crates/${name}/${version}/download`]: crate,
  });
}

/** Adds `test.example:NAME:1`, a jar of resources, to the repository at `/maven`. */
export async function addJar(server: Registry, name: string, resources: Texts): Promise<void> {
  const coordinates = `<groupId>test.example</groupId><artifactId>${name}</artifactId><version>1</version>`;
  await server.add({
    [`maven/test/example/${name}/1/${name}-1.pom`]: `<project><modelVersion>4.0.0</modelVersion>${coordinates}</project>`,
    [`maven/test/example/${name}/1/${name}-1.jar`]: await zip(resources),
  });
}

/** Builds version 1.0.0 with the image's own `gem`, and makes it the only entry of the compact index at `/gems`. */
export async function addGem(server: PackageServer, image: string, name: string, source: string): Promise<void> {
  const file = `${name}-1.0.0.gem`;
  const sources = {
    [`lib/${name}.rb`]: source,
    gemspec: `Gem::Specification.new('${name}', '1.0.0') { |s| s.summary = 'A test'; s.author = 'Test'; s.files = Dir['lib/*'] }`,
  };
  const { [file]: gem = '' } = await server.lock(image, sources, 'gem build gemspec', file);
  const info = `---\n1.0.0 |checksum:${digest('sha256', gem)}\n`;
  await server.add({
    'gems/versions': `created_at: 2020-01-01T00:00:00Z\n---\n${name} 1.0.0 ${digest('md5', info)}\n`,
    [`gems/info/${name}`]: info,
    [`gems/gems/${file}`]: gem,
  });
}
