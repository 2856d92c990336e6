import { type Argument, tail } from '../shell/argument.ts';

interface Option {
  /** The first of its spellings. */
  readonly name: string;
  readonly takes: 'nothing' | 'value' | 'attached value';
}

export interface OptionTable {
  readonly short: ReadonlyMap<string, Option>;
  readonly long: ReadonlyMap<string, Option>;
  /** Whether options may follow operands, as with most GNU tools, or end at the first one, as with wrappers. */
  readonly position: 'anywhere' | 'leading';
}

export interface Options {
  readonly operands: readonly Argument[];
  /** The spellings that the table lacks. They are read as flags. */
  readonly unknown: readonly string[];
  readonly has: (...names: string[]) => boolean;
  readonly values: (...names: string[]) => Argument[];
}

type Found = { name: string; known: boolean; value?: Argument | undefined };

/** Builds a table from entries such as `v|verbose`, `o|output=` (takes a value) and `i|in-place=?` (only attached). */
export function optionTable(entries: string, position: OptionTable['position'] = 'leading'): OptionTable {
  const [short, long] = [new Map<string, Option>(), new Map<string, Option>()];
  for (const entry of entries.match(/\S+/g) ?? []) {
    const spellings = entry.replace(/=\??$/, '').split('|');
    const takes = entry.endsWith('=') ? 'value' : entry.endsWith('=?') ? 'attached value' : 'nothing';
    const option: Option = { name: spellings[0] ?? entry, takes };
    for (const spelling of spellings) (spelling.length === 1 ? short : long).set(spelling, option);
  }
  return { short, long, position };
}

/** Reads arguments as getopt_long does: clusters, attached values, abbreviated long names and `--`. */
export function readOptions(args: readonly Argument[], table: OptionTable): Options {
  const found: Found[] = [];
  const operands: Argument[] = [];
  let index = 0;
  const next = () => args[index++];
  for (let word = next(); word !== undefined; word = next()) {
    if (word.value === '--') break;
    if (word.value.startsWith('--')) found.push(readLong(word, table, next));
    else if (word.value.startsWith('-') && word.value !== '-') readCluster(word, table, next, found);
    else if (operands.push(word) > 0 && table.position === 'leading') break;
  }
  return {
    operands: operands.concat(args.slice(index)),
    unknown: found.filter(({ known }) => !known).map(({ name }) => (name.length > 1 ? `--${name}` : `-${name}`)),
    has: (...names) => found.some(({ name }) => names.includes(name)),
    values: (...names) => found.flatMap(({ name, value }) => (value && names.includes(name) ? [value] : [])),
  };
}

function readLong(word: Argument, { long }: OptionTable, next: () => Argument | undefined): Found {
  const equals = word.value.indexOf('=');
  const spelling = word.value.slice(2, equals < 0 ? undefined : equals);
  const option = long.get(spelling) ?? [...long].find(([name]) => name.startsWith(spelling))?.[1];
  const value = equals >= 0 ? tail(word, equals + 1) : option?.takes === 'value' ? next() : undefined;
  return { name: option?.name ?? spelling, known: option !== undefined, value };
}

function readCluster(word: Argument, { short }: OptionTable, next: () => Argument | undefined, found: Found[]): void {
  for (let at = 1; at < word.value.length; at++) {
    const letter = word.value.charAt(at);
    const option = short.get(letter);
    if (option === undefined || option.takes === 'nothing') {
      found.push({ name: option?.name ?? letter, known: option !== undefined });
      continue;
    }
    const attached = at + 1 < word.value.length ? tail(word, at + 1) : undefined;
    found.push({ name: option.name, known: true, value: attached ?? (option.takes === 'value' ? next() : undefined) });
    return;
  }
}
