import { WORKSPACE } from '../../core/runner.ts';
import { readAction } from './actions.ts';
import { plainPorts } from './databases.ts';
import type { Value } from './document.ts';
import { type Context, type Contexts, holds, interpolate, isKnown, partly, resolve, UNKNOWN } from './expressions.ts';
import { Findings } from './findings.ts';
import { type Repository, resolvePath } from './repository.ts';
import { type JobState, readRunStep, type Variables } from './run-step.ts';
import { optionValues, splitWords } from './shell.ts';

const DEEPEST_ACTION = 4;
const CREDENTIAL = /_(PASS(WORD)?|USER(NAME)?|DB|DATABASE)$/;
const MADE_UP = 'vibe_test';
/** Every cache is a miss. */
const STEP_RESULT = partly({ outputs: partly({ 'cache-hit': '' }), outcome: 'success', conclusion: 'success' });

interface Scope {
  readonly contexts: Contexts;
  /** Of the step that uses a composite action. */
  readonly env: Variables;
  readonly defaults: readonly Value[];
  /** Where the workflow checks the repository out, if not in the workspace itself. */
  readonly checkout: string;
  readonly depth: number;
}

export function runnerContexts(event: string): Contexts {
  return {
    github: partly({ workspace: WORKSPACE, event_name: event }),
    runner: partly({ os: 'Linux', arch: 'X64', temp: '/tmp', debug: '' }),
    steps: () => STEP_RESULT,
  };
}

/** Reads one cell of a job's matrix. */
export async function readJob(repository: Repository, workflow: Value, job: Value, outer: Contexts): Promise<Findings> {
  const state: JobState = { repository, found: new Findings(), env: {} };
  const { found, env } = state;
  const contexts = {
    ...outer,
    job: partly({ status: 'success', services: () => partly({ ports: hostPort(job) }) }),
    secrets: partly(madeUpCredentials(workflow, job, found)),
  };
  const container = job.get('container');
  for (const block of [workflow.get('env'), job.get('env'), container.get('env')]) {
    for (const [name, { value, source }] of variablesOf(block, withEnv(contexts, env))) {
      env[name] = value;
      found.setVariable(name, value, source);
    }
  }
  const image = interpolate(container.text || container.get('image').text, contexts);
  if (image && isKnown(image)) found.image = { value: image, source: container.source };
  else if (image) found.passOver(container.source, 'container', 'its image cannot be worked out');
  for (const [name, service] of job.get('services').entries) readService(name, service, withEnv(contexts, env), found);

  const steps = job.get('steps').list;
  const own = steps.find(
    (step) => step.get('uses').text.startsWith('actions/checkout') && !step.get('with', 'repository').exists,
  );
  const checkout = resolvePath('', interpolate(own?.get('with', 'path').text ?? '', withEnv(contexts, env))) ?? '';
  const defaults = [job.get('defaults', 'run'), workflow.get('defaults', 'run')];
  await readSteps(state, steps, { contexts, env: new Map(), defaults, checkout, depth: 0 });
  return found;
}

/** A job that downloads what an earlier one built has to build it here. */
export async function addEarlierBuilds(
  repository: Repository,
  workflow: Value,
  job: Value,
  contexts: Contexts,
  found: Findings,
): Promise<void> {
  if (!found.downloadsArtifact) return;
  for (const earlier of job.get('needs').list.map(({ text }) => workflow.get('jobs', text))) {
    if (!earlier.get('steps').list.some((step) => step.get('uses').text.includes('/upload-artifact'))) continue;
    const { steps } = await readJob(repository, workflow, earlier, contexts);
    const first = found.steps.findIndex(({ kind }) => kind !== 'install');
    found.steps.splice(first, 0, ...steps.filter(({ kind }) => kind === 'build'));
  }
}

/** A secret that sets up the job's own service can be any word, as long as the tests get the same one. */
function madeUpCredentials(workflow: Value, job: Value, found: Findings): Record<string, string> {
  const made: Record<string, string> = {};
  for (const [, service] of job.get('services').entries) {
    for (const [variable, { text, source }] of service.get('env').entries) {
      const [, name] = /^\$\{\{ *env\.(\w{1,100}) *\}\}$/.exec(text) ?? [];
      const stated = name === undefined ? text : job.get('env', name).text || workflow.get('env', name).text;
      const [, secret] = /^\$\{\{ *secrets\.(\w{1,100}) *\}\}$/.exec(stated) ?? [];
      if (secret === undefined || !CREDENTIAL.test(variable) || /^GITHUB_TOKEN$/i.test(secret)) continue;
      made[secret] = MADE_UP;
      found.note(source, `The secret ${secret} sets up a service, so "${MADE_UP}" is used in its place.`);
    }
  }
  return made;
}

