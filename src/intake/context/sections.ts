// How a task's text is put together from what other people wrote.
export type Attributes = Readonly<Record<string, string | number | false | undefined>>;

const NESTING = ['review-thread', 'earlier-pull-request', 'named-issue', 'named-pull-request'];

/** A text cannot close a section, and so cannot speak in another person's name. Nothing else in it is escaped. */
export function tagged(tag: string, text: string, attributes: Attributes = {}): string {
  const closing = new RegExp(`<(?=/(?:${[tag, ...NESTING].join('|')})\\s*>)`, 'gi');
  return group(tag, [text.replace(closing, '&lt;')], attributes);
}

/** A section of other sections. */
export function group(
  tag: string,
  parts: readonly (string | false | undefined)[],
  attributes: Attributes = {},
): string {
  const named = Object.entries(attributes)
    .filter(([, value]) => value !== undefined && value !== false)
    .map(([name, value]) => ` ${name}=${JSON.stringify(String(value))}`);
  return `<${tag}${named.join('')}>\n${parts.filter(Boolean).join('\n')}\n</${tag}>`;
}

export function shorten(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most).replace(/[\uD800-\uDBFF]$/, '')}\n[The rest is cut.]`;
}
