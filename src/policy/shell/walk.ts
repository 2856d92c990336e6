import type {
  AndOr,
  ArithmeticFor,
  CompoundList,
  For,
  If,
  ParsedScript,
  Pipeline,
  PipelineNode,
  Select,
  Statement,
  While,
} from 'unbash';
import { familiarName } from '../paths.ts';
import { literal, unknown } from './argument.ts';
import { argumentsOf } from './braces.ts';
import { MAX_DEPTH, quoted, refusal } from './effect.ts';
import { headerEffects } from './expansions.ts';
import { apply } from './invoke.ts';
import { either, type Flow, foreseen, LOST, type Places, staying, union } from './places.ts';
import { programsInSh, shiftsLinesInSh } from './plain-sh.ts';
import { expand, redirected, walkCommand } from './simple-command.ts';
import type { Scope } from './trace.ts';

/** Passes over a loop's body before its working directory is given up for lost. */
const MAX_PASSES = 4;

export function walkScript(script: ParsedScript, places: Places, scope: Scope): Flow {
  const errors = script.errors?.map(({ message }) => message) ?? [];
  if (errors.some((message) => message.includes('nesting'))) {
    scope.trace.record(refusal('too-deep', 'A command this deep'), places);
    return staying(places);
  }
  if (errors[0] !== undefined) {
    scope.trace.record(refusal('syntax', `A command that does not parse (${quoted(errors[0]).slice(1, -1)})`), places);
    if (scope.depth > 0) return staying(places);
  }
  return walkList(script, places, { ...scope, source: script.source ?? scope.source });
}

function walkList({ commands }: { commands: readonly Statement[] }, start: Places, scope: Scope): Flow {
  let flow = staying(start);
  if (scope.depth > MAX_DEPTH) {
    scope.trace.record(refusal('too-deep', 'A command this deep'), start);
    return flow;
  }
  for (const { command, background } of commands) {
    const places = reachable(either(flow), start);
    const after = walk(command, places, scope);
    flow = background ? staying(places) : after;
  }
  return flow;
}

/** Code that cannot be reached, as after `exit`, is judged all the same. */
function reachable(places: Places, otherwise: Places): Places {
  return places.length > 0 ? places : otherwise;
}

function walk(node: PipelineNode | AndOr | CompoundList, places: Places, scope: Scope): Flow {
  scope.trace.spend(1);
  scope.trace.visited = union(scope.trace.visited, places);
  switch (node.type) {
    case 'Command':
      return walkCommand(node, places, scope);
    case 'AndOr':
      return walkAndOr(node, places, scope);
    case 'Pipeline':
      return walkPipeline(node, places, scope);
    case 'Redirected':
      scope.trace.spend(node.end - node.command.end);
      return redirected(node.redirects, places, scope, (inner) => walk(node.command, places, inner));
    case 'TestCommand':
    case 'ArithmeticCommand':
      scope.trace.spend(node.end - node.pos);
      recordShReading(node, places, scope);
      expand(node, places, scope);
      return staying(places);
    default:
      return walkCompound(node, places, { ...scope, depth: scope.depth + 1 });
  }
}

function walkCompound(node: PipelineNode | CompoundList, places: Places, scope: Scope): Flow {
  const { trace } = scope;
  switch (node.type) {
    case 'BraceGroup':
      return walkList(node.body, places, scope);
    case 'If':
      return walkIf(node, places, scope);
    case 'While':
      return walkWhile(node, places, scope);
    case 'For':
    case 'Select':
      return walkFor(node, places, scope);
    case 'ArithmeticFor':
      return walkArithmeticFor(node, places, scope);
    case 'Subshell':
      walkList(node.body, places, scope);
      break;
    case 'Coproc':
      if (node.name !== undefined) {
        const { text } = node.name;
        const named = /^\w+$/.test(text);
        trace.record(
          named ? { kind: 'assign', name: text, values: [] } : refusal('computed-variable', quoted(text)),
          places,
        );
      }
      walk(node.body, places, { ...scope, upstream: { from: 0, to: 0 } });
      break;
    // Both are refused. Their bodies are still read, for the list of programs in a trusted script.
    case 'Case':
      trace.record(refusal('unsupported-syntax', '`case`'), places);
      for (const item of node.items) walkList(item.body, places, scope);
      break;
    case 'Function':
      trace.record(refusal('unsupported-syntax', `The function ${quoted(node.name.value)}`), places);
      trace.functions.add(node.name.value);
      walk(node.body, places, scope);
      break;
    default:
      trace.record(
        refusal('unsupported-syntax', `The syntax ${quoted(scope.source.slice(node.pos, node.end))}`),
        places,
      );
  }
  return staying(places);
}

