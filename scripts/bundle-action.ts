import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, type BuildOptions, type Plugin } from 'esbuild';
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
export const onlyEnglish: Plugin = {
  name: 'only-english',
  setup(bundler) {
    const contents = "export { default as en } from './en.js';";
    bundler.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({ contents }));
  },
};

const [RUN_FILE, ERRORS_FILE, ERRORS] = ['action-run.js', 'action-errors.js', 'src/core/errors.ts'];

/** What the gate loads with `import()` goes into a second file, so an event that is not ours parses none of it. */
function deferred(found: Set<string>): Plugin {
  return {
    name: 'deferred',
    setup(bundler) {
      bundler.onResolve({ filter: /^\..*\.ts$/ }, ({ path, kind, resolveDir }) => {
        if (kind !== 'dynamic-import' || path.endsWith('toolkit-context.ts')) return undefined;
        found.add(relative(ROOT, join(resolveDir, path)));
        return { path: `./${RUN_FILE}`, external: true };
      });
    },
  };
}

/** An error that one file throws and the other catches must have the same class in both. */
const sharedErrors: Plugin = {
  name: 'shared-errors',
  setup(bundler) {
    bundler.onResolve({ filter: /errors\.ts$/ }, ({ path, resolveDir }) =>
      join(resolveDir, path) === join(ROOT, ERRORS) ? { path: `./${ERRORS_FILE}`, external: true } : undefined,
    );
  },
};

/** Both we and the clouds' SDKs import these, and one copy serves both. */
const CLOUD_CREDENTIALS = ['@aws-sdk/credential-providers', 'google-auth-library'];

/** Each becomes a file of its own, which is parsed only by a run that uses it. */
const LARGE_PACKAGES = [
  '@anthropic-ai/sdk/client',
  '@anthropic-ai/bedrock-sdk/client',
  '@anthropic-ai/vertex-sdk/client',
  ...CLOUD_CREDENTIALS,
  'openai',
  '@modelcontextprotocol/client',
  '@pydantic/genai-prices',
  'execa',
  '@octokit/rest',
  'undici',
  'yaml',
];
export const fileOf = (name: string): string => `packages/${name.replace('@', '').replaceAll('/', '-')}`;

/** Writes all that the Action needs into `outDir`: action.yml, and a dist/ with no node_modules beside it. */
export async function buildAction(outDir: string): Promise<void> {
  const dist = join(outDir, 'dist');
  await mkdir(dist, { recursive: true });
  const common = {
    absWorkingDir: ROOT,
    bundle: true,
    platform: 'node',
    target: 'node20',
    legalComments: 'none',
    // Paths in the bundle's comments stay the same where node_modules is a link.
    preserveSymlinks: true,
    metafile: true,
  } as const;
  const external = new RegExp(`^(node:|(crypto|fs|os|path|${LARGE_PACKAGES.join('|')})$)`);
  const locate = (name: string): string => (LARGE_PACKAGES.includes(name) ? `./${fileOf(name)}.cjs` : name);
  const bundle = (name: string, options: BuildOptions, ...plugins: Plugin[]) =>
    build({
      ...options,
      ...common,
      outfile: join(dist, name),
      format: 'esm',
      plugins: [...plugins, unusedToolkit, onlyEnglish, onDemand(external, locate)],
      banner: { js: `// The licences of the bundled packages are in action.licenses.txt.\n${REQUIRE_BANNER}` },
    });
  const later = new Set<string>();
  const gate = await bundle('action.js', { entryPoints: ['src/action/main.ts'] }, sharedErrors, deferred(later));
  const contents = [...later]
    .map((path) => `export * from './${path}';\n`)
    .sort()
    .join('');
  const results = await Promise.all([
    bundle(RUN_FILE, { stdin: { contents, resolveDir: ROOT } }, sharedErrors),
    bundle(ERRORS_FILE, { entryPoints: [ERRORS] }),
    build({
      ...common,
      entryPoints: Object.fromEntries(LARGE_PACKAGES.map((name) => [fileOf(name), name])),
      outdir: dist,
      outExtension: { '.js': '.cjs' },
      format: 'cjs',
      plugins: [
        onlyEnglish,
        onDemand(new RegExp(`^(${CLOUD_CREDENTIALS.join('|')})$`), (name) => `../${fileOf(name)}.cjs`),
      ],
    }),
  ]);
  const inputs = [gate, ...results].flatMap(({ metafile }) =>
    Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs)),
  );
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
