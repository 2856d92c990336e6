// The installer never sees the agent's edits to a manifest, so the two are merged afterwards.
import { diffArrays } from 'diff';
import { isObject, keysAt, valueAt } from '../../core/parsed-values.ts';
import { InstallFailure, parsedJson } from './manager.ts';

/** A table's heading, or a line that opens or closes a list. */
const LIST_EDGE = /^\s*[[\])]|[[(]\s*$/;

interface Sides {
  /** What the installer wrote last time, or else the setup commit's text. */
  readonly before: string;
  readonly agents: string;
  readonly installed: string;
}

/** `replaced` are the agent's lines that the installer changed too. All texts have LF. */
export function mergeManifest(path: string, sides: Sides): { text: string; replaced: string[] } {
  if (sides.agents === sides.before) return { text: sides.installed, replaced: [] };
  if (sides.installed === sides.before) return { text: sides.agents, replaced: [] };
  return path.endsWith('.json') ? { text: mergeJson(path, sides), replaced: [] } : mergeLines(sides);
}

/** Gives a text the byte order mark and the line endings of the file that it replaces. */
export function savedLike(saved: Uint8Array, text: string): Buffer {
  const original = Buffer.from(saved);
  const bytes = Buffer.from(original.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
  return original.subarray(0, 3).toString() === '\uFEFF' ? Buffer.concat([original.subarray(0, 3), bytes]) : bytes;
}

function mergeJson(path: string, sides: Sides): string {
  const [before, agents, installed] = [sides.before, sides.agents, sides.installed].map(parsedJson);
  if (!isObject(agents)) throw new InstallFailure(`${path} does not parse. Fix it, and call again.`);
  for (const list of new Set([...keysAt(before), ...keysAt(installed)].filter((key) => key.endsWith('ependencies')))) {
    const changed = [...keysAt(before, list), ...keysAt(installed, list)].filter(
      (name) => valueAt(before, list, name) !== valueAt(installed, list, name),
    );
    if (changed.length === 0) continue;
    const names = [...new Set([...keysAt(agents, list), ...changed])].sort((a, b) => a.localeCompare(b, 'en'));
    agents[list] = Object.fromEntries(
      names.map((name) => [name, valueAt(changed.includes(name) ? installed : agents, list, name)]),
    );
  }
  return (
    JSON.stringify(agents, null, /\n([ \t]+)"/.exec(sides.agents)?.[1] ?? '') +
    (/\s*$/.exec(sides.agents.slice(-9))?.[0] ?? '')
  );
}

/** Git would call neighbouring lines a conflict, and in a list of packages they are none. */
function mergeLines({ before, agents, installed }: Sides): { text: string; replaced: string[] } {
  const base = before.split('\n');
  const [ours, theirs] = [editsOf(base, agents), editsOf(base, installed)];
  const [lines, replaced]: [string[], string[]] = [[], []];
  for (const [at, line, otherAt, other] of addedTwice(base, ours.inserted, theirs.inserted)) {
    // The agent's line keeps its place where the two agree.
    const [{ inserted }, index, dropped] = line === other ? [theirs, otherAt, other] : [ours, at, line];
    inserted.set(index, inserted.get(index)?.filter((each) => each !== dropped) ?? []);
    if (line !== other) replaced.push(line);
  }
  for (let index = 0; index <= base.length; index++) {
    const [ourNew = [], theirNew = []] = [ours.inserted.get(index), theirs.inserted.get(index)];
    const named = new Set(theirNew.map(firstWord));
    const isDoubled = (line: string): boolean =>
      theirNew.includes(line) || (firstWord(line) !== '' && named.has(firstWord(line)));
    const [our, their] = [ours.changed.get(index), theirs.changed.get(index)];
    lines.push(
      ...ourNew.filter((line) => !isDoubled(line)),
      ...theirNew,
      ...(their ?? our ?? base.slice(index, index + 1)),
    );
    replaced.push(...ourNew.filter((line) => isDoubled(line) && !theirNew.includes(line)));
    if (our && their) replaced.push(...our.filter((line) => !their.includes(line)));
  }
  return { text: lines.join('\n'), replaced };
}

type Insertions = ReadonlyMap<number, readonly string[]>;

/** The packages that both sides added to one list, at different places. */
function addedTwice(base: readonly string[], ours: Insertions, theirs: Insertions) {
  const linesOf = (insertions: Insertions) =>
    [...insertions]
      .filter(([, lines]) => !lines.some((line) => LIST_EDGE.test(line)))
      .flatMap(([at, lines]) => lines.filter(firstWord).map((line) => [at, line] as const));
  const inOneList = (a: number, b: number): boolean =>
    !base.slice(Math.min(a, b), Math.max(a, b)).some((line) => LIST_EDGE.test(line));
  const others = linesOf(theirs);
  return linesOf(ours).flatMap(([at, line]) =>
    others
      .filter(([otherAt, other]) => at !== otherAt && firstWord(line) === firstWord(other) && inOneList(at, otherAt))
      .map((other) => [at, line, ...other] as const),
  );
}

/** For each index of `base`: the lines that come before it, and the line or nothing that stands in its place. */
function editsOf(base: readonly string[], text: string) {
  const [inserted, changed] = [new Map<number, string[]>(), new Map<number, string[]>()];
  let [index, removed] = [0, [] as number[]];
  for (const part of diffArrays([...base], text.split('\n'))) {
    if (!part.added) {
      removed = part.removed ? part.value.map((_, offset) => index + offset) : [];
      for (const at of removed) changed.set(at, []);
      index += part.value.length;
      continue;
    }
    // A new line takes the place of the removed one that begins with the same word.
    for (const line of part.value) {
      const same = removed.find((at) => firstWord(base[at] ?? '') === firstWord(line));
      const at = removed[0] ?? index;
      if (same === undefined) inserted.set(at, [...(inserted.get(at) ?? []), line]);
      else {
        changed.set(same, [line]);
        removed = removed.filter((each) => each > same);
      }
    }
  }
  return { inserted, changed };
}

/** In one spelling, since Python and Cargo take `My_Lib` for `my-lib`. */
function firstWord(line: string): string {
  return (/^(?:require\s|[\s"'])*([\w./-]*)/.exec(line)?.[1] ?? '').toLowerCase().replaceAll('_', '-');
}
