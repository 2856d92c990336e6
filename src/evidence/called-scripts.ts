// The scripts that `verify` reaches. A change to one can make any test pass.
import { posix } from 'node:path';
import { hasTestName } from '../core/test-paths.ts';
import type { Change } from './change.ts';
import { splitIntoSteps, type Step } from './steps.ts';

const INTERPRETER = /^((ba|da|z)?sh|node|tsx|ts-node|bun|python[\d.]*|ruby|perl)$/;
const TASK_FILES: Readonly<Record<string, readonly string[]>> = {
  make: ['Makefile', 'GNUmakefile', 'makefile'],
  just: ['justfile', 'Justfile'],
  rake: ['Rakefile'],
};
const MOST_SCRIPTS = 20;

export async function changedScripts({ files, before, after }: Change, commands: readonly string[]): Promise<string[]> {
  const changed = new Set(files.map(({ path }) => path));
  const [found, seen] = [new Set<string>(), new Set<string>()];
  const waiting = [...commands];
  for (const command of waiting) {
    const { steps, scripts } = await splitIntoSteps(command, before);
    if (scripts.some(({ manifest }) => changed.has(manifest))) {
      const now = (await splitIntoSteps(command, after)).scripts.map((script) => JSON.stringify(script));
      for (const script of scripts) if (!now.includes(JSON.stringify(script))) found.add(script.manifest);
    }
    for (const path of steps.flatMap(calledBy).filter((each) => !seen.has(each))) {
      seen.add(path);
      const text = waiting.length < MOST_SCRIPTS ? await before.read(path) : undefined;
      const isShell = path.endsWith('.sh') || /^#!.*sh\b/.test(text ?? '');
      if (changed.has(path) && (isShell || !hasTestName(path))) found.add(path);
      if (text && isShell) waiting.push(text);
    }
  }
  return [...found];
}

function calledBy({ words: [program = '', ...args], folder, isRunner }: Step): string[] {
  const script = INTERPRETER.test(program) && !isRunner ? args.filter((arg) => !arg.startsWith('-')).slice(0, 1) : [];
  const own = program.includes('/') ? [program] : [];
  const tasks = Object.hasOwn(TASK_FILES, program) ? (TASK_FILES[program] ?? []) : [];
  return [...own, ...script, ...tasks].map((path) => posix.join(folder, path));
}
