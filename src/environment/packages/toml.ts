// Edits that keep a TOML file's comments and layout. Each place that might be meant is tried, and the parser says which is.
import { parse } from 'smol-toml';
import { textAt, valueAt } from '../../core/parsed-values.ts';
import { InstallFailure, type Versions } from './manager.ts';

export function parsedToml(text: string): unknown {
  try {
    return parse(text);
  } catch {
    return undefined;
  }
}

/** The packages of a `Cargo.lock` or `uv.lock`. */
export function lockedVersions(text: string): Versions {
  const packages = valueAt(parsedToml(text), 'package');
  return (Array.isArray(packages) ? packages : []).map((each) => [
    textAt(each, 'name') ?? '',
    textAt(each, 'version') ?? '',
  ]);
}

export function setString(text: string, keys: readonly string[], value: string): string {
  const edits = placesOf(text, textAt(parsedToml(text), ...keys) ?? '').map(
    ({ start, end }) => text.slice(0, start) + literal(value) + text.slice(end),
  );
  return chosen(edits, keys, value);
}

/** Adds to a list of strings, and makes the list and its table where they are missing. */
export function appendString(text: string, keys: readonly string[], value: string): string {
  const [list, item] = [valueAt(parsedToml(text), ...keys), literal(value)];
  const [table, key] = [keys.slice(0, -1).join('.'), keys.at(-1)];
  const insert = (at: number, more: string): string => text.slice(0, at) + more + text.slice(at);
  const after = (pattern: RegExp, more: string): string[] =>
    [...text.matchAll(pattern)].map((match) => insert(match.index + match[0].length, more));
  const entry = `${key} = [\n    ${item},\n]\n`;
  if (!Array.isArray(list)) {
    // After the table's last line, which is the one before a blank line, another table or the end.
    const inTable = after(/\S.*\n(?=\s*(\[|$))/g, entry);
    return chosen(
      [...inTable, `${text.trimEnd()}\n\n[${table}]\n${entry}`, `${text}\n${entry}`],
      [...keys, '0'],
      value,
    );
  }
  const last: unknown = list.at(-1);
  const behindLast = (typeof last === 'string' ? placesOf(text, last) : []).map(({ start, end }) => {
    const indent = /(?:^|\n)([ \t]*)$/.exec(text.slice(Math.max(0, start - 100), start))?.[1];
    const [rest, comma] = /^(,?)[ \t]*(#.*)?\n/.exec(text.slice(end)) ?? [];
    if (indent === undefined || rest === undefined) return insert(end, `, ${item}`);
    return `${text.slice(0, end)}${comma ? '' : ','}${rest}${indent}${item}${comma}\n${text.slice(end + rest.length)}`;
  });
  if (behindLast.length > 0) return chosen(behindLast, [...keys, String(list.length)], value);
  return chosen(after(/=\s*\[/g, list.length > 0 ? `${item}, ` : item), [...keys, '0'], value);
}

function literal(value: string): string {
  return value.includes('"') && !value.includes("'") ? `'${value}'` : JSON.stringify(value);
}

function placesOf(text: string, value: string): { start: number; end: number }[] {
  return [JSON.stringify(value), `'${value}'`].flatMap((spelling) => {
    const places = [];
    for (let start = text.indexOf(spelling); start !== -1; start = text.indexOf(spelling, start + 1))
      places.push({ start, end: start + spelling.length });
    return places;
  });
}

function chosen(edits: readonly string[], keys: readonly string[], value: string): string {
  const edit = edits.find((each) => textAt(parsedToml(each), ...keys) === value);
  if (edit !== undefined) return edit;
  throw new InstallFailure(
    `The manifest's ${keys.join('.')} is written in a form that cannot be edited, so a person must change it.`,
  );
}
