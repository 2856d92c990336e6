import { posix } from 'node:path';
import { go } from '../toolchains/go.ts';
import type { Project } from '../toolchains/project.ts';
import { command, InstallFailure, type PackageManager, type Versions, type Wanted } from './manager.ts';

const NAME = /^[a-z0-9-]+(\.[a-z0-9-]+)+(\/[\w.~-]+)+$/;
/** Everything comes from a proxy, so that no name makes Go call another host or start git. */
const ONLY_PROXIES = [
  `GOPROXY=$(go env GOPROXY | tr ',|' '\\n\\n' | grep -vx ' *direct *' | paste -sd, -)`,
  `[ -n "$GOPROXY" ] || { echo 'GOPROXY names no proxy, and modules are never fetched directly.'; exit 1; }`,
  `export GOPROXY GONOPROXY=none GOVCS='*:off' GOTOOLCHAIN=local`,
];
const IMPORTS = 'vibe_install.go';

export async function goManager(project: Project): Promise<PackageManager> {
  const isMember = await go.members?.(project);
  const members = project.foldersWith('go.mod').filter((folder) => isMember?.(folder));
  const folders = [...(project.has('go.mod') ? [''] : []), ...members.map((folder) => `${folder}/`)];
  const manifests = folders.map((folder) => project.fromRoot(`${folder}go.mod`));
  return {
    name: 'Go',
    folder: project.folder,
    manifests,
    lockfiles: [...manifests.map((path) => path.replace(/mod$/, 'sum')), ...project.matching(/^go\.work(\.sum)?$/)],
    accepts: ({ name, version = '1' }) => NAME.test(name) && /^v?\d[\w.+-]*$/.test(version),
    canonical: (name) => name,
    manifestFor: () => manifests[0] ?? '',
    declared: (_, text, name) => moduleOf(required(text), name)?.[1],
    async install(stage, wanted) {
      if (project.has('vendor/modules.txt'))
        throw new InstallFailure('This project keeps its modules in vendor/, so a person must change them.');
      const all = async (): Promise<Versions> =>
        (await Promise.all(manifests.map((path) => stage.read(path)))).flatMap(required);
      const before = await all();
      for (const manifest of new Set(wanted.map((each) => each.manifest))) {
        const own = wanted.filter((each) => each.manifest === manifest);
        const known = required(await stage.read(manifest));
        // No source uses a new module yet. Without an import it would be marked as indirect, and tidied away.
        const imports = own.filter(({ name }) => !moduleOf(known, name)).map(({ name }) => `import _ "${name}"`);
        const get = command('go', 'get', ...own.map(argumentOf));
        await stage.run(
          posix.dirname(manifest),
          ...ONLY_PROXIES,
          get,
          `${command('printf', '%s\\n', '//go:build vibe_install', '', 'package install', ...imports)} > ${IMPORTS}`,
          'go mod tidy -e >/dev/null 2>&1 || true',
          `rm ${IMPORTS}`,
          get,
          'go mod download',
          'go list -e -deps -test ./... >/dev/null || true',
        );
      }
      return { before, after: await all() };
    },
  };
}

function argumentOf({ name, version }: Wanted): string {
  return `${name}@${version?.replace(/^v?/, 'v') ?? 'latest'}`;
}

function required(text: string): Versions {
  const blocks = text.match(/^require[ \t]*(\([^]*?^\)|.*)/gm) ?? [];
  const lines = blocks.join('\n').matchAll(/^(?:require)?[ \t]+"?([^\s"]+)"?[ \t]+(v\S+)/gm);
  return [...lines].map(([, name = '', version = '']) => [name, version]);
}

/** A request may name a package inside a module. `/v2` is another module. */
function moduleOf(modules: Versions, name: string): Versions[number] | undefined {
  return modules.find(
    ([path]) => name === path || (name.startsWith(`${path}/`) && !/^\/v\d+(\/|$)/.test(name.slice(path.length))),
  );
}
