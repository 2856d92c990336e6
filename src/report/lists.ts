export function count(amount: number, noun: string, plural = `${noun}s`): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? noun : plural}`;
}

/** As many items as fit in `most` characters, and how many did not. Items beyond those are never rendered. */
export function fitting<T>(
  items: readonly T[],
  most: number,
  render: (item: T) => string,
): { shown: string[]; rest: number } {
  const shown: string[] = [];
  let used = 0;
  for (const item of items) {
    const text = render(item);
    used += text.length + 3;
    if (used > most) break;
    shown.push(text);
  }
  return { shown, rest: items.length - shown.length };
}

export function bullets<T>(items: readonly T[], most: number, render: (item: T) => string, indent = ''): string {
  const { shown, rest } = fitting(items, most, (item) => `${indent}- ${render(item)}`);
  return [...shown, ...(rest > 0 ? [`${indent}- ${more(rest)}`] : [])].join('\n');
}

export function commaList<T>(items: readonly T[], most: number, render: (item: T) => string): string {
  const { shown, rest } = fitting(items, most, render);
  return [...shown, ...(rest > 0 ? [more(rest)] : [])].join(', ');
}

export function more(rest: number): string {
  return `and ${rest.toLocaleString('en-US')} more in \`report.json\``;
}

/** Joins the parts that are there, with a blank line between them. */
export function paragraphs(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n');
}

export function indented(text: string, indent: string): string {
  return text.replace(/^/gm, indent);
}

/** `summary` is HTML, so it takes only our own words. */
export function folded(summary: string, details: string): string {
  return paragraphs(`<details><summary>${summary}</summary>`, details, '</details>');
}

export function duration(seconds: number): string {
  if (seconds < 10) return `${Number(seconds.toFixed(1))} s`;
  const whole = Math.round(seconds);
  return whole < 60 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}
