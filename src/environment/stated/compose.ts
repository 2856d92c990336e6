import { posix } from 'node:path';
import { composeServices } from './compose-services.ts';
import { isDatabaseImage, plainPorts } from './databases.ts';
import type { Value } from './document.ts';
import { isKnown } from './expressions.ts';
import type { Findings } from './findings.ts';
import type { Repository } from './repository.ts';
import { addStartedService } from './service-start.ts';
import { quote, splitAssignment, splitWords } from './shell.ts';

const COMPOSE_NAMES = ['compose.yaml', 'compose.yml', 'docker-compose.yaml', 'docker-compose.yml'];
/** A value may name earlier ones, and so could double with every line. */
const MOST_EXPANDED = { value: 500, file: 50_000 };

export interface ComposeRequest {
  /** Later files override earlier ones. */
  readonly files: readonly string[];
  /** The services to start. None means all that have no profile. */
  readonly names: readonly string[];
  readonly env: Readonly<Record<string, string>>;
  readonly onlyDatabases: boolean;
}

/** The files that `docker compose` reads in a folder when it is given none. */
export function defaultComposeFiles(repository: Repository, folder: string): string[] {
  const file = repository.find(folder, ...COMPOSE_NAMES) ?? repository.find('', ...COMPOSE_NAMES);
  return file ? [file, file.replace(/\.ya?ml$/, '.override$&')].filter((path) => repository.paths.has(path)) : [];
}

export async function readCompose(repository: Repository, request: ComposeRequest, found: Findings): Promise<void> {
  const folder = posix.dirname(request.files[0] ?? '');
  const variables = new Map([...(await envFile(repository, folder, '.env')), ...Object.entries(request.env)]);
  const examples = new Map(await envFile(repository, folder, ...withExamples('.env')));
  const fill = (text: string) => substitute(text, variables, examples);
  const layers = await composeServices(repository, request.files);

  const unprofiled = [...layers].filter(([, parts]) => !parts.some(({ value }) => value.get('profiles').exists));
  const wanted = new Set(request.names.length > 0 ? request.names : unprofiled.map(([name]) => name));
  for (const name of wanted) {
    const parts = layers.get(name) ?? [];
    const all = (...keys: [string, ...string[]]) =>
      parts.map(({ value }) => value.get(...keys)).filter(({ exists }) => exists);
    for (const [other] of all('depends_on').flatMap(pairsOf)) wanted.add(other);
    const stated = all('image').at(-1);
    const source = (stated ?? parts[0]?.value)?.source;
    const image = fill(stated?.text ?? '');
    if (!source || (request.onlyDatabases && !isDatabaseImage(image))) continue;
    if (all('build').length > 0 || !/^\S*[^\s:]$/.test(image) || !isKnown(image)) {
      found.passOver(source, name, 'this service has no ready image');
      continue;
    }
    const inherited = await Promise.all(
      parts.flatMap(({ value, folder: from }) =>
        value
          .get('env_file')
          .list.slice(0, 5)
          .map(({ text }) => envFile(repository, from, ...withExamples(text))),
      ),
    );
    const own = all('environment')
      .flatMap(pairsOf)
      .map(([key, value]) => [key, value === undefined ? (variables.get(key) ?? '') : fill(value)] as const);
    const ports = all('ports').flatMap(({ list }) =>
      list.map((port) => fill(port.text || `${port.get('published').text}:${port.get('target').text}`)),
    );
    const health = fill(healthCommand(all('healthcheck', 'test').at(-1)));
    const env = Object.fromEntries([...inherited.flat(), ...own].filter(([, value]) => isKnown(value)));
    const mounts = parts.flatMap(({ value, folder: from }) =>
      value.get('volumes').list.map((mount) => {
        const text = fill(mount.text || `${mount.get('source').text}:${mount.get('target').text}`);
        return text.startsWith('.') ? `./${posix.relative(`/${folder}`, `/${from}`) || '.'}/${text}` : text;
      }),
    );
    const command = wordsOf(all('command').at(-1), fill);
    const start = { mounts, command, hasEntrypoint: all('entrypoint').length > 0 };
    const spec = { name, image, env, ports: [...new Set(plainPorts(ports))], ...(health && { health }) };
    await addStartedService(repository, found, { spec, start, folder, source });
  }
}

function wordsOf(command: Value | undefined, fill: (text: string) => string): string[] {
  if (!command) return [];
  return command.text ? splitWords(fill(command.text)) : command.list.map(({ text }) => fill(text));
}

/** Compose takes both a map and a list of `NAME=value`. */
export function pairsOf(value: Value): [string, string | undefined][] {
  if (value.entries.length > 0) return value.entries.map(([key, item]) => [key, item.exists ? item.text : undefined]);
  return value.list
    .filter(({ text }) => text)
    .map(({ text }) => (text.includes('=') ? splitAssignment(text) : [text, undefined]));
}

function healthCommand(test: Value | undefined): string {
  if (!test || test.text) return test?.text ?? '';
  const [form, ...words] = test.list.map(({ text }) => text);
  return form === 'CMD' ? words.map(quote).join(' ') : words.join(' ');
}

/** A file of variables is seldom committed. People, and CI, copy an example to its name. */
function withExamples(name: string): string[] {
  return ['', '.example', '.sample', '.dist', '.template'].map((ending) => name + ending);
}

/** Reads the first of these files that is there. */
async function envFile(repository: Repository, folder: string, ...names: string[]): Promise<[string, string][]> {
  const text = (await repository.text(repository.find(folder, ...names))) ?? '';
  const variables = new Map<string, string>();
  let size = 0;
  for (const [, key = '', rest = ''] of text.matchAll(/^[ \t]*(?:export[ \t]+)?(\w+)[ \t]*=(.*)$/gm)) {
    const [, double, single] = /^\s*(?:"((?:[^"\\]|\\.)*)"|'([^']*)')/.exec(rest) ?? [];
    const value = double?.replace(/\\(["\\])/g, '$1') ?? rest.replace(/\s#.*/, '').trim();
    const expands = value.length <= MOST_EXPANDED.value && size <= MOST_EXPANDED.file;
    const result = single ?? (expands ? substitute(value, variables, new Map()) : value);
    size += result.length;
    variables.set(key, result);
  }
  return [...variables];
}

/** An example counts only for a variable that has neither a value nor a default. */
function substitute(
  text: string,
  variables: ReadonlyMap<string, string>,
  examples: ReadonlyMap<string, string>,
): string {
  const variable = /\$(?:\$|(\w+)|\{(\w+)(?::?([-?])([^}]{0,500}))?\})/g;
  return text.replace(variable, (whole, bare?: string, braced?: string, operator?: string, fallback?: string) => {
    if (whole === '$$') return '$';
    const name = bare ?? braced ?? '';
    const value = variables.get(name) ?? (operator === '-' ? '' : (examples.get(name) ?? ''));
    return (value === '' || !isKnown(value)) && operator === '-' ? (fallback ?? '') : value;
  });
}
