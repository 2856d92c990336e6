import { WORKSPACE } from '../../core/runner.ts';
import { classify, type CommandPlace, unwrap } from './classify.ts';
import type { Line } from './document.ts';
import { isKnown, UNKNOWN } from './expressions.ts';
import type { Findings, FoundStep } from './findings.ts';
import { adaptInstall, impliedInstall, installManager, withoutPythonChoice } from './installs.ts';
import { type Repository, resolvePath } from './repository.ts';
import { expand, quote, type ShellCommand, splitAssignment, splitScript } from './shell.ts';
import { readSystemCommand } from './system-commands.ts';

const ONLY_BASH = /\[\[|<\(|\$'|&>|<<<|\$\{\w+(\/|\^|,|\[)|\{[\w./-]+,[\w.,/-]+\}/;
const ONLY_READS = /^(echo|printf|ls|pwd|cat)\b|lint|format|prettier|typecheck|\b(ruff|mypy|vet|fmt|clippy)\b/;
const CLIENTS = [
  [/^(psql|createdb|createuser) /, 'postgresql-client'],
  [/^mysql /, 'default-mysql-client'],
  [/^(cmake|ctest)\b/, 'cmake'],
  [/^ninja\b|^cmake .*Ninja/, 'ninja-build'],
  [/^meson /, 'meson'],
] as const;

/** A runner has these without an action. */
const TOOLS = [
  [/^(python3?|pip3?|uv|poetry|pytest)$/, 'python'],
  [/^(node|npm|npx|pnpm|yarn)$/, 'node'],
  [/^go$/, 'go'],
  [/^cargo$/, 'rust'],
  [/^(ruby|bundle)$/, 'ruby'],
] as const;

export type Variables = ReadonlyMap<string, { readonly value: string; readonly source: Line }>;

export interface RunStep {
  readonly script: string;
  readonly folder: string | undefined;
  readonly source: Line;
  /** The step's own. */
  readonly env: Variables;
}

/** One job, while its steps are read. */
export interface JobState {
  readonly repository: Repository;
  readonly found: Findings;
  /** Of the workflow and the job, and what steps have added. Those that were dropped are here too. */
  readonly env: Record<string, string>;
}

export async function readRunStep(job: JobState, step: RunStep): Promise<void> {
  const { repository, found } = job;
  const own = Object.fromEntries([...step.env].map(([name, { value }]) => [name, value]));
  const env = { GITHUB_WORKSPACE: WORKSPACE, RUNNER_OS: 'Linux', RUNNER_TEMP: '/tmp', ...job.env, ...own };
  const commands = splitScript(step.script, { folder: step.folder, env, paths: repository.paths });
  if (!commands) return found.passOver(step.source, step.script, 'it does not parse as a shell script');
  const followsTests = found.hasTests;
  let lacksPreparation = false;
  for (const command of commands) {
    repository.countWork();
    const source = { ...step.source, line: step.source.line + command.line };
    const { folder } = command;
    const words = withoutSudo(command.words).map((word) => expand(word, env));
    if (command.output?.includes('GITHUB_ENV') && words[0] === 'echo') setVariable(job, words, source);
    else if (
      await readSystemCommand(repository, { words, text: command.text, folder: folder ?? '', env, source }, found)
    )
      continue;
    else if (folder === undefined) found.passOver(source, command.text, 'its folder is not in the repository');
    else {
      const kind = classify(words, await placeOf(repository, folder));
      if (kind === 'other') {
        found.passOver(source, command.text);
        lacksPreparation ||= followsTests && !ONLY_READS.test(words.join(' '));
      } else if (lacksPreparation)
        found.passOver(source, command.text, 'it may depend on a command that was passed over', kind);
      else await readCommand(job, step, { ...command, kind, words, folder, source, env });
    }
  }
}

interface PlacedCommand extends ShellCommand {
  readonly kind: FoundStep['kind'];
  readonly folder: string;
  readonly source: Line;
  readonly env: Readonly<Record<string, string>>;
}

async function readCommand(job: JobState, step: RunStep, command: PlacedCommand): Promise<void> {
  const { repository, found } = job;
  const { kind, words, folder, source } = command;
  const line = unwrap(words);
  let text: string | undefined = withoutPythonChoice(command.text)
    .replace(/^sudo (-u|--user) postgres /, 'PGHOST=localhost PGUSER=postgres ')
    .replace(/^sudo (-[EH] )*/, '');
  if (/^(mkdir|cp|touch|chmod) /.test(line) && !staysInside(command)) text = undefined;
  else if (kind === 'install') text = adaptInstall(text, line, !!repository.find(folder, 'package-lock.json'));
  if (text === undefined || /\bsudo\b|\$\{?GITHUB_(OUTPUT|ENV|PATH|STEP)/.test(text))
    return found.passOver(source, command.text, undefined, kind);

  const lines = [...neededVariables(command.variables, text), text];
  if (!isKnown(lines.join()) || !isKnown(words.join())) {
    return found.passOver(source, command.text, 'it needs a secret, the event or another step', kind);
  }
  await addManager(job, words[0] ?? '', '', source);
  for (const [pattern, name] of TOOLS) {
    if (pattern.test(words[0] ?? '') && !found.tools.has(name))
      found.tools.set(name, { value: { name, ...(found.image && { comesWithImage: true }) }, source });
  }
  const implied = impliedInstall(words, line, (name) => !!repository.find(folder, name));
  const synced = implied?.startsWith('uv') && found.steps.some(({ value }) => /\buv (sync|pip)\b/.test(value.script));
  if (implied && !synced) found.addStep('install', implied, folder, source);
  for (const [pattern, name] of CLIENTS) if (pattern.test(line)) found.addPackage(name, source);
  if (words.includes('xvfb-run')) for (const name of ['xvfb', 'xauth']) found.addPackage(name, source);

  const body = lines.join('\n') + (command.mayFail && kind !== 'test' ? ' || true' : '');
  // Prepare runs again before every check.
  const repeatable = body.replace(/^mkdir (?!-p)/m, 'mkdir -p ');
  const script = ONLY_BASH.test(repeatable) ? `bash -ec ${quote(repeatable)}` : repeatable;
  found.addStep(kind, [...exportsFor(job, step, command), script].join('\n'), folder, source);
}

/** Runners come with yarn, and actions bring the others. Each is installed once, before its first use. */
export async function addManager(
  { repository, found }: JobState,
  name: string,
  version: string,
  source: Line,
): Promise<void> {
  if (found.managers.has(name)) return;
  const script = await installManager(name, version, repository);
  if (!script) return;
  found.managers.add(name);
  found.addStep('install', script, '', source);
}

/** The first test step gives its variables to all checks and to the agent. Any other step keeps them in its script. */
function exportsFor({ found }: JobState, step: RunStep, command: PlacedCommand): string[] {
  const { kind } = command;
  const exported = new Map<string, string>();
  const script = [...command.variables, command.text].join('\n');
  for (const [, name = ''] of script.matchAll(/\$\{?(\w+)/g)) {
    const value = Object.hasOwn(command.env, name) ? command.env[name] : undefined;
    const isSet = step.env.has(name) || (kind !== 'install' && found.env.has(name));
    if (value !== undefined && isKnown(value) && !isSet && name !== 'PATH') exported.set(name, value);
  }
  for (const [name, { value, source }] of step.env) {
    if (kind === 'test' && !found.hasTests) found.setTestVariable(name, value, source);
    else if (kind === 'test' && found.env.get(name)?.value[1] === value) continue;
    else if (found.accepts(name, value, source)) exported.set(name, value);
  }
  return [...exported].map(([name, value]) => `export ${name}=${quote(value)}`);
}

/** A variable that cannot be worked out stays only if the command names it, which then rules the command out. */
function neededVariables(lines: readonly string[], text: string): string[] {
  return lines.filter((line) => isKnown(line) || text.includes(/(\w+)=/.exec(line)?.[1] ?? '='));
}

function setVariable({ env, found }: JobState, words: readonly string[], source: Line): void {
  const [name, stated] = splitAssignment(
    words
      .slice(1)
      .filter((word) => !/^-[en]$/.test(word))
      .join(' '),
  );
  if (!/^\w+$/.test(name) || !words.join().includes('=')) return;
  const value = /[$`]/.test(stated) || stated.length > 10_000 ? UNKNOWN : stated;
  env[name] = value;
  found.setVariable(name, value, source);
}

function withoutSudo(words: readonly string[]): readonly string[] {
  if (words[0] !== 'sudo') return words;
  const start = words.findIndex(
    (word, index) => index > 0 && !/^-|^\w+=|^env$/.test(word) && !/^(-u|--user)$/.test(words[index - 1] ?? ''),
  );
  return words.slice(start);
}

function staysInside({ words, folder }: PlacedCommand): boolean {
  return words.slice(1).every((word) => resolvePath(folder, word) !== undefined || word.startsWith('/tmp/'));
}

async function placeOf(repository: Repository, folder: string): Promise<CommandPlace> {
  const manifest = await repository.document(repository.find(folder, 'package.json') ?? 'package.json');
  return {
    scripts: new Map(manifest?.get('scripts').entries.map(([name, { text }]) => [name, text])),
    isInterpreted:
      !repository.find(folder, 'go.mod', 'Cargo.toml', 'CMakeLists.txt', 'configure.ac') &&
      !!repository.find(folder, 'package.json', 'pyproject.toml', 'setup.py', 'requirements.txt', 'Gemfile'),
  };
}
