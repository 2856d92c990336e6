import { isObject } from '../../core/parsed-values.ts';

const FRONT_MATTER = /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
/** People write globs without quotes, and YAML would take them for an alias or a map. */
const BARE_GLOB = /^([ \t]*(?:-|\w+:)[ \t]+)([*{].*?)[ \t]*$/gm;
const LONGEST = 10_000;

/** The YAML at the top of a Markdown file, and the rest. YAML that cannot be read gives no fields. */
export async function splitFrontMatter(text: string): Promise<{ fields: Record<string, unknown>; body: string }> {
  const [whole, yaml = ''] = FRONT_MATTER.exec(text.slice(0, LONGEST)) ?? [];
  if (whole === undefined) return { fields: {}, body: text };
  const body = text.slice(whole.length).trim();
  const { parse } = await import('yaml');
  try {
    const quoted = yaml.replace(BARE_GLOB, (_, key: string, glob: string) => key + JSON.stringify(glob));
    const fields: unknown = parse(quoted, { logLevel: 'silent' });
    return { fields: isObject(fields) ? fields : {}, body };
  } catch {
    return { fields: {}, body };
  }
}

/** A list, or text with commas between its items. A comma between braces belongs to a glob. */
export function listIn(value: unknown): string[] {
  return [value]
    .flat()
    .flatMap((item) => (typeof item === 'string' ? item.split(/,(?![^{]*\})/) : []))
    .map((item) => item.trim())
    .filter(Boolean);
}
