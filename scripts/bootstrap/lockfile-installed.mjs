// Exits with 0 when node_modules holds exactly what package-lock.json pins, going by npm's own record of the install.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const root = process.argv[2];
const record = join(root, 'node_modules/.package-lock.json');
if (!existsSync(record)) process.exit(1);

const packagesIn = (file) => JSON.parse(readFileSync(file, 'utf8')).packages;
const locked = packagesIn(join(root, 'package-lock.json'));
const installed = packagesIn(record);

// The empty path is the project itself. Optional packages are mostly binaries for other platforms.
const complete = Object.entries(locked).every(([path, entry]) => path === '' || entry.optional || path in installed);
const current = Object.entries(installed).every(([path, entry]) => locked[path]?.version === entry.version);
process.exit(complete && current ? 0 : 1);
