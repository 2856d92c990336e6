import { execFile } from 'node:child_process';
import { chmod, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'esbuild';
import { fileOf, onlyEnglish, ROOT } from './bundle-action.ts';
import { onDemand, REQUIRE_BANNER } from './on-demand.ts';

const PACKAGES = /^[^./]/;

/** Every run starts with these. The Action bundles them too, so action.licenses.txt has their licences. */
const IN_THE_COMMAND = /^(zod|diff|ignore|picomatch|semver\/.*|unbash)$/;

/** In node_modules, these and the model's SDK are hundreds of files. */
function locateForCommand(name: string): string | undefined {
  if (IN_THE_COMMAND.test(name)) return undefined;
  return name === '@anthropic-ai/sdk/client' ? `./${fileOf(name)}.cjs` : name;
}

/**
 * Keeps compiled code, from Node 22 on. The cache is code, so it lives inside the installation, in folders
 * that only their owner can write whatever the umask. Only the installation's owner makes one: what root left there
 * could not be removed or upgraded.
 */
const COMPILE_CACHE = `{
  const { enableCompileCache } = require('node:module');
  if (enableCompileCache && require('node:fs').statSync(import.meta.dirname).uid === (process.getuid?.() ?? 0)) {
    const umask = process.umask(0o022);
    enableCompileCache(require('node:path').join(import.meta.dirname, '../node_modules/.cache/vibe-runner'));
    process.umask(umask);
  }
}`;

/** Writes the `vibe-runner` command and the library, with its types, into `outDir`/dist. */
export async function buildPackage(outDir: string): Promise<void> {
  const dist = join(outDir, 'dist');
  const bundle = (entry: string, name: string, banner: readonly string[], locate?: typeof locateForCommand) =>
    build({
      absWorkingDir: ROOT,
      entryPoints: [entry],
      outfile: join(dist, name),
      bundle: true,
      platform: 'node',
      format: 'esm',
      target: 'node20',
      preserveSymlinks: true,
      plugins: [onlyEnglish, onDemand(PACKAGES, locate)],
      banner: { js: banner.join('\n') },
    });
  await Promise.all([
    bundle('src/cli/main.ts', 'cli-main.js', [REQUIRE_BANNER], locateForCommand),
    bundle('src/index.ts', 'index.js', [REQUIRE_BANNER]),
    writeTypes(dist),
  ]);
  // The cache serves only what is loaded after it is turned on, so the command itself is in a file of its own.
  const launcher = ['#!/usr/bin/env node', REQUIRE_BANNER, COMPILE_CACHE, "await import('./cli-main.js');", ''];
  await writeFile(join(dist, 'cli.js'), launcher.join('\n'));
  await chmod(join(dist, 'cli.js'), 0o755);
}

/** Keeps only the declarations that the library's surface reaches. */
async function writeTypes(dist: string): Promise<void> {
  const all = await mkdtemp(join(tmpdir(), 'vibe-types-'));
  try {
    const flags = ['-p', 'tsconfig.build.json', '--emitDeclarationOnly', '--noCheck', '--outDir', all];
    await promisify(execFile)(join(ROOT, 'node_modules/.bin/tsc'), flags, { cwd: ROOT });
    const reached = new Set(['index.d.ts']);
    for (const path of reached) {
      const text = await readFile(join(all, path), 'utf8');
      const relativeImport = /(?<=(?:from |import\()['"])(\.[^'"]*)\.ts(?=['"])/g;
      for (const [, stem] of text.matchAll(relativeImport)) reached.add(join(dirname(path), `${stem}.d.ts`));
      await mkdir(dirname(join(dist, path)), { recursive: true });
      await writeFile(join(dist, path), text.replace(relativeImport, '$1.js'));
    }
  } finally {
    await rm(all, { recursive: true, force: true });
  }
}
