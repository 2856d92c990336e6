// A check as the commands that it runs one after another, with package scripts written out.
import { posix } from 'node:path';
import { quote } from 'shell-quote';
import { type Command, parse, type SyntaxNode } from 'unbash';
import { textAt } from '../core/parsed-values.ts';
import type { RepositoryFiles } from '../core/workspace.ts';
import { runnerOf } from './results/recognise.ts';

export interface Step {
  /** Runs on its own, from the repository's root. */
  readonly script: string;
  readonly words: readonly string[];
  readonly folder: string;
  /** It is a test runner and nothing else. */
  readonly isRunner: boolean;
}

export interface Split {
  readonly steps: Step[];
  /** The package scripts on the way, each with its manifest. */
  readonly scripts: { readonly manifest: string; readonly name: string; readonly text: string }[];
  /** The steps in turn do all that the check does: it has no pipe, loop, `||` or the like. */
  whole: boolean;
}

interface Place {
  folder: string;
  /** The lines that lead here from the root. */
  lines: readonly string[];
  readonly depth: number;
  /** In a package script `a; b` goes on after a failure. */
  readonly stopsAtFailure: boolean;
}

const DEEPEST = 6;
const MOST_STEPS = 50;
const QUIET = /^(-s|-q|--silent|--quiet|--if-present)$/;

export async function splitIntoSteps(command: string, files: Pick<RepositoryFiles, 'read'>): Promise<Split> {
  const split: Split = { steps: [], scripts: [], whole: true };

  async function readScript(script: string, place: Place): Promise<void> {
    const { commands, errors = [] } = parse(script);
    if (errors.length > 0 || (commands.length > 1 && !place.stopsAtFailure)) split.whole = false;
    for (const statement of commands) await visit(script, statement, place);
  }

  async function visit(script: string, node: SyntaxNode, place: Place): Promise<void> {
    if (split.steps.length > MOST_STEPS) split.whole = false;
    else if (node.type === 'Command') await readCommand(script, node, place);
    else if (node.type === 'Subshell') await visit(script, node.body, { ...place });
    else if (node.type === 'Statement') {
      split.whole &&= !node.background;
      await visit(script, node.command, place);
    } else if (node.type === 'AndOr' || node.type === 'CompoundList' || node.type === 'Pipeline') {
      split.whole &&=
        node.type === 'AndOr'
          ? !node.operators.includes('||')
          : node.type === 'CompoundList' && (node.commands.length === 1 || place.stopsAtFailure);
      for (const each of node.commands) await visit(script, each, place);
    } else split.whole = false;
  }

  async function readCommand(script: string, node: Command, place: Place): Promise<void> {
    const text = script.slice(node.pos, node.end);
    const words = [node.name, ...node.args].flatMap((word) =>
      word?.type === 'Word' ? word.value : (word?.text ?? []),
    );
    const [program, target = '~'] = words;
    if (node.redirects.some(({ type }) => type === 'HereDoc')) split.whole = false;
    if (program === undefined || /^(cd|export|unset|set|\.|source)$/.test(program)) {
      if (program === 'cd') place.folder = posix.join(place.folder, target);
      place.lines = [...place.lines, text];
      return;
    }
    const called = place.depth < DEEPEST && node.redirects.length === 0 ? scriptCall(words) : undefined;
    const manifest = posix.join(place.folder, 'package.json');
    const scripts = called && (await scriptsOf(files, manifest, called.name));
    if (!called || !scripts) {
      split.steps.push(...stepsOf([...place.lines, text].join('\n'), words, place.folder));
      return;
    }
    const assignments = node.prefix.flatMap((each) => (each.type === 'Assignment' ? `export ${each.text}` : []));
    const bins = [place.folder, ...ancestorsOf(place.folder)].map(
      (_, up) => `$PWD/${'../'.repeat(up)}node_modules/.bin`,
    );
    const lines = [...place.lines, ...assignments, `export PATH="${bins.join(':')}:$PATH"`];
    for (const [name, body] of scripts) {
      split.scripts.push({ manifest, name, text: body });
      const full = name === called.name ? `${body} ${quote(called.args)}` : body;
      await readScript(full, { folder: place.folder, lines, depth: place.depth + 1, stopsAtFailure: false });
    }
  }

  await readScript(command, { folder: '.', lines: [], depth: 0, stopsAtFailure: true });
  return split;
}

/** `mvn package` runs the tests and, if they pass, makes the jars. That second part can run by itself. */
function stepsOf(script: string, words: readonly string[], folder: string): Step[] {
  const step = { script, words, folder, isRunner: runnerOf(words) !== undefined };
  const packages = !step.isRunner && runnerOf(words.map((word) => (word === 'package' ? 'test' : word))) === 'maven';
  if (!packages || words.includes('-DskipTests')) return [step];
  return [
    { ...step, isRunner: true },
    { ...step, script: `${script} -DskipTests` },
  ];
}

/** `npm test`, `yarn lint` or `pnpm run build -- --fast`. A flag that may choose another package makes it no plain call. */
function scriptCall([manager = '', ...rest]: readonly string[]): { name: string; args: string[] } | undefined {
  if (!/^(npm|pnpm|yarn|bun)$/.test(manager)) return undefined;
  const words = rest.filter((word, index) => !QUIET.test(word) || rest.slice(0, index).includes('--'));
  const explicit = /^run(-script)?$/.test(words[0] ?? '');
  const [name = '', ...args] = words.slice(explicit ? 1 : 0);
  if (!explicit && (manager === 'bun' || (manager === 'npm' && !/^(test|t)$/.test(name)))) return undefined;
  if (
    args.length > 0 &&
    args[0] !== '--' &&
    (manager === 'npm' || args.some((arg) => /^(-[rF]|--(filter|recursive))/.test(arg)))
  )
    return undefined;
  return { name: name === 't' && !explicit ? 'test' : name, args: args[0] === '--' ? args.slice(1) : args };
}

/** The script with its `pre` and `post`. */
async function scriptsOf(files: Pick<RepositoryFiles, 'read'>, manifest: string, name: string) {
  try {
    const data: unknown = JSON.parse((await files.read(manifest)) ?? '');
    const scripts = [`pre${name}`, name, `post${name}`].map(
      (each) => [each, textAt(data, 'scripts', each) ?? ''] as const,
    );
    return scripts[1]?.[1] ? scripts.filter(([, body]) => body !== '') : undefined;
  } catch {
    return undefined;
  }
}

function ancestorsOf(folder: string): string[] {
  return folder === '.' ? [] : folder.split('/').filter(Boolean);
}
