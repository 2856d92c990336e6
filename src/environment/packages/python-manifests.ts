// Requirements as `pyproject.toml` and requirements files hold them.
import type { PackageRequest } from '../../core/packages.ts';
import { keysAt, textAt, valueAt } from '../../core/parsed-values.ts';
import { InstallFailure, notFromRegistry, type PackageManager, type Wanted } from './manager.ts';
import { appendString, parsedToml, setString } from './toml.ts';

const REQUIREMENT = /^([a-z0-9][\w.-]*)( ?\[[^\]]*\])?\s*((?:[<>=!~(@][^;]*?)?)(\s*;.*)?$/i;
const FOR_DEVELOPMENT = /^(dev|develop|development|tests?|testing)$/;

export interface Requirement {
  /** Canonical. */
  readonly name: string;
  /** The name and the extras, as they are written. */
  readonly start: string;
  readonly range: string;
  readonly marker: string;
  /** Its place in `pyproject.toml`, or its line's index. */
  readonly at: readonly string[] | number;
}

export const PYTHON_NAMES: Pick<PackageManager, 'accepts' | 'canonical' | 'declared' | 'isForDevelopment'> = {
  accepts: ({ name, version = '1' }) =>
    /^[a-z0-9][\w.-]*$/i.test(name) && /^(\^|~=|>=|==)?v?\d[\w.+!-]*$/.test(version),
  canonical,
  declared(manifest, text, name) {
    const found = requirementsOf(manifest, text).filter((each) => each.name === canonical(name));
    return found.length > 0 ? found.map(({ range }) => range).join() : undefined;
  },
  isForDevelopment: (manifest, text, name) =>
    requirementsOf(manifest, text)
      .filter((each) => each.name === canonical(name))
      .every(({ at }) => typeof at !== 'number' && (at[0] !== 'project' || FOR_DEVELOPMENT.test(at[2] ?? ''))),
};

export function canonical(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-');
}

export function requirementsOf(manifest: string, text: string): Requirement[] {
  const entries = manifest.endsWith('.toml')
    ? tomlEntries(parsedToml(text))
    : text.split('\n').map((line, at) => ({ at, entry: line.replace(/(^|\s+)(#|--|\\).*/, '') }));
  return entries.flatMap(({ at, entry }) => {
    const [, name, extras = '', range = '', marker = ''] = REQUIREMENT.exec(entry.trim()) ?? [];
    return name ? { name: canonical(name), start: name + extras, range, marker, at } : [];
  });
}

function tomlEntries(manifest: unknown) {
  const under = (...table: string[]) => keysAt(manifest, ...table).map((key) => [...table, key]);
  const lists = [
    ['project', 'dependencies'],
    ...under('project', 'optional-dependencies'),
    ...under('dependency-groups'),
    ['tool', 'uv', 'dev-dependencies'],
  ];
  return lists.flatMap((list) => under(...list).map((at) => ({ at, entry: textAt(manifest, ...at) ?? '' })));
}

/** The versions that a request allows, as Python writes that. Empty for any. */
export function rangeOf({ version }: PackageRequest): string {
  const bare = /^\^?v?(\d.*)/.exec(version ?? '')?.[1];
  if (bare === undefined) return version ?? '';
  const [major = '', minor = '0'] = bare.split('.');
  if (version?.startsWith('^')) return `>=${bare},==${major === '0' ? `0.${minor}` : major}.*`;
  return /^\d+(\.\d+)?$/.test(bare) ? `==${bare}.*` : `==${bare}`;
}

/** What the manifest says once `installed` is known. An operator in the request wins, and then the file's own. */
export function finalRange({ version = '', manifest }: Wanted, installed: string, old: string | undefined): string {
  if (/^[=~>]/.test(version)) return version;
  const usual = manifest.endsWith('.toml') || old ? '>=' : '==';
  return (/^(==|~=)[^,*]*$/.exec(old ?? '')?.[1] ?? usual) + installed;
}

/** Gives the package this range wherever the manifest names it, and adds it if that is nowhere. */
export function withRange(text: string, wanted: Wanted, range: (old: string | undefined) => string): string {
  const { manifest, name } = wanted;
  const found = requirementsOf(manifest, text).filter((each) => each.name === canonical(name));
  if (found.some((each) => each.range.startsWith('@'))) throw notFromRegistry(wanted);
  if (new Set(found.map((each) => each.range)).size > 1 && found.some(({ marker }) => marker))
    throw new InstallFailure(
      `${manifest} asks for different versions of ${name} on different systems, so a person must change it.`,
    );
  if (/^[^#\n]*--hash=/m.test(text))
    throw new InstallFailure(`${manifest} holds hashes, so a person must make it again with the tool that wrote it.`);
  if (found.length === 0) return added(text, wanted, name + range(undefined));
  return found.reduce((edited, { at, start, range: old, marker }) => {
    const entry = start + range(old) + marker;
    if (typeof at !== 'number') return setString(edited, at, entry);
    const lines = edited.split('\n');
    return lines.with(at, entry + (/\s+(#|--).*/.exec(lines[at] ?? '')?.[0] ?? '')).join('\n');
  }, text);
}

function added(text: string, { manifest, dev }: Wanted, entry: string): string {
  if (!manifest.endsWith('.toml')) return `${text}${/(^|\n)$/.test(text) ? '' : '\n'}${entry}\n`;
  const data = parsedToml(text);
  const isDynamic = JSON.stringify(valueAt(data, 'project', 'dynamic') ?? []).includes('"dependencies"');
  if (!dev && (isDynamic || !valueAt(data, 'project')))
    throw new InstallFailure(
      `${manifest} does not list the project's dependencies itself, so a person must add this one.`,
    );
  const groups = [['dependency-groups'], ['project', 'optional-dependencies']].flatMap((table) =>
    keysAt(data, ...table).flatMap((key) => (FOR_DEVELOPMENT.test(key) ? [[...table, key]] : [])),
  );
  const [forDevelopment = ['dependency-groups', 'dev']] = [['tool', 'uv', 'dev-dependencies'], ...groups].filter(
    (keys) => valueAt(data, ...keys),
  );
  return appendString(text, dev ? forDevelopment : ['project', 'dependencies'], entry);
}
