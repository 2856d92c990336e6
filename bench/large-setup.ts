// Usage: bash scripts/with-tools.sh test node bench/large-setup.ts RELEASED_CLI [CLI]
// A run whose setup installs 150,000 files, beside the same run with an earlier build.
import { readFileSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { DIST, FOLDER, repositoryOf, runProduct } from './performance/rig.ts';

const [released, cli = join(DIST, 'cli.js')] = process.argv.slice(2).map((path) => resolve(path));
if (released === undefined) throw new Error('Name the dist/cli.js of release 0.1.0.');

const INSTALL = `const fs = require('node:fs');
for (let n = 0; n < 15000; n++) {
  const folder = 'node_modules/p' + Math.floor(n / 10) + '/' + n;
  fs.mkdirSync(folder, { recursive: true });
  for (let file = 0; file < 10; file++) fs.writeFileSync(folder + '/' + file + '.js', ('// ' + n + '\\n').repeat(100));
}`;

/** Of all the processes that this one has waited for. A container's own are not among them. */
function childSeconds(): number {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ')[1]?.split(' ').slice(13, 15) ?? [];
  return (Number(user) + Number(system)) / 100;
}

async function measure(build: string) {
  const repo = repositoryOf({
    '.vibe/config.toml': 'setup = "node install.js"\nverify = "node -e 0"\n',
    '.gitignore': 'node_modules\n',
    'install.js': INSTALL,
  });
  const before = childSeconds();
  const { peakMegabytes } = await runProduct('podman', repo, ['echo changed > notes.txt'], 'success', build);
  return { seconds: childSeconds() - before, megabytes: peakMegabytes };
}

try {
  const [old, now] = [await measure(released), await measure(cli)];
  for (const unit of ['seconds', 'megabytes'] as const)
    console.log(
      `${now[unit].toFixed(0)} against ${old[unit].toFixed(0)} ${unit}, ${(now[unit] / old[unit]).toFixed(2)}×`,
    );
  if (now.seconds > old.seconds / 3) process.exitCode = 1;
} finally {
  rmSync(FOLDER, { recursive: true, force: true });
}
