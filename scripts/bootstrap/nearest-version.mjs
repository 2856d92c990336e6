// Usage: micromamba search --json PACKAGE | node nearest-version.mjs VERSION
// Prints VERSION if the package has it, or else the nearest that it has. Of two as near, the newer wins.
import { text } from 'node:stream/consumers';

const wanted = process.argv[2];
const versions = JSON.parse(await text(process.stdin))
  .result.pkgs.map(({ version }) => version)
  .filter((version) => /^[\d.]+$/.test(version));
const rank = (version) => [0, 1, 2].reduce((sum, index) => sum * 1000 + Number(version.split('.')[index] ?? 0), 0);
const distance = (version) => Math.abs(rank(version) - rank(wanted));
const nearest = versions.toSorted((a, b) => distance(a) - distance(b) || rank(b) - rank(a))[0];
console.log(versions.some((version) => `${version}.`.startsWith(`${wanted}.`)) ? wanted : (nearest ?? wanted));
