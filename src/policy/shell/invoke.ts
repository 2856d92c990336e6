import { familiarName } from '../paths.ts';
import { effectsOf, readsInput } from '../programs/index.ts';
import type { Argument } from './argument.ts';
import { builtinFlow } from './builtin-flow.ts';
import { type Effect, MAX_DEPTH, quoted, refusal } from './effect.ts';
import { parseScript } from './parse.ts';
import { either, type Flow, moved, type Places, staying, union } from './places.ts';
import type { Scope } from './trace.ts';
import { upstreamWords } from './upstream.ts';

/** How a command was reached. Only one that the shell starts itself can move or end that shell. */
interface Route {
  readonly inShell: boolean;
  readonly wrappers: number;
}

const DIRECT: Route = { inShell: true, wrappers: 0 };

/** Reads one simple command, and whatever it starts in turn. */
export function invoke(words: readonly Argument[], places: Places, scope: Scope, route = DIRECT): Flow {
  const [program, ...args] = words;
  if (program === undefined) return staying(places);
  const { trace } = scope;
  if (scope.depth > MAX_DEPTH || route.wrappers > MAX_DEPTH) {
    trace.record(refusal('too-deep', 'A command this deep'), places);
    return staying(places);
  }
  trace.spend(words.reduce((sum, word) => sum + 1 + weight(word.filled?.sources ?? []), 0));

  if (program.filled?.by === 'xargs')
    trace.record(refusal('xargs-program', 'A program named by the input of `xargs`'), places);

  const name = familiarName(program.value);
  const input = readsInput(name) ? upstreamWords(scope, name) : [];
  const effects = effectsOf({ name, args, input, fed: scope.upstream !== undefined });
  const wraps = effects.some(({ kind }) => kind === 'command' || kind === 'script');
  trace.record({ kind: 'run', program, name, args, input, wraps }, places);

  const inShell = route.inShell && program.value === name;
  const flow = apply(effects, places, scope, { inShell, wrappers: route.wrappers + 1 });
  const after = (inShell ? builtinFlow(name, args, places, scope) : undefined) ?? flow;
  // No command need follow a `cd` for a trap to fire there.
  trace.visited = union(trace.visited, after.ok);
  return after;
}

function weight(words: readonly Argument[]): number {
  return words.reduce((sum, word) => sum + word.value.length + 1, 0);
}

export function apply(effects: readonly Effect[], places: Places, scope: Scope, route = DIRECT): Flow {
  let flow = staying(places);
  for (const effect of effects) flow = applyOne(effect, places, scope, route) ?? flow;
  return flow;
}

/** Returns a flow only for an effect that takes place in this very shell. */
function applyOne(effect: Effect, places: Places, scope: Scope, route: Route): Flow | undefined {
  switch (effect.kind) {
    case 'command':
      return startCommand(effect, places, scope, route);
    case 'script':
      return startScript(effect, places, scope, route);
    case 'substitution':
      scope.walk(effect.script, places, { ...scope, depth: effect.depth });
      return undefined;
    case 'evaluate':
      scope.trace.evaluated.add(effect.name);
      return undefined;
    default:
      scope.trace.record(effect, places);
      return undefined;
  }
}

function startCommand(
  { words, via, directories }: Extract<Effect, { kind: 'command' }>,
  places: Places,
  scope: Scope,
  route: Route,
): Flow | undefined {
  const inShell = route.inShell && via === 'shell';
  scope.trace.spend(weight(directories ?? []));
  const arrivals = directories?.flatMap((directory) => places.map((place) => moved(place, directory)));
  const start = arrivals?.reduce<Places>((all, place) => union(all, [place]), []) ?? places;
  const flow =
    via === 'nested'
      ? invoke(words, start, { ...scope, depth: scope.depth + 1 }, { inShell, wrappers: 0 })
      : invoke(words, start, scope, { ...route, inShell });
  return inShell ? flow : undefined;
}

function startScript(
  { source, by, runs, plainSh }: Extract<Effect, { kind: 'script' }>,
  places: Places,
  scope: Scope,
  route: Route,
): Flow | undefined {
  const { trace } = scope;
  trace.spend(source.value.length);
  // `find -exec sh -c 'wc {}'` is read as it stands: what find puts in is a file's name, not text from input.
  if (source.filled?.by === 'xargs') {
    trace.record(refusal('xargs-program', `Input from \`xargs\` in the script of ${quoted(by)}`), places);
  } else if (!source.fixed) trace.record({ kind: 'assume', word: source, by }, places);

  // To a plain `sh`, `$'echo date'` is `$echo date`, which runs `date`.
  if (source.dollarQuoted)
    trace.record(refusal('unsupported-syntax', `\`$'…'\` in the script of ${quoted(by)}`), places);

  const script = parseScript(source.value);
  const inner = { ...scope, source: source.value, depth: scope.depth + 1, plainSh: plainSh ?? scope.plainSh };
  if (runs === 'later') {
    trace.traps.push((anywhere) => {
      if (union(anywhere, either(scope.walk(script, anywhere, inner))) === anywhere) return;
      trace.record(refusal('unsupported-syntax', `A change of directory in ${quoted(by)}`), places);
    });
    return undefined;
  }
  const flow = scope.walk(script, places, inner);
  return runs === 'here' && route.inShell ? flow : undefined;
}
