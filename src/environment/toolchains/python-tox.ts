import { parse as parseShell } from 'shell-quote';
import { textAt, valueAt } from '../../core/parsed-values.ts';
import type { Project } from './project.ts';
import type { StatedTests } from './python-test-needs.ts';
import { textsAt } from './workspace-members.ts';

/** A line such as `lint: ruff` counts only in environments that have that factor in their name. */
const CONDITION = /^([\w!,{}.-]+): +(.*)/;
const FOR_TESTS = /(^|[,{-])(tests?|unit|py|py3)($|[,}])/;

/** tox's default environment. tox itself is never run: it would build new environments, which needs a network. */
export async function toxTests(project: Project, manifest: unknown): Promise<StatedTests> {
  const table = (await project.toml('tox.toml')) ?? valueAt(manifest, 'tool', 'tox');
  const ini = (await project.text('tox.ini')) || textAt(table, 'legacy_tox_ini') || (await project.text('setup.cfg'));
  const section = sectionOf(ini, 'testenv');
  if (section.size === 0) return fromToml(valueAt(table, 'env_run_base'));
  const lines = (key: string) => (section.get(key) ?? []).flatMap(unconditional).map(substituted);
  const movesAway = section.has('changedir') || section.has('change_dir');
  return {
    requirements: lines('deps'),
    extras: lines('extras').flatMap((line) => line.split(',')),
    groups: lines('dependency_groups').flatMap((line) => line.split(',')),
    // Tests that need the variables in `setenv` get them as a prefix.
    commands: movesAway ? [] : lines('commands').map((line) => [...variables(section), ...wordsOf(line)]),
  };
}

function variables(section: ReadonlyMap<string, readonly string[]>): string[] {
  return (section.get('setenv') ?? section.get('set_env') ?? [])
    .map((line) => substituted(line).replace(/ ?= ?/, '='))
    .filter((line) => /^(DJANGO_SETTINGS_MODULE|PYTHONPATH)=[\w./:-]+$/.test(line));
}

function fromToml(base: unknown): StatedTests {
  const commands = valueAt(base, 'commands');
  const wordsIn = (item: unknown) => (typeof item === 'string' ? [substituted(item)] : textsAt(item, 'default'));
  return {
    requirements: textsAt(base, 'deps').map(substituted),
    extras: textsAt(base, 'extras'),
    groups: textsAt(base, 'dependency_groups'),
    commands: (Array.isArray(commands) && !valueAt(base, 'change_dir') ? commands : [])
      .filter((command) => Array.isArray(command))
      .map((command) => command.flatMap(wordsIn).filter(Boolean)),
  };
}

/** The lines of each key in one section of an INI file. */
function sectionOf(ini: string, name: string): Map<string, string[]> {
  const keys = new Map<string, string[]>();
  let inside = false;
  let values: string[] = [];
  for (const raw of ini.replace(/\\\r?\n/g, ' ').split('\n')) {
    const line = raw.replace(/(^|\s)#.*|^\s*;.*/, '').trimEnd();
    if (line.startsWith('[')) inside = line === `[${name}]`;
    if (!inside) continue;
    const [, key, value = line] = /^(\w+) *=(.*)/.exec(line) ?? [];
    if (key) {
      values = [];
      keys.set(key, values);
    }
    if (value.trim()) values.push(value.trim());
  }
  return keys;
}

function unconditional(line: string): string[] {
  const [, factors, rest = ''] = CONDITION.exec(line) ?? [];
  if (factors === undefined) return [line];
  return FOR_TESTS.test(factors) || /^![\w.]+$/.test(factors) ? [rest] : [];
}

/** Any other substitution keeps its braces, which no plain pattern lets through. */
function substituted(text: string): string {
  return text
    .replace(/\{(toxinidir|tox_root)\}/g, '.')
    .replace(/\{env_?python\}/g, 'python')
    .replace(/\{env_?tmp_?dir\}/g, '/tmp/tox')
    .replace(/\{env_?bin_?dir\}\//g, '')
    .replace(/\{posargs(?::([^{}]*))?\}|(?<= )\[\]/g, '$1');
}

function wordsOf(line: string): string[] {
  if (line.includes('$')) return [];
  const parts = parseShell(line);
  return parts.every((part) => typeof part === 'string') ? parts : [];
}
