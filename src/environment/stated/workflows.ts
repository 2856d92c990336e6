import { NOT_UNIT_TESTS } from './classify.ts';
import type { Value } from './document.ts';
import { type Contexts, holds, partly, resolve } from './expressions.ts';
import type { Findings } from './findings.ts';
import { addEarlierBuilds, readJob, runnerContexts } from './job.ts';
import { matrixCells } from './matrix.ts';
import { type Repository, resolvePath } from './repository.ts';

const MOST_WORKFLOWS = 20;
const MOST_CELLS_TRIED = 6;
const DEEPEST_CALL = 3;
const TESTS = /(?<![a-z])(tests?|testing|unit|unittests?|pytest|specs?)(?![a-z])/i;
const GENERAL = /(?<![a-z])(ci|build|main|linux|ubuntu|checks?)(?![a-z])/i;
const UNSTABLE = /nightly|beta|alpha|pypy|\drc|-(rc|dev)\b/;
const USUAL_FILE = /\/(tests?|ci|main|unit[-_]?tests?)\.ya?ml$/i;
const SECONDARY =
  /integration|acceptance|coverage|nightly|canary|minim|\bmin[-_]|msrv|compat|downstream|example|cross|wasm|native|multiple|old|legacy|sanitiz|ssl|tls|cluster|\b(bun|deno)\b/i;

interface Candidate {
  readonly found: Findings;
  readonly score: number;
}

interface Search {
  readonly repository: Repository;
  readonly candidates: Candidate[];
  /** Why a job could not be read. They matter only if no other job runs the tests. */
  readonly notes: string[];
}

/** The facts of the job that most likely runs the unit tests on Linux. */
export async function readTestJob(repository: Repository, paths: readonly string[]): Promise<Findings | undefined> {
  const likely = paths.toSorted((a, b) => nameScore(fileName(b)) - nameScore(fileName(a))).slice(0, MOST_WORKFLOWS);
  const workflows = await Promise.all(likely.map((path) => repository.document(path)));
  const search: Search = { repository, candidates: [], notes: [] };
  for (const workflow of workflows) {
    const event = workflow && eventOf(workflow.get('on'));
    if (!workflow || !event) continue;
    const isNarrow = workflow.get('on', event, 'paths').exists;
    const score =
      nameScore(fileName(workflow.source.file)) +
      (USUAL_FILE.test(workflow.source.file) ? 2 : 0) -
      (isNarrow ? 1 : 0) +
      (event === 'pull_request' ? 1 : 0);
    await searchWorkflow(search, workflow, { ...runnerContexts(event), inputs: partly({}, null) }, score, 0);
  }
  const [best] = search.candidates.sort((a, b) => b.score - a.score);
  if (best) return best.found;
  const none = `${likely[0]}:1: No workflow has a job that is known to run tests on Linux for pushes or pull requests.`;
  repository.unread.push(...search.notes.slice(0, 5));
  repository.notes.push(none);
  return undefined;
}

function eventOf(on: Value): string | undefined {
  const events = [...on.entries.map(([name]) => name), ...on.list.map(({ text }) => text)];
  const onlyTags =
    on.get('push', 'tags').exists && !on.get('push', 'branches').exists && !on.get('push', 'branches-ignore').exists;
  return ['pull_request', ...(onlyTags ? [] : ['push']), 'pull_request_target', 'merge_group'].find((name) =>
    events.includes(name),
  );
}

