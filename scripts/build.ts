// Writes everything that is generated and committed. With --check it writes nothing, and fails if any of it is stale.
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { buildAction, ROOT } from './bundle-action.ts';
import { buildPackage } from './bundle-package.ts';
import { renderPolicyRules } from './reference/policy-rules.ts';
import { renderSettings } from './reference/settings.ts';

async function generate(outDir: string): Promise<void> {
  await mkdir(join(outDir, 'docs'));
  await Promise.all([
    buildAction(outDir),
    buildPackage(outDir),
    writeFile(join(outDir, 'docs/settings.md'), renderSettings()),
    writeFile(join(outDir, 'docs/shell-policy.md'), renderPolicyRules()),
  ]);
}

async function filesUnder(base: string, folder: string): Promise<string[]> {
  const entries = await readdir(join(base, folder), { recursive: true, withFileTypes: true }).catch(() => []);
  return entries.filter((entry) => entry.isFile()).map((entry) => relative(base, join(entry.parentPath, entry.name)));
}

async function staleFiles(outDir: string): Promise<string[]> {
  const stale: string[] = [];
  for (const path of new Set([...(await filesUnder(outDir, '.')), ...(await filesUnder(ROOT, 'dist'))])) {
    const [built, present] = await Promise.all(
      [outDir, ROOT].map((base) => readFile(join(base, path), 'utf8').catch(() => undefined)),
    );
    if (built !== present) stale.push(path);
  }
  return stale;
}

const outDir = await mkdtemp(join(tmpdir(), 'vibe-build-'));
try {
  await generate(outDir);
  if (process.argv.includes('--check')) {
    const stale = await staleFiles(outDir);
    console.log(
      stale.length === 0
        ? 'dist/ and the generated reference are current.'
        : `Stale: ${stale.join(', ')}. Run \`npm run bundle\`.`,
    );
    process.exitCode = stale.length === 0 ? 0 : 1;
  } else {
    await rm(join(ROOT, 'dist'), { recursive: true, force: true });
    await cp(outDir, ROOT, { recursive: true });
  }
} finally {
  await rm(outDir, { recursive: true, force: true });
}
