import { type Project, textAt, valueAt } from './project.ts';

/** What a file says about a version, unchecked. */
export interface VersionHint {
  readonly file: string;
  readonly text: string | undefined;
}

const LONGEST_HINT = 200;

/**
 * The first hint that `understand` turns into an image tag, or else the fallback. A note names each file that was
 * passed over, and never repeats its text.
 */
export function chooseVersion(
  hints: readonly VersionHint[],
  understand: (text: string) => string | undefined,
  fallback: string,
): { version: string; notes: string[] } {
  const notes: string[] = [];
  for (const { file, text } of hints) {
    if (!text) continue;
    const version = text.length <= LONGEST_HINT ? understand(text) : undefined;
    if (version !== undefined && /^[a-z0-9][a-z0-9.]{0,19}$/.test(version)) return { version, notes };
    notes.push(`The version in ${file} names no official image, so it is not used. Set \`image\` to choose one.`);
  }
  return { version: fallback, notes };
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
  const alternatives = range.split('||').map(boundsOf);
  if (!alternatives.every((bounds) => bounds !== undefined)) return undefined;
  const newest = (line: string) => [...numbers(line), Infinity, Infinity];
  return (
    lines.find((line) => alternatives.some((bounds) => bounds.every((bound) => holds(bound, newest(line))))) ??
    alternatives[0]?.find(({ operator }) => !/^(<|>|!=)$/.test(operator))?.version.join('.')
  );
}

interface Bound {
  readonly operator: string;
  readonly version: readonly number[];
}

function boundsOf(range: string): Bound[] | undefined {
  const terms = range
    .replace(/(\S+) - (\S+)/, '>=$1 <=$2')
    .replace(/([<>=~^])\s+/g, '$1')
    .split(/[\s,]+/)
    .filter((term) => term !== '' && term !== '*');
  const bounds = terms.flatMap((term) => {
    const [, operator = '', version] = /^([<>=!~]=|[<>=~^])?v?(\d+(?:\.\d+){0,2})(?:\.[x*]){0,2}$/.exec(term) ?? [];
    return version === undefined ? [] : [{ operator, version: numbers(version) }];
  });
  return bounds.length === terms.length ? bounds : undefined;
}

function holds({ operator, version }: Bound, release: readonly number[]): boolean {
  const differences = version.map((part, index) => (release[index] ?? 0) - part);
  const order = differences.find((difference) => difference !== 0) ?? 0;
  const sharesFirst = (count: number) => differences.slice(0, count).every((difference) => difference === 0);
  switch (operator) {
    case '>=':
      return order >= 0;
    case '>':
      return order > 0;
    case '<=':
      return order <= 0;
    case '<':
      return order < 0;
    case '!=':
      return order !== 0;
    case '^':
      return order >= 0 && sharesFirst(1);
    case '~':
      return order >= 0 && sharesFirst(2);
    case '~=':
      return order >= 0 && sharesFirst(version.length - 1);
    default:
      return order === 0;
  }
}

function numbers(version: string): number[] {
  return version.split('.').map(Number);
}