async function searchWorkflow(
  search: Search,
  workflow: Value,
  contexts: Contexts,
  outer: number,
  depth: number,
): Promise<void> {
  for (const [id, job] of workflow.get('jobs').entries) {
    try {
      // A job may run for pushes only, so that a pull request from the same repository does not run it twice.
      const runs = [contexts, { ...contexts, ...runnerContexts('push') }].some(
        (each) => holds(job.get('if').text, each) !== false,
      );
      const cells = runs ? matrixCells(job.get('strategy', 'matrix'), contexts) : [];
      const onLinux = cells.map((matrix) => ({ ...contexts, matrix })).filter((cell) => runsOnLinux(job, cell));
      const title = job.get('name').text.replace(/\$\{\{[^}]*\}\}/g, '');
      const score = outer + 2 * nameScore(`${id} ${title}`) + (/^(unit[-_]?)?tests?$/i.test(id) ? 2 : 0);
      const [first] = onLinux;
      if (!first || UNSTABLE.test(id)) continue;
      if (job.get('uses').exists) await searchCalled(search, job, first, score, depth);
      else {
        const found = await readBestCell(search.repository, workflow, job, onLinux);
        if (!found) continue;
        found.job = { value: id, source: job.source };
        search.candidates.push({ found, score: score + contentScore(found) });
      }
    } catch (error) {
      const reason = error instanceof Error ? error.message : 'it is malformed';
      search.notes.push(`${job.source.file}:${job.source.line}: A job was not read: ${reason}.`);
    }
  }
}

/** Only reading a cell tells whether it runs tests, and which images it starts. */
async function readBestCell(
  repository: Repository,
  workflow: Value,
  job: Value,
  cells: readonly Contexts[],
): Promise<Findings | undefined> {
  let fallback: Findings | undefined;
  for (const cell of cells.slice(0, MOST_CELLS_TRIED)) {
    const found = await readJob(repository, workflow, job, cell);
    if (!found.hasTests) continue;
    await addEarlierBuilds(repository, workflow, job, cell, found);
    if (!isUnstable(found)) return found;
    fallback ??= found;
  }
  return fallback;
}

async function searchCalled(
  search: Search,
  job: Value,
  contexts: Contexts,
  score: number,
  depth: number,
): Promise<void> {
  search.repository.countWork();
  const { text: uses, source } = job.get('uses');
  if (!/^[.$]\//.test(uses)) {
    search.notes.push(
      `${source.file}:${source.line}: The job calls a workflow of another repository, which is not read.`,
    );
    return;
  }
  const called = depth < DEEPEST_CALL && (await search.repository.document(resolvePath('', uses.slice(2))));
  if (!called) return;
  const defaults = called
    .get('on', 'workflow_call', 'inputs')
    .entries.map(([key, input]) => [key, input.get('default')] as const);
  const inputs = [...defaults, ...job.get('with').entries].map(
    ([key, { json }]) => [key, resolve(json, contexts)] as const,
  );
  await searchWorkflow(
    search,
    called,
    { ...contexts, inputs: partly(Object.fromEntries(inputs), null) },
    score / 2,
    depth + 1,
  );
}

function runsOnLinux(job: Value, contexts: Contexts): boolean {
  const labels = JSON.stringify(resolve([job.get('runs-on').json, job.get('with').json], contexts));
  return !/windows|macos|\barm(64)?\b/i.test(labels) || /"(ubuntu-(latest|[\d.]+))\\?"/.test(labels);
}

function fileName(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}

function nameScore(name: string): number {
  const positive = TESTS.test(name) ? 3 : GENERAL.test(name) ? 2 : 0;
  // "lint-and-test" does run the tests.
  const isBoth = TESTS.test(name) && /\band\b|_and_|[&,+]/.test(name);
  return positive - (NOT_UNIT_TESTS.test(name) && !isBoth ? 6 : 0) - (SECONDARY.test(name) ? 3 : 0);
}

function isUnstable({ tools, services }: Findings): boolean {
  const versions = [...tools.values()].map(({ value }) => value.version ?? '');
  return [...versions, ...[...services.values()].map(({ value }) => value.image)].some((text) => UNSTABLE.test(text));
}

function contentScore(found: Findings): number {
  const atRoot = found.steps.some(({ kind, value }) => kind === 'test' && value.folder === '');
  return (atRoot ? 2 : 0) - (isUnstable(found) ? 4 : 0);
}
