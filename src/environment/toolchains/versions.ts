import satisfies from 'semver/functions/satisfies.js';
import validRange from 'semver/ranges/valid.js';
import { textAt, valueAt } from '../../core/parsed-values.ts';
import type { ToolName } from '../facts.ts';
import type { Project } from './project.ts';
import type { Choices } from './toolchain.ts';

/** What a file says about a version, unchecked. */
export interface VersionHint {
  readonly file: string;
  readonly text: string | undefined;
}

const LONGEST_HINT = 200;

/**
 * The first hint that `toTag` turns into an image tag, or else the fallback. A note names each file that was
 * skipped, and never repeats its text.
 */
export function chooseVersion(
  hints: readonly VersionHint[],
  toTag: (text: string) => string | undefined,
  fallback: string,
): { version: string; notes: string[] } {
  const notes: string[] = [];
  for (const { file, text } of hints) {
    if (!text) continue;
    const version = text.length <= LONGEST_HINT ? toTag(text) : undefined;
    if (version !== undefined && /^[a-z0-9][a-z0-9.]{0,19}$/.test(version)) return { version, notes };
    notes.push(`The version in ${file} names no official image, so it is not used. Set \`image\` to choose one.`);
  }
  return { version: fallback, notes };
}

/** What CI names for this tool. `3.12.x` is the tag `3.12`, and `3.x` leaves the choice to the other hints. */
export function statedVersion({ stated }: Choices, tool: ToolName): VersionHint[] {
  if (stated?.value.name !== tool) return [];
  const { source, value } = stated;
  if (tool !== 'node' && /^[13]\.x$/.test(value.version ?? '')) return [];
  const text = value.version?.trim().replace(/^([\d.]+?)(\.[x*]){1,2}$/, '$1');
  return [{ file: 'file' in source ? source.file : source.setting, text }];
}

/** The hints in files that hold only a version, then those of asdf and mise, which know the tool by `names`. */
export async function versionFiles(project: Project, files: string[], names: string[]): Promise<VersionHint[]> {
  const own = files.map(async (file) => ({ file, text: linesOf(await project.inherited(file))[0] }));
  const asdf = linesOf(await project.inherited('.tool-versions'))
    .map((line) => line.split(/\s+/))
    .find(([tool = '']) => names.includes(tool));
  const mise = ['mise.toml', '.mise.toml'].map(async (file) => {
    const tools = valueAt(await project.toml(file), 'tools');
    const texts = names.map(
      (name) => textAt(tools, name) ?? textAt(tools, name, 'version') ?? textAt(tools, name, '0'),
    );
    return { file, text: texts.find(Boolean) };
  });
  return [...(await Promise.all(own)), { file: '.tool-versions', text: asdf?.[1] }, ...(await Promise.all(mise))];
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.replace(/#.*/, '').trim())
    .filter(Boolean);
}

/** `22`, `22.1` or `22.1.0`, from that with or without a `v`. */
export function exactVersion(text: string): string | undefined {
  return /^v?(\d{1,3}(?:\.\d{1,3}){0,2})$/.exec(text)?.[1];
}

/**
 * The first release line, such as `22` or `3.12`, whose newest release lies in an npm or PEP 440 range. Where none
 * does, as for `~22.1`, the version that the range starts from.
 */
export function versionInRange(range: string, lines: readonly string[]): string | undefined {
  const alternatives = range.split('||').map(toSemver);
  if (!alternatives.every(({ allowed, excluded }) => [allowed, ...excluded].every((part) => validRange(part))))
    return undefined;
  const fits = (release: string): boolean =>
    alternatives.some(
      ({ allowed, excluded }) => satisfies(release, allowed) && !excluded.some((part) => satisfies(release, part)),
    );
  return (
    lines.find((line) => fits(`${line}.999.999`.split('.', 3).join('.'))) ??
    /(?:^|\s)(?:[<>]?=|[~^])?v?(\d+(?:\.\d+){0,2})/.exec(alternatives[0]?.allowed ?? '')?.[1]
  );
}

/** Translates what PEP 440 adds to npm's syntax: commas, `==`, `~=` and `!=`. semver has no form for the last. */
function toSemver(range: string): { allowed: string; excluded: string[] } {
  const exclusion = /!=(\S+)/g;
  const terms = range
    .replace(/([<>=~^])\s+/g, '$1')
    .replaceAll(',', ' ')
    .replaceAll('==', '=')
    .replace(/~=((\d+(?:\.\d+)*)\.\d+)/g, '>=$1 $2.x');
  return {
    allowed: terms.replace(exclusion, ''),
    excluded: [...terms.matchAll(exclusion)].map(([, version = '']) => version),
  };
}