/** A service answers on its own port as well as on a mapped one. */
function hostPort(job: Value): Context {
  return (port) => (job.get('services').exists && /^\d+$/.test(port) ? port : undefined);
}

function readService(name: string, service: Value, contexts: Contexts, found: Findings): void {
  const fill = ({ text }: Value) => interpolate(text, contexts);
  const image = fill(service) || fill(service.get('image'));
  // An empty image is how a workflow turns a service off.
  if (image === '') return;
  if (!isKnown(image)) return found.passOver(service.source, name, 'the image of this service cannot be worked out');
  const variables = [...variablesOf(service.get('env'), contexts)];
  const accepted = variables.filter(([key, { value, source }]) => found.accepts(key, value, source));
  const [health] = optionValues(splitWords(fill(service.get('options'))), '--health-cmd');
  const env = Object.fromEntries(accepted.map(([key, { value }]) => [key, value]));
  const ports = plainPorts(service.get('ports').list.map(fill));
  found.addService({ name, image, env, ports, ...(health && isKnown(health) && { health }) }, service.source);
}

async function readSteps(state: JobState, steps: readonly Value[], scope: Scope): Promise<void> {
  for (const step of steps) {
    state.repository.countWork();
    const inherited = withEnv(scope.contexts, state.env, scope.env);
    const env = new Map([...scope.env, ...variablesOf(step.get('env'), inherited)]);
    const contexts = withEnv(scope.contexts, state.env, env);
    // A condition that cannot be known is mostly a filter for changed files, which lets the step run.
    if (holds(step.get('if').text, contexts) === false) continue;
    if (step.get('uses').exists) await readUses(state, step, { ...scope, contexts, env });
    else if (step.get('run').exists) await readRun(state, step, { ...scope, contexts, env });
  }
}

async function readRun(state: JobState, step: Value, { contexts, env, defaults, checkout }: Scope): Promise<void> {
  const setting = (key: string) =>
    interpolate([step, ...defaults].map((each) => each.get(key).text).find(Boolean) ?? '', contexts);
  const { text, source } = step.get('run');
  if (!/^((\S*\/)?(ba)?sh\b|$)/.test(setting('shell')))
    return state.found.passOver(source, text, 'it is not an sh or bash script');
  const stated = isKnown(setting('working-directory')) ? resolvePath('', setting('working-directory')) : undefined;
  const folder = checkout && `${stated}/`.startsWith(`${checkout}/`) ? stated?.slice(checkout.length + 1) : stated;
  const script = interpolate(text.replace(/\$\{\{ *github\.sha *\}\}/g, 'HEAD'), contexts);
  await readRunStep(state, { script, folder, source, env });
}

async function readUses(state: JobState, step: Value, scope: Scope): Promise<void> {
  const { text: uses, source } = step.get('uses');
  const given = step
    .get('with')
    .entries.map(([key, { text }]) => [key.toLowerCase(), interpolate(text, scope.contexts)] as const);
  if (!/^[.$]\//.test(uses)) return readAction(state, uses, Object.fromEntries(given), source);
  const folder = resolvePath('', uses.slice(2)) ?? '';
  const action = await state.repository.document(state.repository.find(folder, 'action.yml', 'action.yaml'));
  if (!action?.get('runs', 'steps').exists || scope.depth >= DEEPEST_ACTION) return state.found.passOver(source, uses);
  const defaults = action
    .get('inputs')
    .entries.map(
      ([key, input]) => [key.toLowerCase(), interpolate(input.get('default').text, scope.contexts)] as const,
    );
  const { github } = scope.contexts;
  const contexts: Contexts = {
    ...scope.contexts,
    inputs: partly(Object.fromEntries([...defaults, ...given]), ''),
    github: (key) =>
      key === 'action_path' ? `${WORKSPACE}/${folder}` : typeof github === 'function' ? github(key) : undefined,
  };
  await readSteps(state, action.get('runs', 'steps').list, {
    ...scope,
    contexts,
    defaults: [],
    depth: scope.depth + 1,
  });
}

function variablesOf(block: Value, contexts: Contexts): Variables {
  const { source } = block;
  if (!block.text)
    return new Map(
      block.entries.map(([name, { text, source }]) => [name, { value: interpolate(text, contexts), source }]),
    );
  // The whole block is one expression, such as a part of the matrix.
  const resolved = resolve(block.text, contexts);
  const entries = typeof resolved === 'object' && resolved !== null ? Object.entries(resolved) : [];
  return new Map(
    entries.map(([name, value]) => [name, { value: typeof value === 'object' ? UNKNOWN : String(value), source }]),
  );
}

function withEnv(contexts: Contexts, env: Readonly<Record<string, string>>, own: Variables = new Map()): Contexts {
  const added = Object.fromEntries([...own].map(([name, { value }]) => [name, value]));
  return { ...contexts, env: partly({ ...env, ...added }, '') };
}
