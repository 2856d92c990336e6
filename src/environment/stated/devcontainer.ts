import { posix } from 'node:path';
import { WORKSPACE } from '../../core/runner.ts';
import type { ToolName } from '../facts.ts';
import { pairsOf, readCompose } from './compose.ts';
import type { Line, Value } from './document.ts';
import { UNKNOWN } from './expressions.ts';
import type { Findings } from './findings.ts';
import { type Repository, resolvePath } from './repository.ts';
import { readRunStep } from './run-step.ts';
import { quote } from './shell.ts';

const TOOLS: readonly ToolName[] = ['node', 'python', 'go', 'rust', 'java', 'ruby', 'bun'];
const VERSION_IN_TAG: Partial<Record<ToolName, RegExp>> = {
  node: /(?:^|-)(\d\d)(?:-|$)/,
  java: /(?:^|-)(8|\d\d)(?:-|$)/,
};

export async function readDevcontainer(repository: Repository, path: string, found: Findings): Promise<void> {
  const container = await repository.document(path);
  if (!container) return;
  readImage(container.get('image'), found);
  for (const [id, options] of container.get('features').entries) {
    const version = options.text || options.get('version').text;
    addTool(id.replace(/^.*\/|[:@][^/]*$/g, ''), /^\d/.test(version) ? version : undefined, options.source, found);
  }

  const files = container
    .get('dockerComposeFile')
    .list.flatMap(({ text }) => resolvePath(posix.dirname(path), text) ?? []);
  await readCompose(repository, { files, names: [], env: {}, onlyDatabases: true }, found);
  for (const file of files) {
    const own = (await repository.document(file))?.get('services', container.get('service').text, 'environment');
    if (own) for (const [name, value] of pairsOf(own)) found.setVariable(name, literal(value ?? UNKNOWN), own.source);
  }
  for (const [name, { text, source }] of ['containerEnv', 'remoteEnv'].flatMap((key) => container.get(key).entries))
    found.setVariable(name, literal(text), source);

  const job = { repository, found, env: {} };
  for (const hook of ['onCreateCommand', 'updateContentCommand', 'postCreateCommand'].map((key) =>
    container.get(key),
  )) {
    for (const command of hook.entries.length > 0 ? hook.entries.map(([, each]) => each) : [hook]) {
      const script = command.text || command.list.map(({ text }) => quote(text)).join(' ');
      await readRunStep(job, { script, folder: '', source: command.source, env: new Map() });
    }
  }
}

/** The standard images add gigabytes of editor support to a toolchain, so only the toolchain is taken. */
function readImage({ text, source }: Value, found: Findings): void {
  const [, name, tag = ''] = /\/devcontainers\/(?:\w+-)?(\w+)(?::(.*))?/.exec(text) ?? [];
  const tool = TOOLS.find((each) => each === name);
  if (tool) addTool(tool, (VERSION_IN_TAG[tool] ?? /(?:^|-)(\d\.\d+)(?:-[a-z]|$)/).exec(tag)?.[1], source, found);
  else if (!name && text && !text.includes('$')) found.image = { value: text, source };
}

function addTool(stated: string, version: string | undefined, source: Line, found: Findings): void {
  const name = TOOLS.find((each) => each === stated);
  if (name) found.tools.set(name, { value: { name, ...(version && { version }) }, source });
}

function literal(text: string): string {
  const value = text.replaceAll('${containerWorkspaceFolder}', WORKSPACE);
  return value.includes('${') ? UNKNOWN : value;
}
