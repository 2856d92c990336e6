// Programs that GitHub's Ubuntu runner has and the official images lack. A workflow uses them without saying so.
import { missingProgramIn } from './diagnosis.ts';

const SAME_NAME =
  'less jq zip unzip rsync sqlite3 zstd lz4 brotli shellcheck cmake clang gfortran bc tree time lsof xxd ruby bison flex m4 parallel';
const PACKAGES = new Map([
  ...SAME_NAME.split(' ').map((name) => [name, name] as const),
  ...Object.entries({ ninja: 'ninja-build', '7z': 'p7zip-full', nc: 'netcat-openbsd', ip: 'iproute2', man: 'man-db' }),
]);
/** In a test's name, these are most likely the program and no ordinary word. */
const IN_A_NAME = /\b(less(?![ _-]?(than|or)\b)|jq|rsync|shellcheck)\b/g;

/** The Debian packages of the programs that failing tests are named after, or that their output misses. */
export function wantedPackages(testNames: readonly string[], outputs: readonly string[]): string[] {
  const programs = [...testNames.flatMap((name) => name.match(IN_A_NAME) ?? []), ...outputs.map(missingProgramIn)];
  return [...new Set(programs.flatMap((program = '') => PACKAGES.get(program) ?? []))].sort();
}
