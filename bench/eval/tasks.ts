import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A folder of bench/tasks: task.md and repo/ for the agent; check/ and solution/, which it never sees. */
export interface EvalTask {
  readonly name: string;
  readonly folder: string;
  readonly text: string;
  readonly image: string;
}

/** By the first word of a task's name: the official image, and the one that the bootstrap script provides. */
const IMAGES: Record<string, readonly [official: string, local: string]> = {
  node: ['node:24', 'test'],
  python: ['python:3.13', 'python'],
  go: ['golang:1', 'go'],
  rust: ['rust:1', 'rust'],
  java: ['maven:3-eclipse-temurin-21', 'maven'],
};

const TASKS = fileURLToPath(new URL('../tasks', import.meta.url));

/** The tasks whose names begin with one of `prefixes`, or all of them. */
export function loadTasks(prefixes: readonly string[], localImages: boolean): EvalTask[] {
  const names = readdirSync(TASKS).sort();
  const unknown = prefixes.find((prefix) => !names.some((name) => name.startsWith(prefix)));
  if (unknown) throw new Error(`No task begins with ${unknown}. The tasks are: ${names.join(', ')}.`);
  return names
    .filter((name) => prefixes.length === 0 || prefixes.some((prefix) => name.startsWith(prefix)))
    .map((name) => {
      const images = IMAGES[name.split('-')[0] ?? ''];
      if (!images) throw new Error(`The name ${name} must begin with one of: ${Object.keys(IMAGES).join(', ')}.`);
      const folder = join(TASKS, name);
      const image = localImages ? `localhost/vibe-runner-${images[1]}:1` : `docker.io/library/${images[0]}`;
      return { name, folder, image, text: readFileSync(join(folder, 'task.md'), 'utf8') };
    });
}
