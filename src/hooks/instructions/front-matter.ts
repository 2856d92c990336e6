import { isObject } from '../../core/parsed-values.ts';

const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
/** People write globs without quotes, and YAML would take them for an alias or a map. */
const BARE_GLOB = /^([ \t]*(?:-|\w+:)[ \t]+)([*{].*)$/gm;
const BARE_LIST = /^(\w+:[ \t]+)\[([^"'\n]*)\]/gm;
/** As in `applyTo: "src/**", "lib/**"`. */
const LIST_WITHOUT_BRACKETS = /^(\w+:[ \t]+)((?:"[^"\n]*"|'[^'\n]*')[ \t]*,.*["'])/gm;
const LONGEST = 10_000;

/** The YAML at the top of a Markdown file, and the rest. A field that cannot be read costs none of the others. */
export async function splitFrontMatter(text: string): Promise<{ fields: Record<string, unknown>; body: string }> {
  const [whole, yaml = ''] = FRONT_MATTER.exec(text.slice(0, LONGEST)) ?? [];
  if (whole === undefined) return { fields: {}, body: text };
  const { parse } = await import('yaml');
  const entriesIn = (field: string): [string, unknown][] => {
    try {
      const parsed: unknown = parse(field, { logLevel: 'silent' });
      return isObject(parsed) ? Object.entries(parsed) : [];
    } catch {
      return [];
    }
  };
  const fields = asYaml(yaml).split(/^(?=\w+:)/m);
  return { fields: Object.fromEntries(fields.flatMap(entriesIn)), body: text.slice(whole.length).trim() };
}

function asYaml(typed: string): string {
  const quoted = (_: string, key: string, globs: string): string =>
    key + JSON.stringify(globs.replace(/\s#.*/, '').trim());
  return typed
    .replaceAll('\u00a0', ' ')
    .replace(BARE_GLOB, quoted)
    .replace(BARE_LIST, quoted)
    .replace(LIST_WITHOUT_BRACKETS, '$1[$2]');
}

/** A list, or text with commas between its items. A comma between braces belongs to a glob. */
export function listIn(value: unknown): string[] {
  return [value]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? item.split(/,(?![^{]*\})/) : []))
    .map((item) => item.trim())
    .filter(Boolean);
}
