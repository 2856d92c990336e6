import { createHash } from 'node:crypto';
import { stripVTControlCharacters } from 'node:util';
import type { TestResult } from '../test-run.ts';
import { KEPT_CHARACTERS, type Report } from './report.ts';

const MESSAGE_CHARACTERS = 2000;
const NAME_CHARACTERS = 500;

/** Masks secrets, and replaces the paths that differ from run to run. */
export type Clean = (text: string) => string;

/** A text from the sandbox, fit to keep. It is cut last, or half a secret would go unmasked. */
export function shown(text: string, clean: Clean, most = MESSAGE_CHARACTERS): string {
  const whole = text.length < KEPT_CHARACTERS ? text : text.slice(0, KEPT_CHARACTERS).replace(/\S{0,500}$/, '');
  const plain = clean(stripVTControlCharacters(whole).replaceAll('\r\n', '\n')).trim();
  return plain.length > most ? `${plain.slice(0, most - 1)}…` : plain;
}

/** Gives each test its id. Reports must come in the order of their start, which decides the counter of a repeated name. */
export function resultsOf(reports: readonly Report[], clean: Clean): TestResult[] {
  const idOf = numbering();
  return reports.flatMap(({ runner, tests }) =>
    tests.map(({ scope, name, file, package: folder, status, failure = 'error', message, retried }) => {
      const parts = [runner, ...scope.filter(Boolean), name].map((part) => clean(stripVTControlCharacters(part)));
      const text = status === 'failed' && message ? shown(message, clean) : '';
      return {
        id: idOf(JSON.stringify(parts.map(shortened))),
        name: shown(name, clean, NAME_CHARACTERS),
        ...(file && { file: clean(file).slice(0, 4096) }),
        ...(folder && { package: clean(folder).slice(0, 4096) }),
        status,
        ...(status === 'failed' && { failure }),
        ...(text && { message: text }),
        ...(status === 'passed' && retried && { retried }),
      };
    }),
  );
}

/** Numbers the repeats of an id. A number that it has already is dropped. */
export function numbering(): (id: string) => string {
  const counts = new Map<string, number>();
  return (id) => {
    const key = id.slice(0, id.lastIndexOf(']') + 1);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    return count === 1 ? key : `${key}#${count}`;
  };
}

function shortened(part: string): string {
  if (part.length <= NAME_CHARACTERS) return part;
  return `${part.slice(0, 100)}…${createHash('sha256').update(part).digest('hex').slice(0, 16)}`;
}
