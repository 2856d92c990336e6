import type { RepositoryFiles } from '../../core/workspace.ts';
import type { StatedEnvironment } from '../facts.ts';

const WORKFLOW = /^\.(github|gitea)\/workflows\/[^/]+\.ya?ml$/;
/** In each list, the first pattern that a file matches decides. */
const DEVCONTAINER = [/^\.devcontainer(\/devcontainer)?\.json$/, /^\.devcontainer\/[^/]+\/devcontainer\.json$/];
const COMPOSE = [
  /^(docker-)?compose[.-](tests?|testing|ci)\.ya?ml$/,
  /^(tests?|spec)\/(docker-)?compose\.ya?ml$/,
  /^(docker-)?compose[.-](dev|development|local)\.ya?ml$/,
  /^(docker-)?compose\.ya?ml$/,
];
const NOTHING: StatedEnvironment = {
  tools: [],
  systemPackages: [],
  services: [],
  env: [],
  setup: [],
  prepare: [],
  verify: [],
  notes: [],
};

/** What a repository's workflows, devcontainer and compose file say about its tests. Runs nothing, and never throws. */
export async function readStatedEnvironment(files: RepositoryFiles): Promise<StatedEnvironment> {
  const first = (patterns: readonly RegExp[]) =>
    patterns.map((pattern) => files.paths.find((path) => pattern.test(path))).find(Boolean);
  const workflows = files.paths.filter((path) => WORKFLOW.test(path));
  const paths = { workflows, devcontainer: first(DEVCONTAINER), compose: first(COMPOSE) };
  const file = workflows[0] ?? paths.devcontainer ?? paths.compose;
  if (file === undefined) return NOTHING;
  try {
    // The parsers are loaded only for a repository that has something for them.
    const { readSources } = await import('./sources.ts');
    return await readSources(files, paths);
  } catch (error) {
    const notes = [`${file}:1: Not read: ${error instanceof Error ? error.message : 'it is malformed'}.`];
    return { ...NOTHING, notes, unread: notes };
  }
}
