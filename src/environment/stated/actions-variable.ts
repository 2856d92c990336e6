// `GITHUB_ACTIONS` makes tools call the forge, so the sandbox has it only where the job's own scripts ask for it.
import type { Fact, StatedEnvironment } from '../facts.ts';
import { type Repository, resolvePath } from './repository.ts';

const NAME = 'GITHUB_ACTIONS';
const EXPANSION = /(?<=\$\{?)(?:GITHUB|RUNNER)_\w+/g;
/** Any word may name a script, as in `timeout 60 bash -e scripts/test`. */
const WORD = /[\w./-]+/g;

/** Left out if a script reads another of the runner's variables, since it may then rely on that one being set. */
export async function actionsVariable(
  repository: Repository,
  { setup, prepare, verify, env }: StatedEnvironment,
): Promise<Fact<readonly [string, string]>[]> {
  const read: Fact<string>[] = [];
  for (const { value, source } of [...setup, ...prepare, ...verify]) {
    const paths = [...new Set(value.script.match(WORD))].map((word) => resolvePath(value.folder, word));
    const texts = [value.script, ...(await Promise.all(paths.map((path) => repository.text(path))))];
    for (const name of new Set(texts.join('\n').match(EXPANSION))) read.push({ value: name, source });
  }
  const [first] = read;
  const isNeeded = first && read.every(({ value }) => value === NAME) && !env.some(({ value }) => value[0] === NAME);
  return isNeeded ? [{ value: [NAME, 'true'], source: first.source }] : [];
}
