import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { onDemand, REQUIRE_BANNER } from './on-demand.ts';
import { renderActionYml } from './reference/action-yml.ts';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * The toolkit imports an HTTP client, a process runner and Octokit for features that we do not use. Told that loading them
 * does nothing, the bundler drops them, and an event that is not ours is skipped sooner.
 */
const unusedToolkit: Plugin = {
  name: 'unused-toolkit',
  setup(bundler) {
    const filter = /^@actions\/(http-client|exec)|^\.\/(oidc-utils|platform|utils)\.js$/;
    bundler.onResolve({ filter }, async ({ path, importer, resolveDir, kind, pluginData }) => {
      if (pluginData || !importer.includes('@actions')) return undefined;
      return { path: (await bundler.resolve(path, { resolveDir, kind, pluginData: true })).path, sideEffects: false };
    });
  },
};

/** The MCP client imports all of zod, whose translations every event would then have to parse and run. */
const onlyEnglish: Plugin = {
  name: 'only-english',
  setup(bundler) {
    const contents = "export { default as en } from './en.js';";
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents }));
  },
};

/** Writes all that the Action needs into `outDir`: action.yml, and a dist/ with no packages beside it. */
export async function buildAction(outDir: string): Promise<void> {
  const dist = join(outDir, 'dist');
  await mkdir(dist, { recursive: true });
  const { metafile } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['src/action/main.ts'],
    outfile: join(dist, 'action.js'),
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    legalComments: 'none',
    // Paths in the bundle's comments stay the same where node_modules is a link.
    preserveSymlinks: true,
    metafile: true,
    // write-file-atomic reads it, and an ES module has none.
    define: { __filename: 'import.meta.filename' },
    plugins: [unusedToolkit, onlyEnglish, onDemand(/^(node:|(crypto|fs|os|path)$)/)],
    banner: { js: `// The licences of the bundled packages are in action.licenses.txt.\n${REQUIRE_BANNER}` },
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const service = inputs.find((path) => path.startsWith('src/service/'));
  if (service) throw new Error(`The Action must hold no service code, but imports ${service}.`);
  await writeFile(join(dist, 'action.licenses.txt'), await licencesOf(inputs));
  await writeFile(join(dist, 'package.json'), '{ "type": "module" }\n');
  await writeFile(join(outDir, 'action.yml'), renderActionYml());
}

async function licencesOf(inputs: readonly string[]): Promise<string> {
  const folders = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const notices = [...folders].map(async (folder) => {
    const { name, version, license } = JSON.parse(await readFile(join(ROOT, folder, 'package.json'), 'utf8'));
    const files = (await readdir(join(ROOT, folder)))
      .filter((file) => /^(licen[cs]e|notice|copying)/i.test(file))
      .sort();
    const texts = await Promise.all(files.map((file) => readFile(join(ROOT, folder, file), 'utf8')));
    return [`${name} ${version} (${license})`, ...texts.map((text) => text.replaceAll('\r\n', '\n').trim())].join(
      '\n\n',
    );
  });
  return `${[...new Set(await Promise.all(notices))].sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
