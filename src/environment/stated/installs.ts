import type { Repository } from './repository.ts';
import { optionValues, quote } from './shell.ts';

const NPM_GLOBAL = 'npm install --global --prefix "$HOME/.local"';
const PYTHON_TOOLS = ['uv', 'poetry', 'pdm', 'pipenv'];

/** A line that installs a package manager under the home folder, or `undefined` if the program is none. */
export async function installManager(
  name: string,
  version: string,
  repository: Repository,
): Promise<string | undefined> {
  const exact = /^v?(\d+(?:\.\d+){0,2})(?:\.x)?$/.exec(version)?.[1];
  if (PYTHON_TOOLS.includes(name)) return installPythonTool(name, exact ? `${name}==${exact}.*` : name);
  if (name !== 'pnpm' && name !== 'yarn') return undefined;
  const manifest = await repository.document('package.json');
  const pinned = new RegExp(`^${name}@(\\d+\\.\\d+\\.\\d+)`).exec(manifest?.get('packageManager').text ?? '')?.[1];
  const chosen = pinned ?? exact ?? (name === 'pnpm' ? '10' : '1');
  const isModernYarn = name === 'yarn' && Number.parseInt(chosen, 10) > 1;
  // A global install skips the project's .npmrc, which may name the only registry within reach.
  const config = repository.paths.has('.npmrc') ? ' --userconfig .npmrc' : '';
  return `${NPM_GLOBAL}${config} ${isModernYarn ? '@yarnpkg/cli-dist' : name}@${chosen}`;
}

function installPythonTool(name: string, requirement: string): string {
  return [
    `if ! command -v ${name} >/dev/null; then`,
    `  python3 -m venv "$HOME/.${name}-tool"`,
    `  "$HOME/.${name}-tool/bin/python" -m pip install --quiet ${quote(requirement)}`,
    '  mkdir -p "$HOME/.local/bin"',
    `  ln -s ../../.${name}-tool/bin/${name} "$HOME/.local/bin/${name}"`,
    'fi',
  ].join('\n');
}

/** An install command, changed to work without root and to leave tracked files alone. `undefined` if it has no use here. */
export function adaptInstall(text: string, line: string, hasLockfile: boolean): string | undefined {
  if (/^corepack|^poetry config virtualenvs|^(npm|pnpm) .*\bcorepack\b|^bundle config.* path /.test(line))
    return undefined;
  if (/^(pipx|uv tool) install( -\S+)* (uv|poetry|pdm|pipenv)$/.test(line)) return undefined;
  if (line.startsWith('pipx '))
    return line.startsWith('pipx install') ? text.replace('pipx', 'python3 -m pip') : undefined;
  if (/^(uv )?pip/.test(line) && !line.startsWith('pipenv')) {
    const local = text.replace(/ --(user|system|break-system-packages)(?=\s|$)/g, '');
    // The tests must see the agent's changes, not a copy made at setup.
    return local
      .replace(/\s["']?(\.\/)?dist\/\S+/, ' .')
      .replace(/(?<!\s(?:-e|--editable|-f|--find-links))\s+(["']?\.\/?(?:\[[^\]]*\])?["']?)(?=\s|$)/, ' -e $1');
  }
  if (/^npm (i|install)\b/.test(line)) {
    if (/ (-[a-z]*g[a-z]*|--global)( |$)/.test(line))
      return text.replace(/\bnpm (install|i)\b/, '$& --prefix "$HOME/.local"');
    const addsPackages = line
      .split(' ')
      .slice(2)
      .some((word) => !word.startsWith('-'));
    if (addsPackages) return `${text.replace(/ (--save(-dev|-exact)?|-D)(?=\s|$)/g, '')} --no-save`;
    return hasLockfile || line.includes('package-lock') ? text : `${text} --no-package-lock`;
  }
  // With a package's name, these write to package.json.
  return /^(pnpm|bun) (i|install) (-D |--save-dev )?[^-]/.test(line) ? undefined : text;
}

/** What a command would fetch by itself on a runner. */
export function impliedInstall(
  words: readonly string[],
  line: string,
  has: (file: string) => boolean,
): string | undefined {
  if (words[0] === 'uv' && words[1] === 'run') {
    const own = words.slice(0, words.length - line.split(' ').length);
    const flags = own.filter((word) =>
      /^--(locked|frozen|all-(extras|groups|packages)|no-default-groups|(no-)?dev)$/.test(word),
    );
    const named = ['--group', '--extra', '--package'].flatMap((name) =>
      optionValues(own, name).map((value) => `${name} ${quote(value)}`),
    );
    return ['uv sync --inexact', ...flags, ...named].join(' ');
  }
  const isIndirect = /^(make|just|task|\S+\/\S+)( |$)/.test(line);
  if (/^((rich)?go (?!install)|gotestsum )/.test(line) || (isIndirect && has('go.mod'))) return 'go mod download';
  return line.startsWith('cargo ') || (isIndirect && has('Cargo.toml')) ? 'cargo fetch' : undefined;
}

/** The image has one Python, and setup makes one environment from it. */
export function withoutPythonChoice(text: string): string {
  return /\buv /.test(text) ? text.replace(/ --python[ =](\$\([^)]*\)|\S+)| -p ["']?3\S*| --isolated\b/g, '') : text;
}