/** A plain `sh` knows neither `((` nor `[[`, and finds commands in them. It is also the shell of an image with no bash. */
function recordShReading(node: PipelineNode, places: Places, scope: Scope): void {
  const text = scope.source.slice(node.pos, node.end);
  if (scope.plainSh) scope.trace.record(refusal('unsupported-syntax', `${quoted(text)} outside bash`), places);
  if (shiftsLinesInSh(node, scope.source))
    scope.trace.record(
      refusal('unsupported-syntax', `\`<<\` or \`#\` in ${quoted(text)}, before another line,`),
      places,
    );
  for (const word of programsInSh(text)) scope.trace.record({ kind: 'may-run', name: familiarName(word) }, places);
}

function walkAndOr({ commands, operators }: AndOr, places: Places, scope: Scope): Flow {
  let flow: Flow = { ok: places, failed: [] };
  for (const [index, command] of commands.entries()) {
    const afterFailure = operators[index - 1] === '||';
    const start = afterFailure ? foreseen(flow.failed) : flow.ok;
    const next = walk(command, reachable(start, reachable(either(flow), places)), scope);
    flow = afterFailure
      ? { ok: union(flow.ok, next.ok), failed: next.failed }
      : { ok: next.ok, failed: union(flow.failed, next.failed) };
  }
  return flow;
}

function walkPipeline({ commands, prefixes }: Pipeline, places: Places, scope: Scope): Flow {
  const { steps } = scope.trace;
  const from = scope.upstream?.from ?? steps.length;
  const timed = prefixes.at(-1)?.type === 'Time';
  let flow = staying(places);
  for (const [index, command] of commands.entries()) {
    if (index > 0) flow = walk(command, places, { ...scope, upstream: { from, to: steps.length } });
    else if (command.type !== 'Command') flow = walk(command, places, scope);
    else flow = walkCommand(command, places, scope, timed && command.name?.value.startsWith('-'));
  }
  // The last stage runs in a subshell, except in zsh, ksh and under `lastpipe`.
  if (commands.length > 1) return staying(union(places, either(flow)));
  const negated = prefixes.filter(({ type }) => type === 'Negation').length % 2 === 1;
  return negated ? { ok: foreseen(flow.failed), failed: flow.ok } : flow;
}

function walkIf(node: If, places: Places, scope: Scope): Flow {
  let rest = places;
  let ends: Places = [];
  for (const branch of [node, ...node.elif]) {
    const test = walkList(branch.clause, reachable(rest, places), scope);
    ends = union(ends, either(walkList(branch.then, reachable(test.ok, places), scope)));
    rest = foreseen(test.failed);
  }
  if (node.else !== undefined) rest = either(walkList(node.else, reachable(rest, places), scope));
  return staying(union(ends, rest));
}

function walkWhile(node: While, places: Places, scope: Scope): Flow {
  return repeat(places, scope, (start, inner) => {
    const tested = reachable(either(walkList(node.clause, start, inner)), start);
    return union(tested, either(walkList(node.body, tested, inner)));
  });
}

function walkFor(node: For | Select, places: Places, scope: Scope): Flow {
  scope.trace.spend(node.body.pos - node.pos);
  for (const word of node.wordlist ?? []) expand(word, places, scope);
  const values = node.wordlist?.flatMap(argumentsOf) ?? [unknown('$@'), literal('${@}')];
  scope.trace.record({ kind: 'assign', name: node.name.value, values }, places);
  return repeat(places, scope, (start, inner) => either(walkList(node.body, start, inner)));
}

function walkArithmeticFor(node: ArithmeticFor, places: Places, scope: Scope): Flow {
  return repeat(places, scope, (start, inner) => {
    scope.trace.spend(node.body.pos - node.pos);
    for (const expression of [node.initialize, node.test, node.update]) {
      if (expression !== undefined) apply(headerEffects(expression, scope.source, scope.depth), start, inner);
    }
    return either(walkList(node.body, start, inner));
  });
}

/** Reads a loop's body until another round would start from nowhere new. */
function repeat(places: Places, scope: Scope, round: (start: Places, scope: Scope) => Places): Flow {
  const jumps = { places: [] as Places };
  let start = places;
  for (let pass = 1; ; pass++) {
    const ends = round(start, { ...scope, jumps });
    const next = union(union(start, ends), jumps.places);
    if (next === start || pass > MAX_PASSES) break;
    const mishap = next.every((place) => place.mishap || start.includes(place));
    start = pass < MAX_PASSES ? next : union(next, [{ ...LOST, mishap }]);
  }
  // `break 2` leaves the loop around this one too.
  scope.jumps.places = union(scope.jumps.places, jumps.places);
  return staying(start);
}
