import { type Command, type If, parse, type Statement, type SyntaxNode } from 'unbash';
import { WORKSPACE } from '../../core/runner.ts';
import { isKnown } from './expressions.ts';
import { resolvePath } from './repository.ts';

const LONGEST_SCRIPT = 20_000;

export interface ShellCommand {
  /** As it is written. */
  readonly text: string;
  /** Without quotes, leading assignments and redirections. Empty for a loop or another construct that is not followed. */
  readonly words: readonly string[];
  /** Where its output is sent. */
  readonly output?: string;
  /** From 0, in the script. */
  readonly line: number;
  /** `undefined` after a `cd` that cannot be followed. */
  readonly folder: string | undefined;
  /** The lines before it that set variables. */
  readonly variables: readonly string[];
  /** It is followed by `|| true` or the like. */
  readonly mayFail: boolean;
}

interface State {
  folder: string | undefined;
  earlier: (string | undefined)[];
  variables: readonly string[];
}

export interface ScriptStart {
  readonly folder: string | undefined;
  readonly env: Readonly<Record<string, string>>;
  readonly paths: ReadonlySet<string>;
}

/** The commands that a script runs when all goes well, or `undefined` if it does not parse. */
export function splitScript(script: string, start: ScriptStart): ShellCommand[] | undefined {
  if (script.length > LONGEST_SCRIPT) return undefined;
  const parsed = parse(script);
  if (parsed.errors?.length) return undefined;
  const commands: ShellCommand[] = [];
  const textOf = ({ pos, end }: SyntaxNode) => script.slice(pos, end);

  function add(node: SyntaxNode, { folder, variables }: State, rest: Partial<ShellCommand> = {}): void {
    const line = script.slice(0, node.pos).split('\n').length - 1;
    commands.push({ text: textOf(node), words: [], line, folder, variables, mayFail: false, ...rest });
  }

  function simple(node: Command, state: State, mayFail: boolean): void {
    const words = wordsOf(node);
    const [name, target = '~'] = words;
    if (name === 'popd' || (name === 'cd' && target === '-')) state.folder = state.earlier.pop();
    else if (name === 'cd' || name === 'pushd') {
      state.earlier = [...state.earlier, state.folder];
      state.folder = state.folder === undefined ? undefined : resolvePath(state.folder, expand(target, start.env));
    } else if (name === undefined || name === 'export' || name === 'unset') {
      state.variables = [...state.variables, textOf(node)];
    } else if (name === 'source' || name === '.') {
      const path = resolvePath(state.folder ?? '', target);
      if (path && start.paths.has(path)) state.variables = [...state.variables, `. ${quote(`${WORKSPACE}/${path}`)}`];
    } else if (name !== 'set') {
      const [redirect] = node.redirects;
      const output = redirect?.type === 'Redirect' ? redirect.target?.value : undefined;
      const document = node.redirects.find((each) => each.type === 'HereDoc');
      const text = script.slice(node.pos, Math.max(node.end, document?.closing?.end ?? 0));
      add(node, state, { text, words, mayFail, output });
    }
  }

  function branch(node: If, state: State): void {
    for (const { clause, then } of [node, ...node.elif]) {
      const result = clause.commands.length === 1 ? decide(clause.commands[0], state) : undefined;
      if (result === undefined) return add(node, state);
      if (result) return walk(then, state);
    }
    if (node.else) walk(node.else, state);
  }

  function decide(statement: Statement | undefined, { folder }: State): boolean | undefined {
    const inner = statement && /^(?:\[\[?|test) (.*?)(?: \]\]?)?;?$/.exec(textOf(statement).trim())?.[1];
    const words = splitWords(inner ?? '').map((word) => expand(word, start.env));
    const [first = '', second = '', third] = words;
    if (words.length > 3 || words.some((word) => /[$`*]/.test(word) || !isKnown(word))) return undefined;
    if (third !== undefined) return /^(==?|!=)$/.test(second) ? (first === third) === (second !== '!=') : undefined;
    if (first === '-n' || first === '-z') return (second === '') === (first === '-z');
    return first === '-f' ? start.paths.has(resolvePath(folder ?? '', second) ?? '') : undefined;
  }

  function walk(node: SyntaxNode, state: State, mayFail = false): void {
    if (node.type === 'Command') simple(node, state, mayFail);
    else if (node.type === 'Statement' && !node.background) walk(node.command, state);
    else if (node.type === 'CompoundList') for (const each of node.commands) walk(each, state);
    else if (node.type === 'BraceGroup') walk(node.body, state);
    else if (node.type === 'Subshell') walk(node.body, { ...state });
    else if (node.type === 'If') branch(node, state);
    else if (node.type === 'AndOr' && !/^(\[|test )/.test(textOf(node))) {
      const fallback = node.operators.indexOf('||');
      const tolerant = fallback >= 0 && /^(true|:|echo\b)/.test(textOf(node.commands[fallback + 1] ?? node));
      for (const each of node.commands.slice(0, fallback < 0 ? undefined : fallback + 1)) walk(each, state, tolerant);
    } else if (node.type === 'Pipeline' && node.commands[0] && node.prefixes.every(({ type }) => type === 'Time')) {
      const last = node.commands.at(-1);
      // What follows a test in a pipe formats its output, and in sh it would hide the exit code.
      if (last?.type !== 'Command' || !/^(echo|cat|printf|yes) /.test(textOf(node))) walk(node.commands[0], state);
      else add(node, state, { words: wordsOf(last) });
    } else add(node, state);
  }

  const state: State = { folder: start.folder, earlier: [], variables: [] };
  for (const statement of parsed.commands) walk(statement, state);
  return commands;
}

function wordsOf({ name, args }: Command): string[] {
  return name ? [name.value, ...args.map((each) => (each.type === 'Word' ? each.value : each.text))] : [];
}

/** The words of a text such as a container's `options`. */
export function splitWords(text: string): string[] {
  const command = parse(`: ${text.slice(0, LONGEST_SCRIPT).replaceAll('\n', ' ')}`).commands[0]?.command;
  return command?.type === 'Command' ? wordsOf(command).slice(1) : [];
}

/** Fills in `$NAME` and `${NAME}`, where the variable is known. */
export function expand(text: string, env: Readonly<Record<string, string>>): string {
  return text.replace(/\$(?:(\w+)|\{(\w+)\})/g, (whole, bare?: string, braced?: string) => {
    const name = bare ?? braced ?? '';
    return Object.hasOwn(env, name) ? (env[name] ?? whole) : whole;
  });
}

export function quote(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** Every value of an option, in both spellings: `--name value` and `--name=value`. */
export function optionValues(words: readonly string[], ...names: string[]): string[] {
  return words.flatMap((word, index) => {
    if (names.includes(word)) return words.slice(index + 1, index + 2);
    return names.some((name) => word.startsWith(`${name}=`)) ? [word.slice(word.indexOf('=') + 1)] : [];
  });
}

/** `NAME=value` as a pair. */
export function splitAssignment(text: string): [name: string, value: string] {
  const [name = '', ...value] = text.split('=');
  return [name, value.join('=')];
}
